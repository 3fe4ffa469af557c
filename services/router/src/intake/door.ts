import type { JsMsg } from "@nats-io/jetstream";
import { ConversationId, headerNames, limits, type Rejection, readEvent } from "@skillbus/protocol";
import { messaging, Trace } from "@skillbus/runtime";
import { overreach, publishReply } from "@skillbus/store";
import { v7 as uuid } from "uuid";
import { type Admission, type Arrival, admit } from "../inbox/admit.ts";
import { type Conversation, conversationKey } from "../inbox/held-turn.ts";
import type { Router } from "../router.ts";
import type { Desk } from "../turns/desk.ts";
import { type Allowance, Rates } from "./rates.ts";

interface Visitor {
  /** The message, and any copies of it in the same batch. */
  messages: JsMsg[];
  arrival: Arrival;
  allowances: Allowance[];
  waitMs: number;
}

const ID_REUSED: Rejection = { code: "id_reused", field: "id", message: "id: already used for another event" };
const BACKLOG_FULL: Rejection = {
  code: "backlog_full",
  message: `This conversation has ${limits.backlog} unanswered events.`,
  retryAfterSeconds: 1,
};

/** Turns messages from the chat stream into inbox rows, first replies or rejections. */
export class Door {
  readonly #router: Router;
  readonly #desk: Desk;
  readonly #rates = new Rates();

  constructor(router: Router, desk: Desk) {
    this.#router = router;
    this.#desk = desk;
  }

  /** Handles a leading run of `waiting` and removes it. Throws, with nothing of value acked, if that fails. */
  async receive(waiting: JsMsg[], epoch: number): Promise<void> {
    const { catalog, database } = this.#router;
    // An app may publish the moment after it was added.
    if (waiting.some((message) => !catalog.current.app(addressOf(message).app))) await catalog.refresh();

    const visitors = this.#screen(waiting);
    if (visitors.length === 0) return;
    const admissions = await admit(
      database.sql,
      epoch,
      visitors.map(({ arrival }) => arrival),
    );
    if (admissions.length === 0) throw new Error("Another router has taken over the intake.");
    for (const [index, visitor] of visitors.entries()) this.#settle(visitor, admissions[index] as Admission);
  }

