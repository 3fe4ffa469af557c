import { anyOf, pattern, re } from "../text/pattern.ts";
import { needing, type Rule, rule } from "../text/scan.ts";
import { fullYear } from "../time/calendar.ts";
import { ALONE } from "../time/numeric.ts";
import type { Piece } from "../time/parts.ts";
import { englishNumber, ORDINAL, WORD_NUMBER, WORD_ORDINAL } from "./numbers.ts";
import { GOES_ON, HOUR_BEFORE, months, steps, TIME_AFTER, weekdays, wordAfter, wordBefore } from "./words.ts";

const NO_CLOCK = re`(?!\w|[:.]\d| ?(?:[ap]\.?m|o'?clock)\b)`;
const DIGIT_DATE = re`(?:3[01]|[0-2]?\d)`;
const DATE = `(?:${DIGIT_DATE}(?: ?(?:st|nd|rd|th))?|${WORD_ORDINAL}|${WORD_NUMBER})`;

const DIGIT_YEAR = re`(?:19|20)\d\d`;
const WORD_YEAR = `(?:(?:nineteen|twenty) ${WORD_NUMBER}|two thousand(?:(?: and)? ${WORD_NUMBER})?)`;
const LONG_YEAR = `(?:,? ?|[-/.]| of | in )(${DIGIT_YEAR}|${WORD_YEAR})${NO_CLOCK}`;
/** Two digits need a mark, or to be too large for an hour: "March 5 10" is at ten. */
const SHORT_YEAR = re`(?:[-/]|,? ?'| of |,? (?=[3-9]|2[5-9]))(\d\d)${NO_CLOCK}(?! (?:min|hour|day))`;
/** Optional. Captures a long year, and then a short one. */
export const YEAR = `(?:${LONG_YEAR}|${SHORT_YEAR})?`;

export function yearOf(written: string | undefined): Piece {
  if (!written) return {};
  const [, century, rest] = /^(nineteen|twenty)\s+(.+)/.exec(written) ?? [];
  return { year: fullYear(century ? englishNumber(century) * 100 + englishNumber(rest) : englishNumber(written)) };
}

const dateOf = (written = ""): number => englishNumber(written.replace(/(?<=\d)\s*[a-z]+$/, ""));

function dateIn(month: string | undefined, date: string | undefined, year: string | undefined): Piece {
  return { month: months.get(month), dates: [dateOf(date)], ...yearOf(year) };
}

/** "The second Tuesday", "last Friday": one such weekday of a month. */
export const nthWeekday = (rank: string | undefined, word: string | undefined): Piece => ({
  nth: rank === "last" ? -1 : englishNumber(rank),
  weekdays: [weekdays.get(word) ?? 0],
});

const WHICH_MONTH = re`(?: (?:the )?month\b|(?= (?:${steps.source} |each |every )month\b| ${months.source}\b))`;

const edgeOfMonth = rule<Piece>(
  re`\b(?:the )?(?:(?:(end|last day)|start|beginning|first day) of${WHICH_MONTH}|(month(?:'s)?(?:-| )end|eom)\b)`,
  ([, end, monthEnd]) => ({ dates: [(end ?? monthEnd) ? -1 : 1] }),
);

const endOfYear = rule<Piece>(re`\b(?:the )?end of (?:the )?(?:year\b|(?=(?:this|next) year))`, () => ({
  month: 12,
  dates: [31],
}));

const IN_A_MONTH = re` (?:of|in) (?:the |this |next |each |every )?(?:month|${months.source})\b`;
const weekdayOfMonth = rule(re`\b(?:the )?(${ORDINAL}|last) (${weekdays.source})(?=${IN_A_MONTH})`, ([, rank, word]) =>
  nthWeekday(rank, word),
);

const SUBJECT_BEFORE = wordBefore("i|you|we|it");

/** "March 5th, 2031", but not "I may first call". */
const monthFirst = rule(
  re`\b(${months.source})\.?(?:[-/]| the | ?)(${DATE})${NO_CLOCK}${YEAR}`,
  ([, month, date = "", long, short], { before }) =>
    month === "may" && /^[a-z]/.test(date) && SUBJECT_BEFORE.test(before)
      ? undefined
      : dateIn(month, date, long ?? short),
);

const AT_BEFORE = wordBefore("at");
const DATE_AFTER = pattern(re`^ \d\d?(?:st|nd|rd|th)?\b(?!:)`);
const NOT_THE_MONTH_OF_MAY = wordAfter("be|have|not|i|road|rd|street|st|lane|avenue");

/** "The 5th of March", "15-Jan-2031". */
const dateFirst = rule(
  re`(?:\bthe )?${ALONE}(${DATE})(?:[-/.]| (?:day )?of | ?)(${months.source})(?![a-z])${YEAR}`,
  ([, date, month, long, short], { before, after }) => {
    // In "at 9 March 12" the first number is the hour.
    if (AT_BEFORE.test(before) && DATE_AFTER.test(after)) return undefined;
    return month === "may" && NOT_THE_MONTH_OF_MAY.test(after) ? undefined : dateIn(month, date, long ?? short);
  },
);

