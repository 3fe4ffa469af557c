import { hasChinese } from "../text/detect.ts";
import { type Around, pattern, type Rule, re, rule } from "../text/scan.ts";
import { fullYear } from "./calendar.ts";
import type { Piece } from "./parts.ts";
import { isZone } from "./zone.ts";

/** Not inside an id, a longer number or a price. */
export const ALONE = re`(?<![\w#$£€¥/]|\d[.:,]|[a-z]-)`;

/** A clock time may also run on from a word: "fri3pm". */
export const CLOCK_START = re`(?:${ALONE}|(?<=[a-z]{3}-?|\bat))`;

export function clockOf(hour: string, minute?: string, second?: string): Piece {
  return {
    hour: Number(hour),
    ...(minute && { minute: Number(minute) }),
    ...(second && { second: Number(second) }),
    ...(hour.startsWith("0") && { meridiem: "24h" }),
  };
}

/** Etc/GMT zones have the opposite sign. */
function fixedZone(sign: string, hours: number, minutes: number): string {
  if (hours === 0 && minutes === 0) return "UTC";
  if (minutes === 0) return `Etc/GMT${sign === "+" ? "-" : "+"}${hours}`;
  return `${sign}${String(hours).padStart(2, "0")}:${minutes}`;
}

function zoneAt(sign = "+", hours = "0", minutes = "0"): Piece {
  const zone = fixedZone(sign, Number(hours), Number(minutes));
  return isZone(zone) ? { zone } : { unclear: true };
}

/** Chinese always puts the month first. In English, either order is common. */
function monthAndDate(first: number, second: number, { before, after }: Around): Piece | undefined {
  if (!first || !second || Math.min(first, second) > 12 || Math.max(first, second) > 31) return undefined;
  if (first > 12) return { month: second, dates: [first] };
  const swappable = second <= 12 && first !== second && !hasChinese(before + after);
  return { month: first, dates: [second], ...(swappable && { swappable }) };
}

const FRACTION = pattern(re`^ ?(?:of|an?|cups?|inch|tsp|tbsp|lbs?|kg|miles?|hours?|hrs?|off|price|stars?)\b`);
const CHINESE_HOUR = /^\s?(?:[上中下]午|[早晚]上?|凌晨)/;
const DATE_CUE = pattern(re`\bon $`);

export const numericRules: Rule<Piece>[] = [
  rule(
    re`(?<![\w#])((?:19|2\d)\d\d)([-/.]|\s(?=[01]\d\s[0-3]\d(?!:)))(\d\d?)\2(\d\d?)(?:t(\d\d):(\d\d)(?::(\d\d)(?:\.\d{1,9})?)?(?:(z)|([+-])(\d\d):?(\d\d))?)?(?!\w)`,
    ([, year, , month, date, hour, minute, second, utc, sign, hours, minutes]) => ({
      year: Number(year),
      month: Number(month),
      dates: [Number(date)],
      ...(hour && { ...clockOf(hour, minute, second), meridiem: "24h" }),
      ...((utc ?? sign) && zoneAt(sign, hours, minutes)),
    }),
  ),
  rule(re`${ALONE}(\d\d?)([-/.])(\d\d?)\2((?:19|2\d)?\d\d)(?!\w|[-/.:]\d)`, ([, first, , second, third = ""], near) => {
    if (third.length === 2 && hasChinese(near.before + near.after)) {
      return { year: fullYear(Number(first)), month: Number(second), dates: [Number(third)] };
    }
    const date = monthAndDate(Number(first), Number(second), near);
    return date && { ...date, year: fullYear(Number(third)) };
  }),
  rule(re`${ALONE}(\d\d?)([-/.])(\d\d?)(?![\w%]|[-/.:]\d)([号日])?`, ([all, first, mark, second, suffix], near) => {
    const cued =
      suffix !== undefined ||
      CHINESE_HOUR.test(near.after) ||
      (DATE_CUE.test(near.before) && !/^\s?[ap]\.?m\b/.test(near.after));
    if (mark === "/" ? all === "24/7" || FRACTION.test(near.after) : !cued) return undefined;
    return monthAndDate(Number(first), Number(second), near);
  }),
  rule(
    re`${CLOCK_START}(\d\d?) ?: ?(\d\d)(?::(\d\d))?(?![\d:])(?: ?(?:hrs|h|ish)\b)?`,
    ([, hour = "", minute, second]) => clockOf(hour, minute, second),
  ),
  rule(re`(?<![a-z])(?:utc|gmt)(?: ?([+-]) ?(\d\d?)(?::?(\d\d))?)?(?![a-z])`, ([, sign, hours, minutes]) =>
    zoneAt(sign, hours, minutes),
  ),
];
