import { Temporal } from "temporal-polyfill";
import { daysOf } from "./days.ts";
import { isShorterThanADay, parseRule, type Rule } from "./rule.ts";

export interface Schedule {
  /** The first firing, whether or not the rule names it. */
  startsAt: Date;
  recurrence: string | null;
  timezone: string;
}

const MINUTE = 60_000;
const HOURS_TO_SEARCH = 1000;

export function inZone(time: Date | number | string, timezone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(new Date(time).getTime()).toZonedDateTimeISO(timezone);
}

/** The first firing later than `after`, however many were missed before it. */
export function nextFiring(schedule: Schedule, after: Date): Date | undefined {
  const [next] = firingsAfter(schedule, after);
  return next;
}

/** Each firing comes from the schedule and never from the one before, so one moved by a clock gap moves no other. */
export function* firingsAfter({ startsAt, recurrence, timezone }: Schedule, after: Date): Generator<Date> {
  if (startsAt > after) yield startsAt;
  if (!recurrence) return;

  const rule = parseRule(recurrence);
  const start = inZone(startsAt, timezone);
  const end = endOf(rule, timezone);
  let left = (rule.COUNT ?? Number.POSITIVE_INFINITY) - 1;
  // Missed firings use up a COUNT too, so a counted rule is walked from its start.
  let last = rule.COUNT ? startsAt.getTime() : Math.max(startsAt.getTime(), after.getTime());
  for (const time of isShorterThanADay(rule) ? byElapsedTime(rule, start, last) : byWallClock(rule, start, last)) {
    if (left === 0 || time > end) return;
    if (time <= last) continue;
    last = time;
    left -= 1;
    if (time > after.getTime()) yield new Date(time);
  }
}

/** The last instant that UNTIL allows, in epoch milliseconds. */
export function endOf({ UNTIL }: Rule, timezone: string): number {
  if (!UNTIL) return Number.POSITIVE_INFINITY;
  if (UNTIL.endsWith("Z")) return Temporal.Instant.from(UNTIL).epochMilliseconds;
  const wallClock = Temporal.PlainDateTime.from(UNTIL.includes("T") ? UNTIL : `${UNTIL}T235959`);
  return wallClock.toZonedDateTime(timezone).epochMilliseconds;
}

/** A time that a clock change skips fires as much later as the gap is long; one that it repeats fires the first time. */
function* byWallClock(rule: Rule, start: Temporal.ZonedDateTime, from: number): Generator<number> {
  const ascending = (values: number[]) => values.toSorted((a, b) => a - b);
  const times = ascending(rule.BYHOUR ?? [start.hour]).flatMap((hour) =>
    ascending(rule.BYMINUTE ?? [start.minute]).map((minute) => ({ hour, minute, second: start.second })),
  );
  for (const day of daysOf(rule, start.toPlainDate(), inZone(from, start.timeZoneId).toPlainDate())) {
    for (const plainTime of times) {
      yield day.toZonedDateTime({ timeZone: start.timeZoneId, plainTime }).epochMilliseconds;
    }
  }
}

function* byElapsedTime(rule: Rule, start: Temporal.ZonedDateTime, from: number): Generator<number> {
  const step = rule.INTERVAL * (rule.FREQ === "HOURLY" ? 60 * MINUTE : MINUTE);
  const stepAfter = (time: number) => time + step - ((time - start.epochMilliseconds) % step);

  let time = stepAfter(from);
  for (let searched = 0; searched < HOURS_TO_SEARCH; searched += 1) {
    const { dayOfWeek, hour, minute, second } = inZone(time, start.timeZoneId);
    if ((rule.BYDAY?.some(({ day }) => day === dayOfWeek) ?? true) && (rule.BYHOUR?.includes(hour) ?? true)) {
      yield time;
      searched = 0;
      time += step;
    } else {
      const restOfHour = (60 - minute) * MINUTE - second * 1000;
      time = stepAfter(time + restOfHour - 1);
    }
  }
}