const DAY = `(${DIGIT_DATE})(?:st|nd|rd|th)?`;

/** The 12 of "March 10 until 12". After "to", a number that small may be an hour. */
const rangeEnd = rule(
  re`${ALONE}(?<=\b(${months.source})\.? ${DAY}(→| (?:to|until|till|through) ))${DAY}${NO_CLOCK}(?! ${months.source})`,
  ([, month, first, link, date]) =>
    Number(date) > Math.max(Number(first), link?.trim() === "to" ? 12 : 0) ? dateIn(month, date, undefined) : undefined,
);

/** The 10 of "10 to 12 March". */
const rangeStart = rule(
  re`(?:\bthe )?${ALONE}${DAY}(?=(?:→| to )(?:the )?${DAY} (?:of )?(${months.source})\b)`,
  ([, date, last, month], { before }) =>
    Number(date) < Number(last) && !AT_BEFORE.test(before) ? dateIn(month, date, undefined) : undefined,
);

const yearFirst = rule(
  re`\b(${DIGIT_YEAR})(?:[-/.]|,? )(${months.source})(?:[-/.]| )(${DATE})${NO_CLOCK}`,
  ([, year, month, date]) => dateIn(month, date, year),
);

const MONTH_CUE_BEFORE = wordBefore("in|of|every|from|starting");

/** Alone it needs a cue, since May, March and June are also a verb or a name. */
const monthAlone = rule<Piece>(
  re`\b(?:(${steps.source}) )?(${months.source})\b(?: (${DIGIT_YEAR})\b)?`,
  ([, step, month, year], { before, after }) => {
    const isCued = step || year || (MONTH_CUE_BEFORE.test(before) && (GOES_ON.test(after) || TIME_AFTER.test(after)));
    return isCued && !(month === "may" && step === "this") ? { month: months.get(month), ...yearOf(year) } : undefined;
  },
);

const RANKED_NOUN_AFTER =
  wordAfter(anyOf`one, floor, item, order, task, reminder, option, time, street, st, ave, avenue,
  line, row, page, try, attempt, place, grade, birthday, anniversary, meeting, of (?:them|those|all)`);
const DATE_CUE_BEFORE = wordBefore("on|by|for|to|until|till|from|before|after|starting|every|month");
const ON_BEFORE = wordBefore("on|arriving|leaving|returning|check(?:ing)? (?:in|out)");
const WEEKDAY_BEFORE = wordBefore(`${weekdays.source},?`);
const OF_AFTER = wordAfter("of");
/** Lists are short, so beyond this "the 12th" is more likely a date than a place in one. */
const LONGEST_LIST = 10;

/** "On the 3rd", "the 1st and 15th". */
const dateAlone = rule<Piece>(
  re`(?:\b(the) )?${ALONE}(${DIGIT_DATE}(?:st|nd|rd|th)|${WORD_ORDINAL})(?:(?:,| and| &) (?:the )?(${ORDINAL}))?(?: day)?\b`,
  ([, the, date = "", second], { before, after }) => {
    if (RANKED_NOUN_AFTER.test(after)) return undefined;
    const dates = [date, second].flatMap((each) => (each ? [dateOf(each)] : []));
    const inDigits = /^\d/.test(date);
    const isCued =
      (DATE_CUE_BEFORE.test(before) && GOES_ON.test(after)) ||
      (inDigits && ON_BEFORE.test(before)) ||
      WEEKDAY_BEFORE.test(before) ||
      (TIME_AFTER.test(after) && (inDigits || OF_AFTER.test(after)));
    if (isCued) return { dates };
    if (!inDigits) return undefined;
    const isLikely = the && dateOf(date) > LONGEST_LIST;
    const followsHour = HOUR_BEFORE.test(before);
    if (GOES_ON.test(after)) return { dates, rank: isLikely && !followsHour ? "spare" : "follower" };
    // In "3pm the 2nd call Sam" it may be the date, or the start of the subject.
    return the && followsHour ? { dates, rank: "follower", ...(!isLikely && { unclear: true }) } : undefined;
  },
);

/** "Friday 21", where the number is too large for an hour on the dial. */
const dateAfterWeekday = rule<Piece>(
  re`(?<=${weekdays.source},? )(?:the )?(1[3-9]|2\d|3[01])${NO_CLOCK}(?![-/]| ${months.source})`,
  ([, date], { after }) => (GOES_ON.test(after) ? { dates: [Number(date)] } : undefined),
);

export const dateRules: Rule<Piece>[] = [
  ...needing(re`\b(?:end|eom|of|in)\b`, [edgeOfMonth, endOfYear, weekdayOfMonth]),
  ...needing(months.source, [monthFirst, dateFirst, rangeStart, rangeEnd, yearFirst, monthAlone]),
  dateAlone,
  dateAfterWeekday,
];
