import { lexicon, pattern, re } from "../text/pattern.ts";
import { needing, type Rule, rule } from "../text/scan.ts";
import { ALONE, CLOCK_START, clockOf } from "../time/numeric.ts";
import type { Piece } from "../time/parts.ts";
import { AT_BEFORE, COUNTED_AFTER, DAY_AFTER, OPENS_CLAUSE, rankBareHour } from "./bare-hours.ts";
import { englishNumber, WORD_HOUR, WORD_MINUTE, WORD_NUMBER } from "./numbers.ts";
import { GOES_ON, months, periods, TOMORROW, weekdays, wordBefore } from "./words.ts";

/** The last dot of "p.m." is left where it may end a sentence. */
const AM_OR_PM = re`\.? ?([ap])(?: ?\. ?m\b(?: ?\.(?= [a-z]|,|$))?| ?m(?![a-z]))`;
/** Captures the first letter of "pm", or else the lone letter of "5p". */
const MERIDIEM = re`(?:${AM_OR_PM}|([ap])(?![a-z\d]))`;
const OCLOCK = "(?: ?o ?'? ?clock| ?oclk)";
const HOUR = re`(?:\d\d?|${WORD_HOUR})`;
const SPELLED_CLOCK = `(${WORD_HOUR})(?:(?:-| )(${WORD_MINUTE}))?`;
const END_OF_DAY: Piece = { hour: 23, minute: 59, second: 59 };

const half = (letter: string | undefined): Piece => (letter ? { meridiem: letter === "a" ? "am" : "pm" } : {});

function wordClock(hour = "", minute?: string): Piece {
  if (hour === "noon") return { hour: 12, meridiem: "pm" };
  if (hour === "midnight") return { hour: 24 };
  return /^\d/.test(hour) ? clockOf(hour, minute) : { hour: englishNumber(hour), minute: englishNumber(minute) };
}

const LABEL_BEFORE = pattern(re`\b(?:flat|apt|apartment|unit|suite|room|seat|gate|size|row|no\.?) ?$|[a-z]$`);

/** "3:30pm", "five thirty p.m.", "5p". */
const withMeridiem = rule<Piece>(
  re`${CLOCK_START}(?:(\d\d?)(?:(?:[:.;]| ?)([0-5]\d)(?::(\d\d))?)?|\b${SPELLED_CLOCK}(?= ))${OCLOCK}?${MERIDIEM}`,
  ([, digits, minute, second, word, wordMinute, full, letter], near) => {
    const clock = digits ? clockOf(digits, minute, second) : wordClock(word, wordMinute);
    const piece = { ...clock, ...half(full ?? letter) };
    if (!letter) return piece;
    // "Flat 5a" and "720p" are no times, so one letter needs a cue.
    if (LABEL_BEFORE.test(near.before) || COUNTED_AFTER.test(near.after) || (clock.hour ?? 0) > 12) return undefined;
    const isCued = near.before === "" || DAY_AFTER.test(near.after) || rankBareHour("", near) === "sure";
    return isCued || (letter === "p" && !minute) ? piece : { ...piece, rank: "follower" };
  },
);

/** "at930". */
const gluedToAt = rule<Piece>(
  re`(?<=\bat)(\d\d?)(?::?([0-5]\d))?${MERIDIEM}?(?!\w)`,
  ([, hour = "", minute, full, letter]) => ({ ...clockOf(hour, minute), ...half(full ?? letter) }),
);

const oClock = rule(`${ALONE}(${HOUR})${OCLOCK}`, ([, hour]) => wordClock(hour));

const MINUTES_FROM = re`(?:a )?(half|quarter|\d\d?|${WORD_NUMBER})( min(?:ute)?s?)? (past|after|to|till?|before)`;
const RANGE_OR_THING_BEFORE = wordBefore("from|the|my");

/** "Ten past six", "quarter to 5 pm". */
const pastOrTo = rule<Piece>(
  re`${ALONE}${MINUTES_FROM} (${HOUR}|noon|midnight)${OCLOCK}?(?:${MERIDIEM}|(?![\w:]|\.\d))`,
  ([, amount = "", unit, way, hour, full, letter], { before, after }) => {
    const minutes = { half: 30, quarter: 15 }[amount] ?? englishNumber(amount);
    // "From 10 to 5" is a range, and "move the 10 to 5" a move.
    const isCued = /^\d/.test(amount) ? AT_BEFORE.test(before) || way === "past" : !RANGE_OR_THING_BEFORE.test(before);
    const isCustomary = way === "past" || (minutes % 5 === 0 && minutes <= 25);
    if ((!full && COUNTED_AFTER.test(after)) || !(unit || (isCued && isCustomary))) return undefined;
    const minute = way === "past" || way === "after" ? minutes : -minutes;
    return { ...wordClock(hour), minute, ...half(full ?? letter) };
  },
);

