import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { describe, expect, it } from "vitest";
import {
  matchesTime,
  readTimes,
  refineTime,
  resolveClock,
  resolveDate,
  resolveTime,
  timeReadings,
  without,
} from "../index.ts";
import { clock, outcome, summary, table } from "../testing/times.ts";

const first = (text, at = clock) => readTimes(text, at)[0];
const inNewYork = (sentAt) => ({ sentAt, timezone: "America/New_York" });

describe("the user's clock", () => {
  it("makes tomorrow the user's tomorrow while UTC is still on the day before", () => {
    expect(outcome("tomorrow at 9am", { sentAt: "2031-03-04T22:30:00Z" })).toBe("03-06 09:00");
  });

  it("makes 'tonight at 1' the coming hour just after midnight", () => {
    expect(outcome("tonight at 1", { sentAt: "2031-03-05T00:20:00+08:00" })).toBe("03-05 01:00");
  });

  it("asks which Monday 'next Monday' is on a Sunday", () => {
    expect(outcome("next monday 9am", { sentAt: "2031-03-09T10:00:00+08:00" })).toBe("ambiguous");
  });

  it("asks which week is meant when next week's task moves to a bare weekday", () => {
    const base = "2031-03-10T14:00:00+08:00";
    expect(outcome("move it to friday", { base })).toBe("ambiguous");
    expect(outcome("move it to this friday", { base })).toBe("03-07 14:00");
    expect(outcome("move it to tuesday", { base })).toBe("03-11 14:00");
  });

  it("ends a month's count on the last day of a shorter month", () => {
    expect(outcome("in a month at 9am", { sentAt: "2031-01-31T10:00:00+08:00" })).toBe("02-28 09:00");
    expect(outcome("monthly on the 30th at 9am", { sentAt: "2031-02-01T10:00:00+08:00" })).toBe(
      "02-28 09:00 FREQ=MONTHLY;BYMONTHDAY=30",
    );
  });
});

it("names a zone that Intl knows for an offset with minutes, or else asks", () => {
  expect(first("friday 9am UTC+5:45").namedZone).toBe("Asia/Kathmandu");
  expect(outcome("friday 9am UTC+2:10")).toBe("unclear");
});

