import { dayOfWall, mondayOf, weekdayFrom } from "./calendar.ts";
import { dayReadings, lacksSingleDay, moveDay } from "./days.ts";
import { DAY_FIELDS, isShift, namesDay, type Parts, type TimeMention } from "./parts.ts";
import { parseInstant, wallAt } from "./zone.ts";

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
export function namedDays(parts: Parts, frame: Frame, earliest: number): number[] | TimeProblem {
  const baseDay = frame.baseWall === undefined ? undefined : dayOfWall(frame.baseWall);
  if (!namesDay(parts)) {
    if (!parts.offset || parts.offset.from === "stated") return [baseDay ?? earliest];
    return [moveDay(isShift(parts) ? (baseDay ?? frame.today) : frame.today, parts.offset)];
  }
  if (lacksSingleDay(parts)) return "needs_day";
  const todays = parts.dayOffset === undefined ? [frame.today] : [frame.today, frame.usersToday];
  const days = todays.flatMap((today) => dayReadings(parts, today, earliest + today - frame.today));
  // Moving next week's task "to Friday" may mean that week's Friday or the coming one.
  const [weekday] = DAY_FIELDS.every((field) => field === "weekdays" || parts[field] === undefined)
    ? (parts.weekdays ?? [])
    : [];
  if (weekday !== undefined && baseDay !== undefined && mondayOf(baseDay) > frame.today)
    days.push(mondayOf(baseDay) + weekday);
  return days.length > 0 ? [...new Set(days)] : "impossible";
}

export function daysOf(parts: Parts, frame: Frame, earliest: number): number[] | TimeProblem {
  const { offset, weekdays, ...anchor } = parts;
  const days = namedDays(parts, frame, earliest);
  if (typeof days === "string" || offset?.from !== "stated") return days;
  // In "two months from today, on Tuesday" the weekday is that of the result, not of the day counted from.
  const anchors = days.length > 1 && namesDay(anchor) ? namedDays(anchor, frame, earliest) : days;
  const [weekday] = anchors === days ? [] : (weekdays ?? []);
  if (typeof anchors === "string") return anchors;
  const moved = anchors.map((day) => moveDay(day, offset));
  return weekday === undefined ? moved : [...new Set([...moved.map((day) => weekdayFrom(day - 3, weekday)), ...moved])];
}

/** The first day on which this time of day is still to come. */
export const firstDayFor = (seconds: number, { wall }: Frame): number => dayOfWall(wall - seconds) + 1;
