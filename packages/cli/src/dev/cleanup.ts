/** Undoes a start in reverse order. A step that fails does not keep the later ones from running. */
export class Cleanup {
  readonly #steps: (() => unknown)[] = [];
  #running: Promise<void> | undefined;

  add(step: () => unknown): void {
    this.#steps.push(step);
  }

  readonly run = (): Promise<void> => {
    this.#running ??= this.#runAll();
    return this.#running;
  };

  /** Runs `start`, and undoes what it has added if it throws. */
  static async onFailure<T>(start: (cleanup: Cleanup) => Promise<T>): Promise<T> {
    const cleanup = new Cleanup();
    try {
      return await start(cleanup);
    } catch (error) {
      await cleanup.run().catch(() => {});
      throw error;
    }
  }

  async #runAll(): Promise<void> {
    const errors: unknown[] = [];
    for (const step of this.#steps.toReversed()) await (async () => step())().catch((error) => errors.push(error));
    if (errors.length > 0) throw errors[0];
  }
}

/** Like `Promise.all`, but lets the rest end before it throws, so that nothing is still starting during a cleanup. */
export async function allOrFirstError<const T extends readonly unknown[]>(starts: T) {
  await Promise.allSettled(starts);
  return Promise.all(starts);
}
