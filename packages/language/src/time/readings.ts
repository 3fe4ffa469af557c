import { civil, DAY, dayOfWall, formatWall, HOUR, secondsOfWall, weekdayOf } from "./calendar.ts";
import { dayReadings, lacksSingleDay, moveDay } from "./days.ts";
import { hourReadings, inPeriod, readingsNear } from "./hours.ts";
import { isExact, isShift, namesDay, type Parts, repeatsWithinDay, type TimeMention } from "./parts.ts";
import { firstFiring, formatRule, type Pattern, patternOf } from "./recurrence.ts";
import { instantsAt, parseInstant, wallAt } from "./zone.ts";

export type TimeProblem =
  "needs_hour" | "needs_day" | "am_or_pm" | "ambiguous" | "clock_change" | "past" | "impossible" | "unclear";

/** What a mention is read against. `now` and `base` are instants; `wall` and `baseWall` are the same in `zone`. */
export interface Frame {
  zone: string;
  now: number;
  wall: number;
  today: number;
  /** Differs from `today` when the words name a zone on the other side of midnight. */
  usersToday: number;
  base?: number;
  baseWall?: number;
}

export interface Reading {
  /** The reading of the hour that this came from. */
  seconds: number;
  /** Two where a clock change skips or repeats the hour. */
  instants: number[];
  recurrence?: string;
}

export function frameOf({ clock, parts }: TimeMention, baseTime?: string): Frame {
  const zone = parts.zone ?? clock.timezone;
  const now = parseInstant(clock.sentAt);
  const wall = wallAt(now, zone);
  const base = baseTime === undefined ? undefined : parseInstant(baseTime);
  const baseWall = base === undefined ? undefined : wallAt(base, zone);
  return {
    zone,
    now,
    wall,
    today: dayOfWall(wall),
    usersToday: dayOfWall(wallAt(now, clock.timezone)),
    base,
    baseWall,
  };
}

/** The days that the parts name, before any offset counted from them. */
function namedDays(parts: Parts, frame: Frame, earliest: number): number[] | TimeProblem {
  const baseDay = frame.baseWall === undefined ? undefined : dayOfWall(frame.baseWall);
  if (!namesDay(parts)) {
    if (!parts.offset || parts.offset.from === "stated") return [baseDay ?? earliest];
    return [moveDay(isShift(parts) ? (baseDay ?? frame.today) : frame.today, parts.offset)];
  }
  if (lacksSingleDay(parts)) return "needs_day";
  const todays = parts.dayOffset === undefined ? [frame.today] : [frame.today, frame.usersToday];
  const days = todays.flatMap((today) => dayReadings(parts, today, earliest + today - frame.today));
  return days.length > 0 ? [...new Set(days)] : "impossible";
}

export function daysOf(parts: Parts, frame: Frame, earliest: number): number[] | TimeProblem {
  const { offset } = parts;
  const days = namedDays(parts, frame, earliest);
  return typeof days === "string" || offset?.from !== "stated" ? days : days.map((day) => moveDay(day, offset));
}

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

/** The first day on which this time of day is still to come. */
const firstDayFor = (seconds: number, { wall }: Frame): number => dayOfWall(wall - seconds) + 1;

function ruleFor(pattern: Pattern, { count, lastsDays }: Parts, wall: number, zone: string, extra: string[] = []) {
  const until = lastsDays && instantsAt(wall + Math.round(lastsDays * DAY), zone)[0] - 1;
  const ending = count ? [`COUNT=${count}`] : until ? [`UNTIL=${formatWall(until).replace(/[-:]/g, "")}Z`] : [];
  return formatRule(pattern, [...extra, ...ending]);
}

function recurringReading(parts: Parts, frame: Frame, seconds: number): Reading | TimeProblem {
  const { repeat, weekdays, dates, nth, month, ...rest } = parts;
  if (!repeat || parts.easter) return "unclear";
  if (parts.swappable) return "needs_day";
  // A night that runs past midnight fires on the day after the one named.
  const late = seconds >= DAY;
  if (late && (dates || nth)) return "unclear";
  const earliest = Math.max(firstDayFor(seconds, frame), weekdays ? -Infinity : frame.today - 1);

  // Whatever the pattern does not use says when it starts: "every day from Monday".
  const { frequency } = repeat;
  const unused: Parts = { ...rest };
  if (frequency !== "WEEKLY" && !nth) unused.weekdays = weekdays;
  if (frequency !== "YEARLY" && (frequency !== "MONTHLY" || month)) Object.assign(unused, { dates, month });
  let start: number | undefined;
  if (namesDay(unused) || unused.offset) {
    const stretch = unused.weekOffset !== undefined ? { weekdays: [0] } : { dates: [1] };
    const open = namesDay(unused) && lacksSingleDay(unused);
    if (open && !(weekdays ?? dates) && frequency !== "DAILY") return "needs_day";
    // "Every day this week" has an end as well as a start.
    if (open && (!parts.starts || unused.weekdays || unused.dates)) return "unclear";
    const days = namedDays(open ? { ...unused, ...stretch } : unused, frame, earliest);
    if (typeof days === "string") return days;
    if (days.length > 1) return "needs_day";
    start = days[0];
  }

  const baseDay = frame.baseWall === undefined ? undefined : dayOfWall(frame.baseWall);
  const pattern = patternOf(parts, repeat, start ?? baseDay);
  if (!pattern) return "needs_day";
  const day = firstFiring(pattern, Math.max(earliest, start ?? earliest));
  if (day === undefined) return "impossible";
  if (late) pattern.weekdays &&= pattern.weekdays.map((weekday) => (weekday + 1) % 7);

  const wall = day * DAY + seconds;
  const [first] = instantsAt(wall, frame.zone);
  // A first firing pushed out of a skipped hour must not set the hour of all the others.
  const clock = secondsOfWall(wall);
  const skipped = wallAt(first, frame.zone) !== wall && !repeatsWithinDay(parts);
  const pinned = skipped ? [`BYHOUR=${Math.floor(clock / HOUR)}`, `BYMINUTE=${Math.floor(clock / 60) % 60}`] : [];
  return { seconds, instants: [first], recurrence: ruleFor(pattern, parts, wall, frame.zone, pinned) };
}

/** "In two hours", "push it back a day", "every 20 minutes": counted from an instant, with no hour to read. */
function countedReading(parts: Parts, frame: Frame): Reading | TimeProblem | undefined {
  const { offset, repeat } = parts;
  const { zone, now, base } = frame;
  if (offset?.from === "base" && base === undefined) return "unclear";
  if (offset?.from === "stated" && parts.hour === undefined && !namesDay(parts)) return "unclear";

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
