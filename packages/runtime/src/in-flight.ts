const RENEW_AFTER = 1024;

/**
 * A map for work that comes and goes by the thousand. Once a plain `Map` has grown old, V8 keeps each table that it
 * outgrows, and all the finished work in it, until a full collection. This one moves to a young `Map` now and then.
 */
export class InFlight<Key, Value> {
  #entries = new Map<Key, Value>();
  #added = 0;

  get size(): number {
    return this.#entries.size;
  }

  get(key: Key): Value | undefined {
    return this.#entries.get(key);
  }

  set(key: Key, value: Value): void {
    if (++this.#added > RENEW_AFTER + this.size) {
      this.#entries = new Map(this.#entries);
      this.#added = 0;
    }
    this.#entries.set(key, value);
  }

  delete(key: Key): boolean {
    return this.#entries.delete(key);
  }

  values(): Value[] {
    return [...this.#entries.values()];
  }
}