  #screen(waiting: JsMsg[]): Visitor[] {
    const visitors = new Map<string, Visitor>();
    const ahead = new Map<string, number>();
    const mayKeep = this.#desk.offer();
    let taken = 0;
    for (const message of waiting) {
      const visitor = this.#read(message);
      if (visitor) {
        const { arrival } = visitor;
        const conversation = conversationKey(arrival);
        const twin = visitors.get(`${conversation}.${arrival.event.id}`);
        // Which of two events owns an id is for the database to say, so the second waits for the next batch.
        if (twin && twin.arrival.digest !== arrival.digest) break;
        if (twin) {
          twin.messages.push(message);
        } else {
          visitor.waitMs = this.#rates.take(visitor.allowances, arrival.receivedAt);
          arrival.barred = visitor.waitMs > 0;
          arrival.ahead = ahead.get(conversation) ?? 0;
          arrival.keep = arrival.ahead === 0 && mayKeep(arrival.event);
          ahead.set(conversation, arrival.ahead + 1);
          visitors.set(`${conversation}.${arrival.event.id}`, visitor);
        }
      }
      if (++taken === 256) break;
    }
    waiting.splice(0, taken);
    return [...visitors.values()];
  }

  /** Rejects what can be judged without the database. */
  #read(message: JsMsg): Visitor | undefined {
    const address = addressOf(message);
    const reading = readEvent(message.data);
    if (!reading.ok) return this.#reject([message], reading.id, undefined, reading.rejection);

    const { event, digest } = reading;
    const app = this.#router.catalog.current.app(address.app);
    const rejection = conversationFlaw(address.conversation) ?? overreach(app, event.user);
    if (rejection) return this.#reject([message], event.id, digest, rejection);

    const allowances: Allowance[] = [];
    if (app?.rate) allowances.push({ key: app.name, perMinute: app.rate });
    if (app?.userRate) {
      const who = event.user ? `user.${event.user.id}` : `guest.${address.conversation}`;
      allowances.push({ key: `${app.name}.${who}`, perMinute: app.userRate });
    }
    const traceparent = traceparentOf(message) ?? null;
    // The broker's clock, so that events which waited out an outage are neither a burst nor read against a later day.
    const receivedAt = Math.floor(message.info.timestampNanos / 1e6);
    const arrival = {
      id: uuid(),
      ...address,
      event,
      digest,
      traceparent,
      receivedAt,
      ahead: 0,
      keep: false,
      barred: false,
    };
    return { messages: [message], arrival, allowances, waitMs: 0 };
  }

  #settle({ messages, arrival, allowances, waitMs }: Visitor, admission: Admission): void {
    const { firstDigest, reply, sequence, seq, backlog, memory } = admission;
    const { app, event, digest } = arrival;
    if (seq === null && waitMs === 0) this.#rates.giveBack(allowances);

    const rejection = rejectionOf(digest, waitMs, admission);
    if (rejection) {
      this.#reject(messages, event.id, digest, rejection);
      return;
    }
    for (const message of messages) message.ack();
    if (reply && sequence) publishReply(this.#router.bus, { app, reply: { ...reply, sequence }, digest });
    // A repeat of a turn in progress needs nothing: the one reply is on its way.
    if (seq === null || firstDigest) return;
    if (backlog > 0) this.#desk.expect(arrival);
    else if (arrival.keep) this.#desk.take({ ...arrival, seq, version: 0, memory, plan: null });
    else this.#desk.share();
  }

  #reject(messages: JsMsg[], inReplyTo: string | null, digest: string | undefined, error: Rejection): undefined {
    const { bus, tracer } = this.#router;
    const [message] = messages as [JsMsg];
    const { app, conversation } = addressOf(message);
    const trace = new Trace(
      tracer,
      "process skillbus.chat.in",
      traceparentOf(message),
      messaging("process", "skillbus.chat.in"),
    );
    trace.fail(error.code);
    trace.end();
    const status = ["not_allowed", "rate_limited", "backlog_full"].includes(error.code) ? "refused" : "invalid";
    const reply = {
      id: uuid(),
      conversation,
      inReplyTo,
      status,
      text: error.message,
      actions: [],
      traceId: trace.id,
      error,
    } as const;
    // Said only once the broker has dropped the event, or a redelivery could run what the app was told was refused.
    Promise.all(messages.map((copy) => copy.ackAck()))
      .then(() => publishReply(bus, { app, reply: { ...reply, actions: [] }, digest }))
      .catch(() => {});
  }
}

function rejectionOf(
  digest: string,
  waitMs: number,
  { firstDigest, reply, sequence, seq }: Admission,
): Rejection | undefined {
  if (firstDigest !== null) {
    if (firstDigest !== digest) return ID_REUSED;
    if (sequence !== null && !reply)
      return { ...ID_REUSED, message: "id: already answered, and that reply is no longer kept" };
    return undefined;
  }
  if (waitMs > 0) {
    const retryAfterSeconds = Math.ceil(waitMs / 1000);
    return {
      code: "rate_limited",
      message: `Too many events. Try again in ${retryAfterSeconds} s.`,
      retryAfterSeconds,
    };
  }
  return seq === null ? BACKLOG_FULL : undefined;
}

/** The subject is the only part of a message that NATS vouches for. */
function addressOf({ subject }: JsMsg): Conversation {
  const [app = "", ...rest] = subject.split(".").slice(3);
  return { app, conversation: rest.join(".") };
}

function conversationFlaw(conversation: string): Rejection | undefined {
  const message = ConversationId.safeParse(conversation).error?.issues[0]?.message;
  return message ? { code: "invalid_event", field: "conversation", message: `conversation: ${message}` } : undefined;
}

function traceparentOf({ headers }: JsMsg): string | undefined {
  // Go clients write the name as Traceparent.
  return (headers?.get(headerNames.traceparent) || headers?.get("Traceparent"))?.slice(0, 55) || undefined;
}