describe("clock changes", () => {
  const [spring, autumn] = [inNewYork("2031-03-08T12:00:00-05:00"), inNewYork("2031-11-01T12:00:00-04:00")];

  it("asks about an hour that is skipped, offering the times on each side", () => {
    expect(resolveTime(first("tomorrow 2:30am", spring))).toMatchObject({
      problem: "clock_change",
      options: ["2031-03-09T03:30:00-04:00", "2031-03-09T01:30:00-05:00"],
    });
  });

  it("asks about an hour that happens twice", () => {
    expect(resolveTime(first("tomorrow 1:30am", autumn))).toMatchObject({
      problem: "clock_change",
      options: ["2031-11-02T01:30:00-04:00", "2031-11-02T01:30:00-05:00"],
    });
  });

  it("keeps a daily hour in the rule when its first firing is pushed out of a skipped hour", () => {
    expect(outcome("daily at 02:15", spring)).toBe("03-09 03:15-04:00 FREQ=DAILY;BYHOUR=2;BYMINUTE=15");
  });

  it("starts a daily rule at the first of two equal hours", () => {
    expect(outcome("daily at 01:15", autumn)).toBe("11-02 01:15-04:00 FREQ=DAILY");
  });

  it("counts hours as elapsed time and days on the calendar", () => {
    expect(outcome("in 24 hours", spring)).toBe("03-09 13:00-04:00");
    expect(outcome("a day later", { ...spring, base: "2031-03-08T15:00:00-05:00" })).toBe("03-09 15:00-04:00");
  });

  it("agrees with Temporal on any future wall time, in any zone", () => {
    const zones = ["America/New_York", "Europe/London", "Australia/Lord_Howe", "Asia/Kathmandu", "America/Santiago"];
    const days = fc.oneof(fc.integer({ min: 0, max: 700 }), fc.constantFrom(67, 88, 95, 96, 249, 277, 298, 305));
    fc.assert(
      fc.property(fc.constantFrom(...zones), days, fc.integer({ min: 0, max: 95 }), (timezone, day, quarter) => {
        const wall = Temporal.PlainDateTime.from("2031-01-01T00:00").add({ days: day, minutes: quarter * 15 });
        const result = resolveTime(
          first(wall.toString().replace("T", " "), { sentAt: "2030-12-01T00:00:00Z", timezone }),
        );
        const expected = ["earlier", "later"].map((disambiguation) =>
          wall.toZonedDateTime(timezone, { disambiguation }).toString({ timeZoneName: "never" }),
        );
        const iso = result.ok ? [result.at] : result.options;
        // "10:15" does not say its half of the day, so it may have a second reading.
        if (wall.hour >= 10 && wall.hour <= 12) expect(iso).toEqual(expect.arrayContaining(expected));
        else expect(new Set(iso)).toEqual(new Set(expected));
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

describe("a mention", () => {
  it.each([
    ["Remind me tomorrow to call Dr. Ng at 5pm", "Remind me to call Dr. Ng"],
    ["on Friday at 3 p.m., buy 2 mugs", "buy 2 mugs"],
    ["standup tomorrow from 3 to 4pm", "standup"],
    ["在明天下午３點左右提醒我繳費", "提醒我繳費"],
  ])("can be cut out of %s, leaving the rest as typed", (text, rest) => {
    expect(
      without(
        text,
        readTimes(text, clock).flatMap(({ spans }) => spans),
      ),
    ).toBe(rest);
  });

  it("says which half was stated", () => {
    expect(["friday", "3pm", "friday 3pm", "in an hour"].map((text) => first(text).stated)).toEqual([
      { day: true, hour: false },
      { day: false, hour: true },
      { day: true, hour: true },
      { day: true, hour: true },
    ]);
  });

  it.each([
    "move the 3pm to 5",
    "my 3pm, make it 4pm",
    "move it from 3 to 4pm",
    "move tomorrow's meeting to friday",
    "把明天的会改到后天",
  ])("tells the old time from the new in %s", (text) =>
    expect(readTimes(text, clock).map(({ role }) => role)).toEqual(["from", "to"]),
  );

  it("gives a day or an hour alone when only that is wanted", () => {
    expect(resolveDate(first("what was on yesterday"))).toEqual({ ok: true, date: "2031-03-04" });
    expect(resolveDate(first("on 01/02"))).toMatchObject({
      problem: "ambiguous",
      options: ["2032-01-02", "2032-02-01"],
    });
    expect(resolveClock(first("晚上九点半"))).toEqual({ ok: true, time: "21:30:00" });
    expect(timeReadings("friday at 7", clock, "datetime")).toEqual(["2031-03-07T07:00:00", "2031-03-07T19:00:00"]);
  });
});

describe("matchesTime", () => {
  it.each([
    ["tomorrow's meeting", "03-06T14:00", "03-07T14:00"],
    ["tomorrow's 3pm", "03-06T15:00", "03-05T15:00"],
    ["this afternoon", "03-05T15:00", "03-05T19:00"],
    ["the 3 o'clock", "03-09T15:00", "03-09T16:00"],
    ["my friday 9am", "03-07T09:00", "03-07T21:00"],
    ["next week", "03-16T09:00", "03-09T09:00"],
    ["this weekend", "03-08T09:00", "03-15T09:00"],
    ["the march 3 one", "03-03T09:00", "04-03T09:00"],
    ["before friday", "03-06T09:00", "03-07T09:00"],
    ["the every monday one", "03-17T09:00", "03-18T09:00"],
    ["明天上午的会", "03-06T09:00", "03-06T14:00"],
    ["今晚12点的提醒", "03-06T00:00", "03-05T12:00"],
  ])("takes %s to cover %s and not %s", (text, inside, outside) => {
    expect([inside, outside].map((at) => matchesTime(first(text), `2031-${at}:00+08:00`))).toEqual([true, false]);
  });
});

describe("refineTime", () => {
  it.each(
    table(`
      tomorrow => 3pm => 03-06 15:00
      tomorrow => 930 => ~03-06 09:30
      tomorrow morning => 7 => 03-06 07:00
      tomorrow morning => make it 4pm => 03-06 16:00
      tomorrow at 7 => pm => 03-06 19:00
      tomorrow at 7 => in the morning => 03-06 07:00
      tomorrow at 7 => evening please => 03-06 19:00
      tomorrow at 7 => friday 8am => 03-07 08:00
      next week at 9am => tuesday => 03-11 09:00
      next month at 9am => the 3rd => 04-03 09:00
      every week at 9am => monday => 03-10 09:00 FREQ=WEEKLY;BYDAY=MO
      every month at 9am => 15 => 03-15 09:00 FREQ=MONTHLY;BYMONTHDAY=15
      every day => 8am => 03-06 08:00 FREQ=DAILY
      01/02 at 3pm => feb 1 => 2032-02-01 15:00
      today at 9am => tomorrow => 03-06 09:00
      remind me later => 10 minutes => 03-05 10:10
      明天7点 => 晚上 => 03-06 19:00
      明天下午 => 一点 => 03-06 13:00
      明天下午 => 三点吧 => 03-06 15:00`),
  )("completes %s with %s", (asked, answer, expected) => {
    const stored = JSON.parse(JSON.stringify(first(asked)));
    expect(summary(resolveTime(refineTime(stored, answer, clock)))).toBe(expected);
  });

  it.each(["hi", "what's my balance?", "A10231", "算了", "am i verified"])("takes no time from %s", (answer) => {
    expect(refineTime(first("tomorrow"), answer, clock)).toBeUndefined();
  });

  it("keeps the meaning of tomorrow when the answer comes after midnight", () => {
    const asked = first("tomorrow", { ...clock, sentAt: "2031-03-05T23:59:00+08:00" });
    const refined = refineTime(asked, "3pm", { ...clock, sentAt: "2031-03-06T00:01:00+08:00" });
    expect(summary(resolveTime(refined))).toBe("03-06 15:00");
  });
});
