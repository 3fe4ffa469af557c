import { months } from "../en/words.ts";
import { pattern, re } from "../text/pattern.ts";

const DAY = re`\d\d?(?:st|nd|rd|th)?`;
const NO_CLOCK = re`(?![\w-]|[:.]\d| ?[ap]\.?m\b)`;

const AFTER_MONTH = re`(?<=\b${months.source}\.? ${DAY}-)(?=${DAY}${NO_CLOCK})`;
const BEFORE_MONTH = re`(?<=(?<![\w:.-])${DAY}-)(?=${DAY} (?:of )?${months.source}\b)`;
const IN_CHINESE = re`(?<=(?:月\d\d?|\d[日号])-)(?=(?:\d\d?月)?\d\d?[日号])`;
const DASH_BETWEEN_DATES = pattern(`-(?:${AFTER_MONTH}|${BEFORE_MONTH}|${IN_CHINESE})`, "g");

/** The dash in "March 10-12" could join a year or an hour to the date, so it is written as the arrow of a range. */
export const withDateRanges = (text: string): string => text.replace(DASH_BETWEEN_DATES, "→");
