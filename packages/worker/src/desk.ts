import type { JsMsg } from "@nats-io/jetstream";
import { headerNames, Intent, isSigned, type Outcome, subjects } from "@skillbus/protocol";
import { InFlight, messaging, type Runtime, readMessage, Trace } from "@skillbus/runtime";
import { outcomeJson } from "@skillbus/skill/engine";
import { z } from "zod";
import { Lanes } from "./lanes.ts";
import { Outbox } from "./outbox.ts";
import type { Delivery, Executor, Verdict } from "./runs/executor.ts";
import { recordKey } from "./runs/standing.ts";
import type { Library } from "./skills/library.ts";

/** During a rolling upgrade only some copies have a version, so an intent is passed round for a few seconds. */
const PASS_ON_TIMES = 30;
const PASS_ON_MS = 200;
const UNKNOWN_SKILL_LIMIT = 64;
const CompiledIntent = z.compile(Intent);

export interface DeskParts {
  domain: string;
  key: string;
  library: Library;
  executor: Executor;
  /** The most intents that it may hold. */
  capacity: number;
}

interface Held extends Omit<Delivery, "trace"> {
  message: JsMsg;
  since: number;
}

/** Takes each message from its signature to its outcome and its ack. */
export class Desk {
  readonly #runtime: Runtime;
  readonly #parts: DeskParts;
  readonly #lanes = new Lanes(() => this.room);
  readonly #outbox = new Outbox();
  readonly #held = new InFlight<string, Held>();
  readonly #span;
  /** Called whenever a message leaves. */
  onRelease: (() => void) | undefined;

  constructor(runtime: Runtime, parts: DeskParts) {
    this.#runtime = runtime;
    this.#parts = parts;
    this.#span = messaging("process", subjects.intent(parts.domain, "{skill}"));
  }

  get size(): number {
    return this.#held.size;
  }

  get room(): number {
    return this.#parts.capacity - this.#held.size;
  }

  take(message: JsMsg): void {
    const { key, library } = this.#parts;
    const signed = isSigned(key, message.data, message.headers?.get(headerNames.signature) ?? "");
    const intent = signed ? readMessage(CompiledIntent, message) : undefined;
    if (!intent) {
      this.#runtime.log.warn(
        signed ? "dropped a malformed intent" : "dropped an intent with a wrong signature: check SKILLBUS_DOMAIN_KEY",
      );
      message.term();
      return;
    }
    const { deliveryCount } = message.info;
    const id = recordKey(intent);
    const twin = this.#held.get(id);
    if (twin) {
      this.#merge(twin, message, intent);
      return;
    }

    const held: Held = {
      message,
      intent,
      redelivered: deliveryCount > 1,
      mayPassOn: deliveryCount < PASS_ON_TIMES,
      since: Date.now(),
    };
    this.#held.set(id, held);
    this.#lanes.enter(intent.skill, library.find(intent.skill, intent.version)?.concurrency ?? UNKNOWN_SKILL_LIMIT, {
      run: () => this.#handle(held),
      handBack: () =>
        this.#release(held, () => held.message.nak(Math.min(25 * 2 ** deliveryCount, 2000) * (0.5 + Math.random()))),
    });
  }

  /** Call at least once a second: tells NATS what is still being worked on, and gives back what has waited too long. */
  keepAlive(): void {
    this.#lanes.handBackStale();
    const cutoff = Date.now() - 500;
    for (const { message, since } of this.#held.values()) if (since < cutoff) message.working();
  }

  handBackWaiting(): void {
    this.#lanes.handBackStale(0);
  }

  /** One answer will do for both copies. It goes to the router that asked last, which may have replaced the first. */
  #merge(held: Held, message: JsMsg, intent: Intent): void {
    held.intent.router = intent.router;
    held.redelivered ||= message.redelivered;
    if (message.seq === held.message.seq) held.message = message;
    else message.ack();
  }

  /** If `settle` fails, NATS delivers the message again. */
  #release({ intent }: Held, settle: () => void): void {
    try {
      settle();
    } catch (err) {
      this.#runtime.log.error({ err, skill: intent.skill }, "could not answer an intent");
    }
    this.#held.delete(recordKey(intent));
    this.onRelease?.();
  }

  async #handle(held: Held): Promise<void> {
    const { tracer, log } = this.#runtime;
    const { intent, message, since } = held;
    const trace = new Trace(tracer, intent.skill, message.headers?.get(headerNames.traceparent), this.#span);
    const verdict = await this.#parts.executor.execute(Object.assign(held, { trace })).catch((err): Verdict => {
      log.error({ err, skill: intent.skill }, "could not run an intent");
      return "not_here";
    });
    if (typeof verdict === "object") describe(trace, intent, verdict);
    trace.end();
    const send = () => this.#release(held, () => this.#answer(held, verdict));
    this.#outbox.post(send, { tookMs: Date.now() - since, inHand: this.size });
  }

  #answer({ intent, message }: Held, verdict: Verdict): void {
    if (verdict === "not_here") {
      message.nak(PASS_ON_MS);
      return;
    }
    if (verdict !== "elsewhere")
      this.#runtime.bus.nats.publish(subjects.outcome(this.#parts.domain, intent.router), outcomeJson(verdict));
    // Ack last: a crash above costs a redelivery, while an early ack could lose the outcome.
    message.ack();
  }
}

function describe(trace: Trace, intent: Intent, { status, error, person }: Outcome): void {
  if (!trace.span.isRecording()) return;
  trace.span.setAttributes({
    "skillbus.skill": intent.skill,
    "skillbus.version": intent.version,
    "skillbus.preview": intent.preview,
    "skillbus.status": status,
    "skillbus.error.code": error?.code,
    "skillbus.error.step": error?.step,
    "skillbus.person": person?.kind,
  });
  if (status === "failed" || status === "unknown") trace.fail(error?.code ?? status);
}
