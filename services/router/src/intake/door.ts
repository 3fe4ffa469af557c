import type { JsMsg } from "@nats-io/jetstream";
import { limits, type Rejection } from "@skillbus/protocol";
import { type App, publishReply } from "@skillbus/store";
import { type Admission, type Arrival, admit } from "../inbox/admit.ts";
import { conversationKey } from "../inbox/held-turn.ts";
import type { Router } from "../router.ts";
import type { Desk } from "../turns/desk.ts";
import { addressOf, readArrival } from "./arrivals.ts";
import { Guard } from "./guard.ts";
import { reject } from "./reject.ts";

const BATCH = 256;

interface Visitor {
  copies: [JsMsg, ...JsMsg[]];
  arrival: Arrival;
  app: App;
  /** Holds only if the event is new: a repeat always gets its first answer. */
  refusal: Rejection | undefined;
}

/** Turns messages from the chat stream into inbox rows, first replies or rejections. */
export class Door {
  readonly #router: Router;
  readonly #desk: Desk;
  readonly #guard = new Guard();

  constructor(router: Router, desk: Desk) {
    this.#router = router;
    this.#desk = desk;
  }

  /** Handles a leading run of `waiting` and removes it. Throws, with nothing of value acked, if that fails. */
  async receive(waiting: JsMsg[], epoch: number): Promise<void> {
    const { catalog, database } = this.#router;
    // An app may publish the moment after it was added.
    if (waiting.some((message) => !catalog.current.app(addressOf(message).app))) await catalog.refresh();

    const visitors = this.#gather(waiting);
    if (visitors.length === 0) return;
    const arrivals = visitors.map(({ arrival }) => arrival);
    const admissions = await admit(database.sql, epoch, arrivals);
    if (admissions.length === 0) throw new Error("Another router has taken over the intake.");
    for (const [index, visitor] of visitors.entries()) this.#settle(visitor, admissions[index] as Admission);
  }

  #gather(waiting: JsMsg[]): Visitor[] {
    const visitors = new Map<string, Visitor>();
    const counts = new Map<string, number>();
    const mayKeep = this.#desk.offer();
    let taken = 0;
    for (; taken < Math.min(waiting.length, BATCH); taken++) {
      const message = waiting[taken] as JsMsg;
      const turn = readArrival(message);
      if ("rejection" in turn) {
        reject(this.#router, [message], turn);
        continue;
      }
      const app = this.#router.catalog.current.app(turn.app);
      if (!app || app.revoked) {
        const rejection = { code: "not_allowed", message: "This app is not registered, or was revoked." } as const;
        reject(this.#router, [message], { inReplyTo: turn.event.id, digest: turn.digest, rejection });
        continue;
      }

      const conversation = conversationKey(turn);
      const key = `${conversation}.${turn.event.id}`;
      const twin = visitors.get(key);
      // Which of two events owns an id is for the database to say, so the second waits for the next batch.
      if (twin && twin.arrival.digest !== turn.digest) break;
      if (twin) {
        twin.copies.push(message);
        continue;
      }
      const refusal = this.#guard.judge(turn, app);
      const ahead = counts.get(conversation) ?? 0;
      counts.set(conversation, ahead + 1);
      const arrival = Object.assign(turn, { ahead, keep: ahead === 0 && mayKeep(turn.event), barred: !!refusal });
      visitors.set(key, { copies: [message], arrival, app, refusal });
    }
    waiting.splice(0, taken);
    return [...visitors.values()];
  }

  #settle(visitor: Visitor, admission: Admission): void {
    const { copies, arrival, app, refusal } = visitor;
    const { reply, sequence, seq, backlog, memory } = admission;
    const { event, digest } = arrival;
    if (seq === null && !refusal) this.#guard.uncount(arrival, app);

    const rejection = rejectionOf(visitor, admission);
    if (rejection) {
      if (rejection.retryAfterSeconds) this.#guard.refused(arrival, rejection);
      reject(this.#router, copies, { inReplyTo: event.id, digest, rejection });
      return;
    }
    for (const copy of copies) copy.ack();
    if (reply && sequence) publishReply(this.#router.bus, { app: app.name, reply: { ...reply, sequence }, digest });
    // A repeat of a turn in progress needs nothing: the one reply is on its way.
    if (seq === null) return;
    if (backlog > 0) this.#desk.expect(arrival);
    else if (arrival.keep) this.#desk.take(Object.assign(arrival, { seq, version: 0, memory, plan: null }));
    else this.#desk.share();
  }
}

function rejectionOf(
  { arrival, refusal }: Visitor,
  { firstDigest, reply, sequence, seq }: Admission,
): Rejection | undefined {
  if (seq !== null) return undefined;
  if (firstDigest === null) {
    const message = `This conversation has ${limits.backlog} unanswered events.`;
    return refusal ?? { code: "backlog_full", message, retryAfterSeconds: 1 };
  }
  const reused = (why: string): Rejection => ({ code: "id_reused", field: "id", message: `id: ${why}` });
  if (firstDigest !== arrival.digest) return reused("already used for another event");
  return sequence !== null && !reply ? reused("already answered, and that reply is no longer kept") : undefined;
}
