import { expect, it } from "vitest";
import { InFlight } from "./in-flight.ts";

it("keeps what is in flight, in order, however much has come and gone", () => {
  const work = new InFlight();
  for (let n = 0; n < 5000; n++) {
    work.set(n, n);
    if (n % 1000 !== 0) expect(work.delete(n)).toBe(true);
  }
  expect(work.values()).toEqual([0, 1000, 2000, 3000, 4000]);
  expect([work.size, work.get(2000), work.get(2001)]).toEqual([5, 2000, undefined]);
});
