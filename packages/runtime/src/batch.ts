/**
 * Gathers calls into batches with no timer: a batch is whatever arrived while the last one was running, so a lone
 * call waits for nothing. `run` returns one result an item, in order.
 */
export function batched<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
  { size = 256, blamesOneItem = () => false }: { size?: number; blamesOneItem?: (error: unknown) => boolean } = {},
): (item: Item) => Promise<Result> {
  interface Waiter {
    item: Item;
    resolve(result: Result): void;
    reject(error: unknown): void;
  }
  const waiting: Waiter[] = [];
  let running = false;

  async function settle(batch: Waiter[]): Promise<void> {
    try {
      const results = await run(batch.map(({ item }) => item));
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] as Result);
    } catch (error) {
      if (batch.length > 1 && blamesOneItem(error)) for (const waiter of batch) await settle([waiter]);
      else for (const { reject } of batch) reject(error);
    }
  }

  async function drain(): Promise<void> {
    while (waiting.length > 0) await settle(waiting.splice(0, size));
    running = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (running) return;
      running = true;
      // Messages read from one packet arrive in the same tick, and belong in the same batch.
      setImmediate(drain);
    });
}
