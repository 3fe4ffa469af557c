import { lexicon, pattern, re } from "../text/pattern.ts";
import { needing, type Rule, rule } from "../text/scan.ts";
import { WEEKEND, WORKING_DAYS, weekdaysListed } from "../time/calendar.ts";
import { addUnits, every, NO_TIME, repeatEvery } from "../time/duration.ts";
import type { Piece } from "../time/parts.ts";
import { nthWeekday } from "./dates.ts";
import { DURATION, englishDuration, units } from "./durations.ts";
import { englishNumber, ORDINAL, WORD_NUMBER } from "./numbers.ts";
import { GOES_ON, months, periods, weekdays, wordAfter, wordBefore } from "./words.ts";

const EVERY = "(?:every|evry|each)";
const THROUGH = "(?: ?- ?| (?:to|through|thru|till?) )";
const WEEKDAY = `${weekdays.source}s?`;
const WEEKDAY_LIST = re`${WEEKDAY}(?:(?:${THROUGH}|,? (?:and|&) | ?[,/&+] ?| )${WEEKDAY}){0,6}\b`;
const LIST_ITEM = pattern(re`(${THROUGH})?\b(${weekdays.source})s?\b`, "g");

const weekdaysIn = (list = "") => weekdaysListed(list.matchAll(LIST_ITEM), (word) => weekdays.get(word) ?? 0);
const weekly = (days: number[], interval = 1): Piece => ({ ...every("WEEKLY", interval), weekdays: days });

const HOUR_AFTER = pattern(re`^ (?:\d|around\b|noon\b)`);
const modifiesNoNoun = (after: string) => GOES_ON.test(after) || HOUR_AFTER.test(after);
const COUNT_BEFORE = pattern(re`(?:\d|${WORD_NUMBER}) $`);

/** "Every other Tuesday", "every mon and thu". */
const everyWeekday = rule(
  re`\b${EVERY} (?:(other|second|2nd|alternate) )?(${WEEKDAY_LIST})(?! of\b)`,
  ([, other, list]) => weekly(weekdaysIn(list), other ? 2 : 1),
);

const ON_BEFORE = wordBefore("on");
const FROM_AFTER = wordAfter("from|after|before|ago");
const MOVES = /\b(?:move|resched|change|push|shift)/;
const REPEATS = /\b(?:every|each|weekly)\b/;

/** "Mondays" and "mon-fri" repeat with no "every". "Monday to Thursday" may be a move. */
const listedWeekdays = rule<Piece>(re`\b${WEEKDAY_LIST}`, ([list = ""], { before, after }) => {
  const days = weekdaysIn(list);
  const isPlural = /days\b/.test(list) && (ON_BEFORE.test(before) || modifiesNoNoun(after) || days.length > 1);
  // "Two Mondays from now" counts them.
  if (isPlural && COUNT_BEFORE.test(before) && FROM_AFTER.test(after)) return { unclear: true };
  const isMove = /\bto\b/.test(list) && (days.length < WORKING_DAYS.length || MOVES.test(before));
  if (isPlural || (days.length >= 3 && !isMove)) return weekly(days);
  return days.length === 2 && !isMove && REPEATS.test(before + after) ? { weekdays: days } : undefined;
});

const ROUTINE_AFTER = pattern("^ (?:morning|evening|alarm|reminder)");

/** "Every weekday", "weekends", "weekday mornings", but not "3 business days". */
const partOfWeek = rule<Piece>(
  re`\b(?:(${EVERY}) )?(?:(week ?day|work ?day|(?:working|business) day)|(week ?night)|week ?end)(s)?\b(?: only)?`,
  ([, each, working, night, plural], { before, after }) => {
    const repeats = each || (!COUNT_BEFORE.test(before) && (plural || (working && ROUTINE_AFTER.test(after))));
    if (!repeats) return undefined;
    return { ...weekly((working ?? night) ? WORKING_DAYS : WEEKEND), ...(night && { period: "night" }) };
  },
);

