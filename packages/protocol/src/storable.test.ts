import fc from "fast-check";
import { expect, it } from "vitest";
import { isStorable, toJson } from "./storable.ts";

it("replaces only what Postgres cannot store", () => {
  const text = fc.string({
    unit: fc.constantFrom("\\", "u0000", "ud83d", "\0", "\x01", "\ud83d", "\ude00", "好", '"'),
  });
  fc.assert(
    fc.property(text, (value) => {
      const stored = JSON.parse(toJson(value));
      expect(isStorable(stored)).toBe(true);
      expect(stored).toBe(value.toWellFormed().replaceAll("\0", "\ufffd"));
    }),
    { seed: 1, numRuns: 500 },
  );
});