/** "Half seven" is half past, as in Britain. */
const halfHour = rule<Piece>(re`\bhalf (${HOUR})(?:${MERIDIEM}|\b)`, ([, hour, full, letter], { after }) =>
  !full && COUNTED_AFTER.test(after) ? undefined : { ...wordClock(hour), minute: 30, ...half(full ?? letter) },
);

/** "18h30", which with no "at" or day before it may be a length. */
const withH = rule<Piece>(re`${ALONE}(\d\d?)h([0-5]\d)?\b`, ([, hour = "", minute], { before }) => ({
  ...clockOf(hour, minute),
  meridiem: "24h",
  ...(!AT_BEFORE.test(before) && { rank: "follower" }),
}));

const NO_DATE = re`(?!\d\d ?(?:st|nd|rd|th|${months.source}))`;
const MILITARY = re` ?(?:hrs|hours)(?<=\d{4} ?\w{3,5})`;
const BARE_DIGITS = re`(\d\d?)(?:(?:\.| ${NO_DATE})?([0-5]\d))?(${MILITARY})?`;
const YEAR_CUE_BEFORE = wordBefore("from|by|before|after|until|around");

/** "At 7", "tmrw 930", "five thirty", "0745 hrs". */
const bare = rule<Piece>(
  re`${ALONE}(?:${BARE_DIGITS}|${SPELLED_CLOCK})(?:-?ish)?(?![\w/']|[:.,]\d|-[a-z])`,
  ([written = "", digits, minute, military, word, wordMinute], near) => {
    const rank = military ? "sure" : rankBareHour(written, near);
    if (!rank || (/^(?:19|20)\d\d$/.test(written) && YEAR_CUE_BEFORE.test(near.before))) return undefined;
    const clock = digits ? clockOf(digits, minute) : wordClock(word, wordMinute);
    // Three or four digits are a year or an id more often than a time, unless they fall on five minutes.
    const isUnlikely = (clock.hour ?? 0) > 24 || (/^\d{3,4}$/.test(written) && Number(minute) % 5 !== 0);
    if (isUnlikely && !AT_BEFORE.test(near.before)) return undefined;
    return { ...clock, ...(military && { meridiem: "24h" }), ...(rank === "follower" && { rank }) };
  },
);

const noonOrMidnight = rule(
  re`\b(?:(?:12(?::00)?|twelve)${OCLOCK}? ?)?(?:(noon|mid(?:-| ?)day)|mid(?:-| ?)ni(?:ght|te))\b`,
  ([, noon]) => wordClock(noon ? "noon" : "midnight"),
);

const endOfDay = rule(
  re`\b(?:the )?end of(?: (?:the )?day\b|(?= (?:today|${TOMORROW}|(?:this |next )?${weekdays.source})\b))`,
  () => END_OF_DAY,
);

/** The end of the working day is another hour in every office. */
const closeOfBusiness = rule<Piece>(re`\b(?:eod|close of (?:business|play))\b`, () => ({ unclear: true }));

const DETERMINER_BEFORE = wordBefore("my|the|to");
const HOUR_AFTER = pattern(re`^ (?:at )?\d`);

/** "In the morning", "my evening". With no cue, as in "good morning", it counts only after a day or an hour. */
const partOfDay = rule<Piece>(
  re`\b(?:(in the|at|(?<=to )the) )?(?:(?:early|late) )?(${periods.source})\b`,
  ([, lead, word], { before, after }) => {
    const period = periods.get(word);
    const isCued =
      lead ||
      (DETERMINER_BEFORE.test(before) && word !== "eve") ||
      (OPENS_CLAUSE.test(before) && HOUR_AFTER.test(after));
    return isCued ? { period } : { period, rank: "follower" };
  },
);

const routines = lexicon<Piece>([
  ["first thing", { period: "morning" }],
  ["after lunch", { period: "afternoon" }],
  ["after (?:work|dinner)|before bed", { period: "evening" }],
]);
const routine = rule<Piece>(re`\b${routines.source}\b`, ([words]) => ({ ...routines.get(words), rank: "follower" }));

/** "Friday pm". */
const loneMeridiem = rule<Piece>(re`(?<![\w.'])(?:in the )?([ap])\.?m\b`, ([, letter], { after }) =>
  GOES_ON.test(after) || /^\s+\d/.test(after)
    ? { period: letter === "a" ? "morning" : "afternoon", rank: "follower" }
    : undefined,
);

/** Longer runs of digits, and those after a single letter, are ids. */
const SHORT_NUMBER = re`(?<!\d|\b[a-z])\d{1,4}(?!\d)`;

export const clockRules: Rule<Piece>[] = [
  ...needing(`${SHORT_NUMBER}|${WORD_HOUR}`, [withMeridiem, gluedToAt, oClock, halfHour, withH, bare]),
  pastOrTo,
  ...needing("noon|mid|end|eod|close", [noonOrMidnight, endOfDay, closeOfBusiness]),
  partOfDay,
  routine,
  loneMeridiem,
];
