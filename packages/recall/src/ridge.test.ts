import fc from "fast-check";
import { expect, it } from "vitest";
import { ridgeWeights } from "./ridge.ts";

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const vector = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 4, maxLength: 4 });

it("solves the ridge equations, even for examples that repeat", () => {
  fc.assert(
    fc.property(fc.array(vector, { maxLength: 12 }), vector, (some, message) => {
      const examples = [...some, ...some.slice(0, 2)];
      const wanted = examples.map((example) => dot(example, message));
      const weights = ridgeWeights(wanted, (row, column) => dot(examples[row], examples[column]), 0.05);
      for (const [row, example] of examples.entries()) {
        const kernels = examples.map((other) => dot(example, other));
        expect(dot(kernels, weights) + 0.05 * weights[row]).toBeCloseTo(wanted[row], 6);
      }
    }),
    { seed: 3 },
  );
});
