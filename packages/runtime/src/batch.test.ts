import { describe, expect, it } from "vitest";
import { batched } from "./batch.ts";

describe("batched", () => {
  it("runs calls made together as one batch, and gives each its own result", async () => {
    const batches = [];
    const double = batched(async (items) => {
      batches.push(items);
      return items.map((n) => n * 2);
    });
    expect(await Promise.all([1, 2, 3].map(double))).toEqual([2, 4, 6]);
    expect(batches).toEqual([[1, 2, 3]]);
  });

  it("lets one bad item fail alone", async () => {
    const invert = batched(
      async (items) => {
        if (items.includes(0)) throw new Error("zero");
        return items.map((n) => 1 / n);
      },
      { blamesOneItem: () => true },
    );
    const results = await Promise.allSettled([1, 0, 4].map(invert));
    expect(results.map((result) => result.value ?? result.reason.message)).toEqual([1, "zero", 0.25]);
  });
});