/** "Every morning", "evenings at 7", but not "2 nights at 80 each". */
const everyPartOfDay = rule<Piece>(
  re`\b(?:${EVERY}(?: single)?( other)? (${periods.source})|(?:in the )?(${periods.source})s(?= at\b| \d))\b`,
  ([, other, word, plural], { before }) =>
    plural && COUNT_BEFORE.test(before)
      ? undefined
      : { ...every("DAILY", other ? 2 : 1), period: periods.get(word ?? plural) },
);

/** "Every 3 days". */
const everyLength = rule(re`\b(?:once )?${EVERY} (${DURATION})`, ([, phrase]) => repeatEvery(englishDuration(phrase)));

const NO_LETTER_OR_PLURAL = "(?<![^a-z][a-z]|y[a-z])";
const OF_AFTER = wordAfter("of");

/** "Every other week", "once a month". In "every 2nd day of the month" the ordinal is a date. */
const everyUnit = rule(
  re`\b(?:${EVERY}(?: single)?(?: (other|${ORDINAL}))?|once (?:an?|per|every)) ?(${units.source}|quarter)\b${NO_LETTER_OR_PLURAL}`,
  ([, rank, unit], { after }) => {
    if (rank && OF_AFTER.test(after)) return undefined;
    const interval = rank === "other" ? 2 : rank ? englishNumber(rank) : 1;
    return repeatEvery(addUnits(NO_TIME, interval, units.get(unit) ?? "quarter"));
  },
);

/** "Every first Monday". */
const everyNthWeekday = rule<Piece>(re`\b${EVERY} (${ORDINAL}|last) (${weekdays.source})\b`, ([, rank, word]) => ({
  ...every("MONTHLY"),
  ...nthWeekday(rank, word),
}));

const DAY_OF_YEAR = re`(?:(?:${ORDINAL}|\d\d?) (?:of )?)?(${months.source}|christmas)\b`;
const DAY_OF_MONTH = re`(?:${ORDINAL}|last day|end of|month(?:-| )end)\b`;

/** The "every" of "every June 3" and "every 15th". Other rules read the date. */
const everyDate = rule(re`\b${EVERY}(?= ${DAY_OF_YEAR}| ${DAY_OF_MONTH})`, ([, month]) =>
  every(month ? "YEARLY" : "MONTHLY"),
);

const adverbs = lexicon<Piece>([
  ["hourly", every("HOURLY")],
  ["daily|everyday", every("DAILY")],
  ["nightly", { ...every("DAILY"), period: "night" }],
  ["weekly", every("WEEKLY")],
  ["fortnightly", every("WEEKLY", 2)],
  ["monthly", every("MONTHLY")],
  ["quarterly", every("MONTHLY", 3)],
  ["yearly|annually", every("YEARLY")],
  // Either twice in the period or once in two.
  ["bi-?(?:weekly|monthly)", { unclear: true }],
]);

const SET_UP = "(?:set|create|add|schedule|make|need|want|run|do|start)(?: up| me)?(?: an?)?(?: new| recurring)?";
const REQUEST_BEFORE = pattern(re`(?:^|\bme|\b${SET_UP}|\d ?[ap]m) ?$`);

/** Before a noun it describes that noun: "send the weekly report". */
const adverb = rule(re`\b${adverbs.source}\b`, ([word], { before, after }) =>
  modifiesNoNoun(after) || REQUEST_BEFORE.test(before) || word === "everyday" ? adverbs.get(word) : undefined,
);

const PER_PERIOD = "(?:(?:an?|per|each|every) (?:hour|day|week|month|year)|daily|weekly)";

/** "3 times" ends a recurrence. "3 times a day" does not say at which hours. */
const times = rule<Piece>(
  re`\b(?:twice|(?:few|several|couple of) times|(\d\d?|${WORD_NUMBER}) ?(?:(times)|x))( ${PER_PERIOD})?\b`,
  ([, count, spelledOut, per]) => {
    if (per) return { unclear: true };
    return spelledOut ? { count: englishNumber(count) } : undefined;
  },
);

export const repeatRules: Rule<Piece>[] = [
  ...needing(`${EVERY}|once`, [everyWeekday, everyLength, everyUnit, everyNthWeekday, everyDate]),
  listedWeekdays,
  partOfWeek,
  everyPartOfDay,
  adverb,
  times,
];
