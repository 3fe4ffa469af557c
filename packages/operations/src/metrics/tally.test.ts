import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addCounts, metricsOf, noCounts } from "./counts.ts";
import { tallyTurns } from "./tally.ts";

const refund = { skill: "refund_order", version: "1.0.0" };
const cancel = { skill: "cancel_order", version: "1.0.0" };
const live = (skill) => (skill === "made_up" ? [] : [{ skill, version: "1.0.0", stage: "live", stagedAt: 0 }]);

const turn = (why, runs = [], more = {}) => ({
  why: why && { decidedBy: "words", chosen: [], rejections: [], ...why },
  runs: runs.map((run) => ({ ...refund, steps: [], ...run })),
  finishedAt: 1_000_000,
  ms: 7,
  ...more,
});
const picks = (count) => Array.from({ length: count }, () => turn({ chosen: [refund] }));
const corrected = (kind, wanted) => turn({ correction: { kind, chosen: refund, wanted } });

function metrics(turns, { skill, version } = refund, versionsOf = live) {
  const tallies = tallyTurns(turns, versionsOf);
  const own = tallies.filter((one) => one.grain === "ever" && one.skill === skill && one.version === version);
  return metricsOf(own.reduce(addCounts, noCounts()));
}

describe("trigger accuracy and fallback rate", () => {
  it("charge a correction to the skill that was wrongly picked", () => {
    const turns = [
      ...picks(4),
      turn({ chosen: [cancel], correction: { kind: "other_skill", chosen: refund, wanted: cancel.skill } }),
    ];
    expect(metrics(turns)).toMatchObject({ triggerAccuracy: 0.75, fallbackRate: 0.25 });
    expect(metrics(turns, cancel)).toMatchObject({ triggerAccuracy: 1, fallbackRate: 0 });
  });

  it("take a declined confirmation for a fallback, and not for a wrong pick", () => {
    expect(metrics([...picks(2), corrected("declined", null)])).toMatchObject({
      triggerAccuracy: 1,
      fallbackRate: 0.5,
    });
  });

  it("count a first guess against a skill only when the user takes another", () => {
    expect(metrics([...picks(1), corrected("did_you_mean", refund.skill)]).triggerAccuracy).toBe(1);
    expect(metrics([...picks(1), corrected("did_you_mean", cancel.skill)]).triggerAccuracy).toBe(0.5);
  });

  it("count a turn's rejections of one skill once, and none of a skill that does not exist", () => {
    const rejections = [refund, refund, { skill: "made_up" }];
    const tallies = tallyTurns([turn({ rejections })], live);
    expect(tallies.map(({ skill }) => skill)).not.toContain("made_up");
    expect(metrics([...picks(1), turn({ rejections })])).toMatchObject({ triggered: 2, fallbackRate: 0.5 });
  });

  it("leave out what an app invoked", () => {
    expect(metrics([turn({ decidedBy: "invoke", chosen: [refund] })])).toMatchObject({
      turns: 1,
      triggerAccuracy: null,
    });
  });
});

describe("success rate", () => {
  it("leaves refusals out, and counts an unknown outcome as a failure", () => {
    const turns = ["done", "refused", "failed", "unknown", "done"].map((status) => turn({}, [{ status }]));
    expect(metrics(turns)).toMatchObject({ successRate: 0.5, refused: 1 });
  });

  it("counts a suspended run and its retries once, when it ends", () => {
    const steps = [{ attempts: 3 }];
    const turns = [turn({}, [{ status: "waiting", steps }]), turn(null, [{ status: "done", steps }])];
    expect(metrics(turns)).toMatchObject({ turns: 1, done: 1, failed: 0, retries: 2 });
  });
});

describe("tallies", () => {
  it("give a version in shadow the turns that its live version takes", () => {
    const next = { ...refund, version: "2.0.0", stage: "shadow", stagedAt: 0 };
    expect(metrics(picks(3), next, (skill) => [next, ...live(skill)])).toMatchObject({ shadowed: 3, turns: 0 });
  });

  it("hold each turn once at every grain, and on the right side of a change of stage", () => {
    const time = fc.integer({ min: 0, max: 3 * 86_400_000 });
    const property = fc.property(fc.array(time), time, (times, stagedAt) => {
      const turns = times.map((finishedAt) => turn({ chosen: [refund] }, [], { finishedAt }));
      const tallies = tallyTurns(turns, () => [{ ...refund, stage: "5", stagedAt }]);
      for (const grain of ["minute", "hour", "day"]) {
        const countFrom = (from) =>
          tallies
            .filter((one) => one.grain === grain && one.skill === refund.skill && Date.parse(one.since) >= from)
            .reduce((sum, { turns }) => sum + turns, 0);
        expect(countFrom(0)).toBe(times.length);
        expect(countFrom(stagedAt)).toBe(times.filter((at) => at >= stagedAt).length);
      }
    });
    fc.assert(property, { seed: 6 });
  });

  it("put a percentile within the band of the true one", () => {
    const turns = [...Array(94).fill(3), ...Array(6).fill(400)].map((ms) => turn({ chosen: [refund] }, [], { ms }));
    const { p50Ms, p95Ms } = metrics(turns);
    expect([p50Ms > 2 && p50Ms <= 5, p95Ms > 250 && p95Ms <= 500]).toEqual([true, true]);
  });
});
