import { lexicon, pattern, re } from "../text/pattern.ts";
import { type Rule, rule } from "../text/scan.ts";
import { addUnits, NO_TIME, type Unit } from "../time/duration.ts";
import { ALONE } from "../time/numeric.ts";
import type { Duration } from "../time/parts.ts";
import { englishNumber, WORD_NUMBER } from "./numbers.ts";

export const units = lexicon<Unit>([
  ["seconds?|secs?|s", "second"],
  ["minutes?|minuets?|mintues?|mins?|mns?|m", "minute"],
  ["hours?|hrs?|h", "hour"],
  ["days?|d", "day"],
  ["weeks?|wks?|w", "week"],
  ["fortnights?", "fortnight"],
  ["months?|mths?|mos?", "month"],
  ["years?|yrs?", "year"],
]);

const fractions = lexicon([
  ["half an?|(?:a )?half|1/2(?: an?)?", 0.5],
  ["three quarters of an", 0.75],
  ["(?:a )?quarter(?: of)?(?: an)?", 0.25],
  ["(?:a )?couple(?: of)?", 2],
  ["(?:a )?few|several|some", Number.NaN],
  ["an?|another", 1],
]);

const HUNDREDS = `(?:a|${WORD_NUMBER}) hundred(?: and)?(?: ${WORD_NUMBER})?`;
/** Only digits take a unit of one letter, or "am" would be a minute. */
const AMOUNT = re`\d{1,5}(?:\.\d{1,2})?(?!/)|(?:${HUNDREDS}|${WORD_NUMBER}|${fractions.source})(?=(?:-| )[a-z]{2})`;
const HALF = " and a half";

/** One amount with its unit. `open` opens each group, so that one source serves both with and without captures. */
const term = (open: "(" | "(?:") =>
  `${open}${AMOUNT})${open}${HALF})?(?: more)?(?:-| ?)${open}${units.source})(?![a-z'])${open}${HALF}(?! h))?`;
const TERM = term("(?:");
const TERMS = pattern(term("("), "g");
const BARE_MINUTES = re`(?<=h|hr|hour|hours) ?[0-5]\d(?![\w:])`;

/** "2 days", "an hour and a half", "1h30", "1 hour and 20 minutes". Captures nothing. */
export const DURATION = `${TERM}(?:,?(?: and)? ?${TERM}){0,2}(?:${BARE_MINUTES})?`;

/** Undefined for a vague length. */
export function englishDuration(phrase = ""): Duration | undefined {
  let sum = NO_TIME;
  for (const [, amount, halfBefore, unit, halfAfter] of phrase.matchAll(TERMS)) {
    const value = (fractions.get(amount) ?? englishNumber(amount)) + (halfBefore || halfAfter ? 0.5 : 0);
    if (Number.isNaN(value)) return undefined;
    sum = addUnits(sum, value, units.get(unit) ?? "day");
  }
  return addUnits(sum, Number(/\d\d$/.exec(phrase)?.[0] ?? 0), "minute");
}

export const englishLengths: Rule<Duration>[] = [rule(`${ALONE}${DURATION}`, ([phrase]) => englishDuration(phrase))];
