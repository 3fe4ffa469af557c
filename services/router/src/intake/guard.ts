import type { Rejection } from "@skillbus/protocol";
import { type App, overreach } from "@skillbus/store";
import { conversationKey, type NewTurn } from "../inbox/held-turn.ts";
import { type Allowance, Rates } from "./rates.ts";

const REMEMBERED = 20_000;
/** Covers a copy sent while the refusal was on its way, and is less than any Retry-After. */
const CROSSING_MS = 500;

/** Holds new events to their app's rights and rates. */
export class Guard {
  readonly #rates = new Rates();
  readonly #refused = new Map<string, { until: number; rejection: Rejection }>();

  /** Why the event may not enter. When it may, it has been counted against the rates. */
  judge(turn: NewTurn, app: App): Rejection | undefined {
    const earlier = this.#refused.size > 0 ? this.#refused.get(keyOf(turn)) : undefined;
    if (earlier && turn.receivedAt <= earlier.until) return earlier.rejection;
    const beyondRights = overreach(app, turn.event.user);
    if (beyondRights) return beyondRights;

    const retryAfterSeconds = Math.ceil(this.#rates.take(allowancesOf(turn, app), turn.receivedAt) / 1000);
    if (retryAfterSeconds === 0) return undefined;
    return {
      code: "rate_limited",
      message: `Too many events. Try again in ${retryAfterSeconds} s.`,
      retryAfterSeconds,
    };
  }

  /** For an event that was counted and did not enter: retrying safely must not use up an allowance. */
  uncount(turn: NewTurn, app: App): void {
    this.#rates.giveBack(allowancesOf(turn, app));
  }

  /** Copies already in the stream get the same answer, or an event would act after its app heard that it was refused. */
  refused(turn: NewTurn, rejection: Rejection): void {
    const key = keyOf(turn);
    if (this.#refused.get(key)?.rejection === rejection) return;
    this.#refused.delete(key);
    this.#refused.set(key, { until: Date.now() + CROSSING_MS, rejection });
    const [oldest] = this.#refused.keys();
    if (oldest && this.#refused.size > REMEMBERED) this.#refused.delete(oldest);
  }
}

const keyOf = (turn: NewTurn) => `${conversationKey(turn)}.${turn.digest}`;

function allowancesOf({ event, conversation }: NewTurn, { name, rate, userRate }: App): Allowance[] {
  const allowances: Allowance[] = [];
  if (rate) allowances.push({ key: name, perMinute: rate });
  if (userRate) {
    const who = event.user ? `user.${event.user.id}` : `guest.${conversation}`;
    allowances.push({ key: `${name}.${who}`, perMinute: userRate });
  }
  return allowances;
}
