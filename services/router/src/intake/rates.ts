const MINUTE_MS = 60_000;

export interface Allowance {
  key: string;
  /** Also the largest burst. */
  perMinute: number;
}

/** Leaky buckets. Only one router does intake at a time, so its counts hold for the whole deployment. */
export class Rates {
  /** When each bucket will have drained. */
  readonly #drainedAt = new Map<string, number>();
  #sweptAt = 0;

  /** Counts an event against every allowance and returns 0, or counts none and returns the milliseconds to wait. */
  take(allowances: Allowance[], now: number): number {
    this.#forgetDrained(now);
    const next = allowances.map(
      ({ key, perMinute }) => [key, Math.max(this.#drainedAt.get(key) ?? 0, now) + MINUTE_MS / perMinute] as const,
    );
    const wait = Math.max(0, ...next.map(([, drainedAt]) => Math.floor(drainedAt - now - MINUTE_MS)));
    if (wait === 0) for (const [key, drainedAt] of next) this.#drainedAt.set(key, drainedAt);
    return wait;
  }

  /** For an event that turned out to be a repeat: retrying safely must not use up an allowance. */
  giveBack(allowances: Allowance[]): void {
    for (const { key, perMinute } of allowances) {
      this.#drainedAt.set(key, (this.#drainedAt.get(key) ?? 0) - MINUTE_MS / perMinute);
    }
  }

  #forgetDrained(now: number): void {
    if (now - this.#sweptAt < MINUTE_MS) return;
    this.#sweptAt = now;
    for (const [key, drainedAt] of this.#drainedAt) if (drainedAt <= now) this.#drainedAt.delete(key);
  }
}
