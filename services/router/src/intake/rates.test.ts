import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Rates } from "./rates.ts";

describe("Rates", () => {
  it("lets a minute's worth through at once, then says how long to wait", () => {
    const rates = new Rates();
    const waits = Array.from({ length: 7 }, () => rates.take([{ key: "u", perMinute: 6 }], 0));
    expect(waits).toEqual([0, 0, 0, 0, 0, 0, 10_000]);
    expect(rates.take([{ key: "u", perMinute: 6 }], 10_000)).toBe(0);
  });

  it("does not charge the app for what one user was refused", () => {
    const rates = new Rates();
    const from = (user) =>
      rates.take(
        [
          { key: "app", perMinute: 2 },
          { key: user, perMinute: 1 },
        ],
        0,
      );
    expect([from("a"), from("a"), from("a"), from("b")].map((wait) => wait === 0)).toEqual([true, false, false, true]);
  });

  it("never admits more than the burst plus the rate", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 30 }), fc.array(fc.nat(3000), { size: "large" }), (perMinute, gaps) => {
        const rates = new Rates();
        let [now, admitted] = [0, 0];
        for (const gap of gaps) {
          now += gap;
          if (rates.take([{ key: "u", perMinute }], now) === 0) admitted++;
        }
        expect(admitted).toBeLessThanOrEqual(perMinute * (1 + (now + 1) / 60_000));
      }),
      { seed: 1 },
    );
  });
});
