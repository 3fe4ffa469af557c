import { civil, DAY, dayOfWall, HOUR, secondsOfWall, weekdayOf } from "./calendar.ts";
import { lacksSingleDay, moveDay } from "./days.ts";
import { daysOf, type Frame, firstDayFor, type Reading, type TimeProblem } from "./frame.ts";
import { hourReadings, inPeriod, readingsNear } from "./hours.ts";
import { isExact, isShift, namesDay, type Parts, repeatsWithinDay } from "./parts.ts";
import { patternOf } from "./recurrence.ts";
import { recurringReading, ruleFor } from "./recurring.ts";
import { instantsAt, wallAt } from "./zone.ts";

function secondsOf(parts: Parts, { baseWall }: Frame): number[] | TimeProblem {
  const base = baseWall === undefined ? undefined : secondsOfWall(baseWall);
  if (parts.hour === undefined) {
    if (base !== undefined && (!parts.period || inPeriod(base, parts.period))) return [base];
    return parts.period === "noon" ? [12 * HOUR] : "needs_hour";
  }
  const readings = hourReadings(parts);
  if (readings.length === 0) return "impossible";
  return base === undefined ? readings : readingsNear(readings, base);
}

/** "In two hours", "push it back a day", "every 20 minutes": counted from an instant, with no hour to read. */
function countedReading(parts: Parts, frame: Frame): Reading | TimeProblem | undefined {
  const { offset, repeat } = parts;
  const { zone, now, base } = frame;
  if (offset?.from === "base" && base === undefined) return "unclear";
  if (offset?.from === "stated" && !namesDay(parts)) {
    // "Ten minutes before" needs an hour to count from, and "the day after my exam at 10" a day.
    if (parts.hour === undefined || (!isExact(offset) && base === undefined)) return "unclear";
  }

  const moves = isShift(parts) && base !== undefined;
  let instants: number[] | undefined;
  if (offset && offset.from !== "stated" && (isExact(offset) || (moves && parts.hour === undefined && !parts.period))) {
    if (parts.hour !== undefined || (namesDay(parts) && parts.dayOffset !== 0)) return "unclear";
    const from = moves ? base : now;
    const wall = wallAt(from, zone);
    const moved = moveDay(dayOfWall(wall), offset) * DAY + secondsOfWall(wall);
    instants = (moved === wall ? [from] : instantsAt(moved, zone)).map((instant) => instant + offset.seconds);
  } else if (repeat && repeatsWithinDay(parts) && parts.hour === undefined && !namesDay(parts) && !parts.period) {
    instants = [now + repeat.interval * (repeat.frequency === "HOURLY" ? HOUR : 60)];
  }
  if (!instants) return undefined;
  if (!repeat) return { seconds: 0, instants };
  const wall = wallAt(instants[0] ?? now, zone);
  return {
    seconds: 0,
    instants,
    recurrence: ruleFor(patternOf(parts, repeat, dayOfWall(wall)) ?? repeat, parts, wall, zone),
  };
}

function sameAs(wall: number, parts: Parts): Parts {
  const [day, seconds] = [dayOfWall(wall), secondsOfWall(wall)];
  const open = lacksSingleDay(parts) && !parts.weekdays;
  return {
    ...(open && parts.weekOffset !== undefined && { weekdays: [weekdayOf(day)] }),
    ...(open && parts.monthOffset !== undefined && { dates: [civil(day).date] }),
    ...(parts.hour === undefined && { hour: Math.floor(seconds / HOUR), minute: Math.floor(seconds / 60) % 60 }),
    ...(parts.hour === undefined && { meridiem: "24h" }),
    ...parts,
  };
}

/** Every moment that the parts may mean, past ones included. */
export function readingsOf(stated: Parts, frame: Frame): Reading[] | TimeProblem {
  const parts = stated.same ? sameAs(frame.baseWall ?? frame.wall, stated) : stated;
  if (parts.unclear || parts.bound) return "unclear";
  const counted = countedReading(parts, frame);
  if (counted) return typeof counted === "string" ? counted : [counted];

  const times = secondsOf(parts, frame);
  if (typeof times === "string") {
    const days = parts.repeat ? [] : daysOf(parts, frame, frame.today);
    return typeof days === "string" ? days : times;
  }

  const readings: Reading[] = [];
  for (const seconds of times) {
    if (parts.repeat) {
      const reading = parts.offset?.from === "stated" ? "unclear" : recurringReading(parts, frame, seconds);
      if (typeof reading === "string") return reading;
      readings.push(reading);
      continue;
    }
    const days = daysOf(parts, frame, firstDayFor(seconds, frame));
    if (typeof days === "string") return days;
    const lead = parts.offset?.from === "stated" ? parts.offset.seconds : 0;
    for (const day of days) {
      readings.push({ seconds, instants: instantsAt(day * DAY + seconds, frame.zone).map((at) => at + lead) });
    }
  }
  return readings;
}
