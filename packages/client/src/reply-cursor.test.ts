import fc from "fast-check";
import { expect, it } from "vitest";
import { ReplyCursor } from "./reply-cursor.ts";

const step = fc.oneof(
  fc.record({ store: fc.integer({ min: 1, max: 4 }) }),
  fc.record({ hear: fc.nat() }),
  fc.record({ wait: fc.integer({ min: 1, max: 12 }) }),
);

it("gives each kept reply once and in order, whatever the bus loses, repeats or reorders", () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 40 }), fc.nat(5), fc.nat(5), async (steps, after, pruned) => {
      const stored = [];
      const store = (count) => {
        for (let made = 0; made < count; made++) stored.push({ sequence: stored.length + 1 });
      };
      store(pruned);
      const kept = (position) => stored.slice(Math.max(position, pruned));
      const cursor = new ReplyCursor(after, async (position) => ({
        replies: kept(position).slice(0, 3),
        latest: stored.length,
        hasMore: kept(position).length > 3,
      }));

      const seen = [];
      const ending = new AbortController();
      const reading = (async () => {
        for await (const batch of cursor.batches(ending.signal)) seen.push(...batch);
      })();
      for (const { store: count = 0, hear, wait = 0 } of steps) {
        store(count);
        if (hear !== undefined && kept(0).length > 0) cursor.hear(kept(0)[hear % kept(0).length]);
        for (let tick = 0; tick < wait; tick++) await Promise.resolve();
      }
      cursor.learn(stored.length);
      await new Promise(setImmediate);
      ending.abort();
      await reading;

      expect(seen).toEqual(kept(after));
    }),
    { seed: 7, numRuns: 500 },
  ));
