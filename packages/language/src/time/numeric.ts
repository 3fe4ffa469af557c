import { hasChinese } from "../text/detect.ts";
import { pattern, re } from "../text/pattern.ts";
import { type Around, needing, type Rule, rule } from "../text/scan.ts";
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

/** Node 20 cannot format a time in a bare offset, so each needs a named zone that keeps it all year. */
const PART_HOUR_ZONES: Record<string, string> = {
  "-9:30": "Pacific/Marquesas",
  "+3:30": "Asia/Tehran",
  "+4:30": "Asia/Kabul",
  "+5:30": "Asia/Kolkata",
  "+5:45": "Asia/Kathmandu",
  "+6:30": "Asia/Yangon",
  "+8:45": "Australia/Eucla",
  "+9:30": "Australia/Darwin",
};

function zoneAt(sign = "+", written = "0", minutes = "00"): Piece {
  const hours = Number(written);
  // Etc/GMT zones have the opposite sign.
  const wholeHours = hours === 0 ? "UTC" : `Etc/GMT${sign === "+" ? "-" : "+"}${hours}`;
  const zone = minutes === "00" ? wholeHours : PART_HOUR_ZONES[`${sign}${hours}:${minutes}`];
  return zone && isZone(zone) ? { zone } : { unclear: true };
}

/** Chinese always puts the month first. In English, either order is common. */
function monthAndDate(first: number, second: number, { before, after }: Around): Piece | undefined {
  if (!first || !second || Math.min(first, second) > 12 || Math.max(first, second) > 31) return undefined;
  if (first > 12) return { month: second, dates: [first] };
  const swappable = second <= 12 && first !== second && !hasChinese(before + after);
  return { month: first, dates: [second], ...(swappable && { swappable }) };
}

/** A space may part the fields only where they are padded, and no clock time follows. */
const ISO_DATE = re`((?:19|2\d)\d\d)([-/.]|\s(?=[01]\d\s[0-3]\d(?!:)))(\d\d?)\2(\d\d?)`;
const ISO_TIME = re`t(\d\d):(\d\d)(?::(\d\d)(?:\.\d{1,9})?)?`;
const ISO_OFFSET = re`(z)|([+-])(\d\d):?(\d\d)`;

/** "2031/3/5", "2031-03-05T14:00:00Z". */
const yearFirst = rule<Piece>(
  re`(?<![\w#])${ISO_DATE}(?:${ISO_TIME}(?:${ISO_OFFSET})?)?(?!\w)`,
  ([, year, , month, date, hour, minute, second, utc, sign, hours, minutes]) => ({
    year: Number(year),
    month: Number(month),
    dates: [Number(date)],
    ...(hour && { ...clockOf(hour, minute, second), meridiem: "24h" }),
    ...((utc ?? sign) && zoneAt(sign, hours, minutes)),
  }),
);

const TWO_FIELDS = re`${ALONE}(\d\d?)([-/.])(\d\d?)`;

/** "30.03.2031", "3/30/31". In Chinese a short year comes first. */
const threeFields = rule<Piece>(
  re`${TWO_FIELDS}\2((?:19|2\d)?\d\d)(?!\w|[-/.:]\d)`,
  ([, first, , second, third = ""], near) => {
    if (third.length === 2 && hasChinese(near.before + near.after)) {
      return { year: fullYear(Number(first)), month: Number(second), dates: [Number(third)] };
    }
    const date = monthAndDate(Number(first), Number(second), near);
    return date && { ...date, year: fullYear(Number(third)) };
  },
);

const MEASURE_AFTER = pattern(re`^ ?(?:of|an?|cups?|inch|tsp|tbsp|lbs?|kg|miles?|hours?|hrs?|off|price|stars?)\b`);
const CHINESE_PERIOD_AFTER = /^\s?(?:[上中下]午|[早晚]上?|凌晨)/;
const MERIDIEM_AFTER = /^\s?[ap]\.?m\b/;
const ON_BEFORE = pattern(re`\bon $`);

/** "3/25" is a date unless it is a fraction. "3.25" and "3-25" are one only with a cue. */
const twoFields = rule(re`${TWO_FIELDS}(?![\w%]|[-/.:]\d)([号日])?`, ([all, first, mark, second, suffix], near) => {
  const { before, after } = near;
  const isDate =
    mark === "/"
      ? all !== "24/7" && !MEASURE_AFTER.test(after)
      : suffix || CHINESE_PERIOD_AFTER.test(after) || (ON_BEFORE.test(before) && !MERIDIEM_AFTER.test(after));
  return isDate ? monthAndDate(Number(first), Number(second), near) : undefined;
});

const withColon = rule(
  re`${CLOCK_START}(\d\d?) ?: ?(\d\d)(?::(\d\d))?(?![\d:])(?: ?(?:hrs|h|ish)\b)?`,
  ([, hour = "", minute, second]) => clockOf(hour, minute, second),
);

/** "UTC", "GMT+5:30". */
const utcOffset = rule(
  re`(?<![a-z])(?:utc|gmt)(?: ?([+-]) ?(\d\d?)(?::?(\d\d))?)?(?![a-z])`,
  ([, sign, hours, minutes]) => zoneAt(sign, hours, minutes),
);

export const numericRules: Rule<Piece>[] = [
  ...needing(re`\d(?:[-/.\s]| ?: ?)\d`, [yearFirst, threeFields, twoFields, withColon]),
  utcOffset,
];
