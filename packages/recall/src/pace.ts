import { setImmediate } from "node:timers/promises";

const SLICE_MS = 4;

/** Maps over items, letting the event loop run every few milliseconds so that a fit never holds up a turn. */
export async function mapPaced<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    results.push(work(item, results.length));
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
  return results;
}
