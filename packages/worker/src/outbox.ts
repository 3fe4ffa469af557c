const ENOUGH = 24;
const LONGEST_DELAY_MS = 25;

/**
 * Lets a busy worker's answers leave together. One at a time, each would cost the router a commit and every service a
 * wake-up, which is more than the run itself. An answer waits only for runs that are already in hand, and for at most
 * half the time that it has taken so far, so a lone or a quick one is not held up.
 */
export class Outbox {
  readonly #sends: (() => void)[] = [];
  #dueAt = Number.POSITIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;

  /** `send` must not throw. `inHand` counts all the worker's intents, those that wait here included. */
  post(send: () => void, { tookMs, inHand }: { tookMs: number; inHand: number }): void {
    const delayMs = Math.min(tookMs / 2, LONGEST_DELAY_MS);
    const dueAt = performance.now() + delayMs;
    if (this.#sends.push(send) >= Math.min(ENOUGH, inHand / 2)) this.#flush();
    else if (dueAt < this.#dueAt) {
      this.#dueAt = dueAt;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#flush(), delayMs);
    }
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#dueAt = Number.POSITIVE_INFINITY;
    for (const send of this.#sends.splice(0)) send();
  }
}
