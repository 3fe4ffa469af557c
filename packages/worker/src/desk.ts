import type { JsMsg } from "@nats-io/jetstream";
import { headerNames, Intent, isSigned, type Outcome, subjects } from "@skillbus/protocol";
import { messaging, type Runtime, readMessage, Trace } from "@skillbus/runtime";
import { outcomeJson } from "@skillbus/skill/engine";
import { Lanes } from "./lanes.ts";
import type { Delivery, Executor } from "./runs/executor.ts";
import { recordKey } from "./runs/standing.ts";
import type { Library } from "./skills/library.ts";

/** During a rolling upgrade only some copies have a version, so an intent is passed round for a few seconds. */
const PASS_ON_TIMES = 30;
const PASS_ON_MS = 200;
const UNKNOWN_SKILL_LIMIT = 64;

export interface DeskParts {
  domain: string;
  key: string;
  library: Library;
  executor: Executor;
}

interface Held extends Omit<Delivery, "trace"> {
  message: JsMsg;
  since: number;
}

/** Takes each message from its signature to its outcome and its ack. */
export class Desk {
  readonly #runtime: Runtime;
  readonly #parts: DeskParts;
  readonly #lanes = new Lanes();
  readonly #held = new Map<string, Held>();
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

  take(message: JsMsg): void {
    const { key, library } = this.#parts;
    const signed = isSigned(key, message.data, message.headers?.get(headerNames.signature) ?? "");
    const intent = signed ? readMessage(Intent, message) : undefined;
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
      run: () =>
        this.#handle(held)
          .catch((err) => this.#runtime.log.error({ err, skill: intent.skill }, "could not answer an intent"))
          .finally(() => this.#release(id)),
      handBack: () => {
        held.message.nak(Math.min(25 * 2 ** deliveryCount, 2000) * (0.5 + Math.random()));
        this.#release(id);
      },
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

  #release(id: string): void {
    this.#held.delete(id);
    this.onRelease?.();
  }

  async #handle(held: Held): Promise<void> {
    const { bus, tracer } = this.#runtime;
    const { intent } = held;
    const trace = new Trace(tracer, intent.skill, held.message.headers?.get(headerNames.traceparent), this.#span);
    try {
      const verdict = await this.#parts.executor.execute(Object.assign(held, { trace }));
      if (verdict === "not_here") return held.message.nak(PASS_ON_MS);
      if (verdict !== "elsewhere") {
        describe(trace, intent, verdict);
        bus.nats.publish(subjects.outcome(this.#parts.domain, intent.router), outcomeJson(verdict));
      }
      // Ack last: a crash above costs a redelivery, while an early ack could lose the outcome.
      held.message.ack();
    } finally {
      trace.end();
    }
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
