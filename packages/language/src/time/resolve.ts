import { dayOfWall, formatDay, formatSeconds, HOUR, secondsOfWall } from "./calendar.ts";
import { daysOf, type Frame, frameOf, type Reading, type TimeProblem } from "./frame.ts";
import { customaryReading, hourReadings } from "./hours.ts";
import { isExact, type Parts, type TimeMention } from "./parts.ts";
import { readingsOf } from "./readings.ts";
import { formatInstant, wallAt } from "./zone.ts";

export interface Unresolved {
  ok: false;
  problem: TimeProblem;
  /** The readings to offer, in the format of the answer. */
  options: string[];
  /** For a bare hour, the reading that custom strongly favours. */
  likely?: string;
}

export type TimeResult = ({ ok: true; at: string } | Unresolved) & { timezone: string; recurrence?: string };
export type DateResult = { ok: true; date: string } | Unresolved;
export type ClockResult = { ok: true; time: string } | Unresolved;

const unresolved = (problem: TimeProblem, options: string[] = []): Unresolved => ({ ok: false, problem, options });

function likelyReading(readings: Reading[], { parts, stated }: TimeMention, frame: Frame): Reading | undefined {
  const seconds = customaryReading(hourReadings(parts), parts);
  const customary = readings.find((reading) => reading.seconds === seconds);
  if (stated.day || frame.base !== undefined || parts.leaning) return customary;
  // With no day, people mean the next time that the clock shows this hour, unless they would be asleep.
  const [soonest] = readings.toSorted((a, b) => (a.instants[0] ?? 0) - (b.instants[0] ?? 0));
  if (!soonest || soonest.seconds < 6 * HOUR || soonest.seconds >= 24 * HOUR) return customary;
  return !customary || customary === soonest ? soonest : undefined;
}

/**
 * The one future moment that a mention means, or why there is none. `base` is the time being changed: it supplies a
 * missing day or hour, is what a shift moves, and settles a bare hour close to it.
 */
export function resolveTime(mention: TimeMention, { base }: { base?: string } = {}): TimeResult {
  const frame = frameOf(mention, base);
  const timezone = frame.zone;
  const all = readingsOf(mention.parts, frame);
  if (typeof all === "string") return { ...unresolved(all), timezone };

  const format = ({ instants }: Reading) => instants.map((instant) => formatInstant(instant, timezone));
  const readings = all
    .map((reading) => ({ ...reading, instants: reading.instants.filter((instant) => instant > frame.now) }))
    .filter(({ instants }) => instants.length > 0);
  const [first] = readings;
  if (!first) return { ...unresolved(all[0]?.instants[0] === frame.now ? "needs_hour" : "past"), timezone };

  const options = readings.flatMap(format);
  const [at] = options;
  const hours = new Set(readings.map(({ seconds }) => seconds));
  const likely = hours.size > 1 && readings.length === hours.size ? likelyReading(readings, mention, frame) : undefined;
  const { recurrence } = likely ?? first;
  const setting = recurrence ? { timezone, recurrence } : { timezone };
  if (at && options.length === 1) return { ok: true, at, ...setting };
  if (readings.length === 1) return { ...unresolved("clock_change", options), ...setting };
  if (readings.length > hours.size) return { ...unresolved("ambiguous", options), ...setting };
  const choice = likely?.instants.length === 1 ? { likely: format(likely)[0] } : {};
  return { ...unresolved("am_or_pm", options), ...choice, ...setting };
}

/** The wall time of "in two hours", which names both a day and an hour by counting. */
function countedWall({ offset }: Parts, mention: TimeMention): number | undefined {
  if (!offset || offset.from === "stated" || !isExact(offset)) return undefined;
  const frame = frameOf(mention);
  const readings = readingsOf(mention.parts, frame);
  const instant = typeof readings === "string" ? undefined : readings[0]?.instants[0];
  return instant === undefined ? undefined : wallAt(instant, frame.zone);
}

/** The day that a mention names. It may be past; one that comes round again is today's or the next. */
export function resolveDate(mention: TimeMention): DateResult {
  const { parts, stated } = mention;
  if (parts.unclear || parts.offset?.from === "base") return unresolved("unclear");
  if (!stated.day || parts.repeat) return unresolved("needs_day");
  const frame = frameOf(mention);
  const wall = countedWall(parts, mention);
  const days = wall === undefined ? daysOf(parts, frame, frame.today) : [dayOfWall(wall)];
  if (typeof days === "string") return unresolved(days);
  const [date, ...others] = days.map(formatDay);
  if (!date) return unresolved("impossible");
  return others.length === 0 ? { ok: true, date } : unresolved("ambiguous", [date, ...others]);
}

/** The time of day that a mention names. */
export function resolveClock(mention: TimeMention): ClockResult {
  const { parts } = mention;
  if (parts.unclear) return unresolved("unclear");
  const wall = countedWall(parts, mention);
  if (wall !== undefined) return { ok: true, time: formatSeconds(secondsOfWall(wall)) };
  if (parts.hour === undefined)
    return parts.period === "noon" ? { ok: true, time: "12:00:00" } : unresolved("needs_hour");

  const format = (seconds: number) => formatSeconds(seconds + (parts.offset?.seconds ?? 0));
  const readings = hourReadings(parts);
  const [time, ...others] = readings.map(format);
  if (!time) return unresolved("impossible");
  if (others.length === 0) return { ok: true, time };
  const likely = customaryReading(readings, parts);
  return { ...unresolved("am_or_pm", [time, ...others]), ...(likely === undefined ? {} : { likely: format(likely) }) };
}
