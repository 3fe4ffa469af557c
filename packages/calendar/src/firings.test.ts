import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { firingsAfter, inZone, nextFiring } from "./firings.ts";
import { parseRule, tidyRule } from "./rule.ts";

const NEW_YORK = "America/New_York";

/** The first firings, as local times with their offsets. */
function firings(start, recurrence, count, timezone = NEW_YORK) {
  const times = [];
  for (const time of firingsAfter({ startsAt: new Date(start), recurrence, timezone }, new Date(0))) {
    times.push(inZone(time, timezone).toString({ smallestUnit: "minute", timeZoneName: "never" }));
    if (times.length === count) break;
  }
  return times;
}

const days = (start, recurrence, count) =>
  firings(`${start}T09:00Z`, recurrence, count, "UTC")
    .map((time) => time.slice(5, 10))
    .join(" ");

describe.each(["UTC", NEW_YORK, "Asia/Shanghai", "Australia/Lord_Howe"])("a daily task, on a host in %s", (host) => {
  beforeAll(() => {
    vi.stubEnv("TZ", host);
    expect(new Intl.DateTimeFormat().resolvedOptions().timeZone).toBe(host);
  });
  afterAll(() => vi.unstubAllEnvs());

  it("fires once on the day that skips its hour, and keeps that hour afterwards", () => {
    expect(firings("2031-03-08T02:15-05:00", "FREQ=DAILY", 3)).toEqual([
      "2031-03-08T02:15-05:00",
      "2031-03-09T03:15-04:00",
      "2031-03-10T02:15-04:00",
    ]);
  });

  it("fires once on the day that repeats its hour", () => {
    expect(firings("2031-11-01T01:15-04:00", "FREQ=DAILY", 3)).toEqual([
      "2031-11-01T01:15-04:00",
      "2031-11-02T01:15-04:00",
      "2031-11-03T01:15-05:00",
    ]);
  });

  it.each(["01:15", "02:15"])("fires on every day of a year exactly once at %s in New York", (hour) => {
    const year = firings(`2031-01-01T${hour}-05:00`, "FREQ=DAILY", 365);
    expect(new Set(year.map((time) => time.slice(0, 10))).size).toBe(365);
    expect(year.at(-1)).toBe(`2031-12-31T${hour}-05:00`);
  });
});

describe("a recurring task", () => {
  it("counts an interval shorter than a day in elapsed time", () => {
    expect(firings("2031-03-09T00:30-05:00", "FREQ=MINUTELY;INTERVAL=90", 2)[1]).toBe("2031-03-09T03:00-04:00");
  });

  it("skips the days and hours that a short interval leaves out", () => {
    expect(firings("2031-01-03T10:30Z", "FREQ=MINUTELY;INTERVAL=30;BYDAY=MO,FR;BYHOUR=9,10", 3, "UTC")).toEqual([
      "2031-01-03T10:30+00:00",
      "2031-01-06T09:00+00:00",
      "2031-01-06T09:30+00:00",
    ]);
  });

  it.each([
    ["2031-01-31", "FREQ=MONTHLY", "01-31 02-28 03-31 04-30"],
    ["2031-02-28", "FREQ=MONTHLY;BYMONTHDAY=31", "02-28 03-31 04-30 05-31"],
    ["2031-01-31", "FREQ=MONTHLY;BYMONTHDAY=30,31", "01-31 02-28 03-30 03-31"],
    ["2032-01-31", "FREQ=MONTHLY;BYMONTHDAY=-1", "01-31 02-29 03-31 04-30"],
    ["2032-02-29", "FREQ=YEARLY", "02-29 02-28 02-28 02-28"],
    ["2031-01-02", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", "01-02 01-03 01-06 01-07"],
    ["2031-01-02", "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH", "01-02 01-13 01-16 01-27"],
    ["2031-01-31", "FREQ=MONTHLY;BYDAY=-1FR", "01-31 02-28 03-28 04-25"],
    ["2031-03-31", "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1", "03-31 04-30 05-30 06-30"],
    ["2031-01-01", "FREQ=DAILY;INTERVAL=3;COUNT=2", "01-01 01-04"],
    ["2031-01-01", "FREQ=DAILY;UNTIL=20310103", "01-01 01-02 01-03"],
    ["2031-01-01", "FREQ=DAILY;UNTIL=20310103T080000Z", "01-01 01-02"],
    ["2031-01-01", "FREQ=MONTHLY;BYDAY=5MO;BYMONTHDAY=1", "01-01"],
  ])("from %s with %s falls on %s", (start, rule, expected) => {
    expect(days(start, rule, 4)).toBe(expected);
  });

  it("resumes after any downtime at the firing that it would have reached without it", () => {
    const rules = ["HOURLY", "DAILY", "DAILY;BYHOUR=2,3", "WEEKLY;BYDAY=SU,WE", "MONTHLY", "DAILY;COUNT=9"];
    const schedules = fc.record({
      startsAt: fc.integer({ min: 32_000_000, max: 33_000_000 }).map((minutes) => new Date(minutes * 60_000)),
      recurrence: fc
        .tuple(fc.constantFrom(...rules), fc.integer({ min: 1, max: 5 }))
        .map(([rule, interval]) => `FREQ=${rule};INTERVAL=${interval}`),
      timezone: fc.constantFrom(NEW_YORK, "Australia/Lord_Howe", "America/Santiago", "Asia/Kolkata"),
    });
    const property = fc.property(schedules, fc.nat(7), fc.nat(), (schedule, missed, moment) => {
      const times = firings(schedule.startsAt, schedule.recurrence, missed + 2, schedule.timezone).map(Date.parse);
      const [last, next] = times.slice(-2);
      expect(nextFiring(schedule, new Date(last + (moment % (next - last))))).toEqual(new Date(next));
    });
    fc.assert(property, { seed: 17, numRuns: 80 });
  });
});

describe("a rule", () => {
  it("may have a prefix, lower case and a trailing semicolon", () => {
    expect(tidyRule(" rrule:freq=weekly; byday=mo; ")).toBe("FREQ=WEEKLY;BYDAY=MO");
  });

  it.each([
    ["FREQ=SECONDLY", "FREQ"],
    ["FREQ=DAILY;INTERVAL=0", "INTERVAL"],
    ["FREQ=DAILY;FREQ=WEEKLY", "FREQ=WEEKLY"],
    ["FREQ=MONTHLY;BYMONTHDAY=32", "BYMONTHDAY"],
    ["FREQ=YEARLY;BYWEEKNO=3", "BYWEEKNO"],
    ["FREQ=WEEKLY;BYDAY=2MO", "BYDAY"],
    ["FREQ=DAILY;UNTIL=20310230", "UNTIL"],
  ])("%s is refused by naming %s, and never half obeyed", (rule, part) => {
    expect(() => parseRule(rule)).toThrow(part);
  });
});
