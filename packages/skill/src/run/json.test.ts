import fc from "fast-check";
import { expect, it } from "vitest";
import { asJournaled } from "./json.ts";

it("replaces exactly the characters that Postgres cannot store, in keys and values", () => {
  const text = fc
    .array(fc.constantFrom("\0", "\ud83d", "\ude00", "\\", "u0000", "ud83d", "é", '"', "\u0001"))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, (given) => {
      const clean = given.toWellFormed().replaceAll("\0", "\uFFFD");
      expect(asJournaled({ [given]: given })).toEqual({ [clean]: clean });
    }),
    { seed: 1, numRuns: 500 },
  );
});
