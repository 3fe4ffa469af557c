/** Lets runs go side by side, except for one that must go alone: it waits for those under way, and later ones wait for it. */
export class Gate {
  #running = 0;
  #onEmpty: (() => void) | undefined;
  #closed: Promise<void> | undefined;

  async together<T>(work: () => Promise<T>): Promise<T> {
    while (this.#closed) await this.#closed;
    this.#running++;
    try {
      return await work();
    } finally {
      if (--this.#running === 0) this.#onEmpty?.();
    }
  }

  async alone<T>(work: () => Promise<T>): Promise<T> {
    while (this.#closed) await this.#closed;
    let open = () => {};
    this.#closed = new Promise((resolve) => (open = resolve));
    try {
      if (this.#running > 0) await new Promise<void>((resolve) => (this.#onEmpty = resolve));
      return await work();
    } finally {
      this.#onEmpty = undefined;
      this.#closed = undefined;
      open();
    }
  }
}
