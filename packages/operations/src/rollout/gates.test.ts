import { expect, it } from "vitest";
import { noCounts } from "../metrics/counts.ts";
import { gatesBetween, measuredChecks } from "./gates.ts";

const limits = { samples: 20, accuracy: 0.9, fallback: 0.1, success: 0.9 };
const states = (counts) => measuredChecks({ ...noCounts(), ...counts }, limits).map(({ state }) => state);

it.each([
  ["shadow", "live", ["5", "50", "live"]],
  ["off", "5", ["5"]],
  ["5", "50", ["50"]],
  ["off", "shadow", []],
  ["live", "5", []],
  ["50", "50", []],
])("a move from %s to %s passes the gates %j", (from, to, gates) => {
  expect(gatesBetween(from, to)).toEqual(gates);
});

it("passes a version that is exactly at each threshold, and fails one just past it", () => {
  const counts = { shadowed: 20, triggered: 100, mistaken: 10, fell_back: 10, done: 90, failed: 10 };
  expect(states(counts)).toEqual(["passed", "passed", "passed", "passed"]);
  expect(states({ ...counts, mistaken: 11, fell_back: 11, failed: 11 })).toEqual([
    "passed",
    "failed",
    "failed",
    "failed",
  ]);
});

it("neither passes nor fails a version with too few samples", () => {
  expect(states({ shadowed: 19, triggered: 19, mistaken: 19, failed: 19 })).toEqual(Array(4).fill("waiting"));
});
