import { englishLengths } from "../en/durations.ts";
import { fold } from "../text/fold.ts";
import { lexicon, pattern, re } from "../text/pattern.ts";
import { around } from "../text/scan.ts";
import type { Span } from "../text/span.ts";
import { inDays } from "../time/duration.ts";
import type { Duration } from "../time/parts.ts";
import { chineseLengths } from "../zh/durations.ts";
import { scanner } from "./scanner.ts";

/** The units in which a parameter may count time. In the singular, "month" and "year" name a place in the calendar. */
const units = lexicon([
  ["seconds|secs|秒", "seconds"],
  ["minutes|mins|分钟", "minutes"],
  ["hours|hrs|个?小时", "hours"],
  ["days|nights|天|晚", "days"],
  ["weeks|周|个?星期", "weeks"],
  ["months|个月", "months"],
  ["years", "years"],
]);
export type TimeUnit = NonNullable<ReturnType<typeof units.get>>;

const OPENING_UNIT = pattern(re`^ ?(${units.source})(?![a-z])`);
const SECONDS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400, weeks: 604_800 };
const OFFSET_BEFORE = /(?:\b(?:in|within|after|every)\s+|(?<![超不])过|每)$/;
const OFFSET_AFTER = /^(?:\s+(?:later|from now)\b|[以之]?[后内])/;

const findLengths = scanner(chineseLengths, englishLengths);

/** The unit that the text opens with. */
export const readTimeUnit = (text: string): TimeUnit | undefined => units.get(OPENING_UNIT.exec(fold(text))?.[1]);

/** Lengths of time. `isOffset` marks one that says how far off a time is: "in two weeks". */
export function readLengths(text: string): (Span & { length: Duration; isOffset: boolean })[] {
  return findLengths(text).map(({ start, end, value }) => {
    const { before, after } = around(fold(text), { start, end });
    return { start, end, length: value, isOffset: OFFSET_BEFORE.test(before) || OFFSET_AFTER.test(after) };
  });
}

/** NaN where there is no one answer, as for months in weeks. In days, a month counts as 30 and a year as 365. */
export function lengthIn(length: Duration, unit: TimeUnit): number {
  const { months, days, seconds } = length;
  if (unit === "months" || unit === "years") return days || seconds ? Number.NaN : months / (unit === "years" ? 12 : 1);
  if (unit === "days") return inDays(length);
  return months ? Number.NaN : (days * SECONDS.days + seconds) / SECONDS[unit];
}
