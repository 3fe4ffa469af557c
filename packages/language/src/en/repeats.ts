import { lexicon, pattern, type Rule, re, rule } from "../text/scan.ts";
import { WEEKEND, WORKING_DAYS, weekdayRange } from "../time/calendar.ts";
import { addUnits, every, NO_TIME, repeatEvery } from "../time/duration.ts";
import type { Piece } from "../time/parts.ts";
import { DURATION, englishDuration, units } from "./durations.ts";
import { englishNumber, ORDINAL, WORD_NUMBER } from "./numbers.ts";
import { CLAUSE_GOES_ON, months, periods, weekdays } from "./words.ts";

const EVERY = "(?:every|evry|each)";
const THROUGH = "(?: ?- ?| (?:to|through|thru|till?) )";
const WEEKDAY = `${weekdays.source}s?`;
const WEEKDAY_LIST = re`${WEEKDAY}(?:(?:${THROUGH}|,? (?:and|&) | ?[,/&+] ?| )${WEEKDAY}){0,6}\b`;
const LIST_ITEM = pattern(re`(${THROUGH})?\b(${weekdays.source})s?\b`, "g");

function weekdaysIn(list = ""): number[] {
  const days: number[] = [];
  for (const [, through, word] of list.matchAll(LIST_ITEM)) {
    const day = weekdays.get(word) ?? 0;
    days.push(...(through ? weekdayRange(days.at(-1) ?? day, day) : [day]));
  }
  return [...new Set(days)];
}

const weekly = (days: number[], interval = 1): Piece => ({ ...every("WEEKLY", interval), weekdays: days });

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

const goesOn = pattern(re`${CLAUSE_GOES_ON}|^ (?:\d|around\b|noon\b)`);
const COUNT_BEFORE = pattern(re`(?:\d|${WORD_NUMBER}) $`);
const SETS_UP = pattern(
  re`(?:^|\bme|\b(?:set|create|add|schedule|make|need|want|run|do|start)(?: up| me)?(?: an?)?(?: new| recurring)?|\d ?[ap]m) ?$`,
);

export const repeatRules: Rule<Piece>[] = [
  rule(re`\b${EVERY} (?:(other|second|2nd|alternate) )?(${WEEKDAY_LIST})(?! of\b)`, ([, other, list]) =>
    weekly(weekdaysIn(list), other ? 2 : 1),
  ),
  rule(re`\b${WEEKDAY_LIST}`, ([list = ""], { before, after }) => {
    const days = weekdaysIn(list);
    const plural = /days\b/.test(list) && (/\bon\s+$/.test(before) || goesOn.test(after) || days.length > 1);
    const moved = /\bto\b/.test(list) && !(days.length >= 5 && !/\b(?:move|resched|change|push|shift)/.test(before));
    if (plural || (days.length >= 3 && !moved)) return weekly(days);
    return days.length === 2 && !moved && /\b(?:every|each|weekly)\b/.test(before + after)
      ? { weekdays: days }
      : undefined;
  }),
  rule(
    re`\b(?:(${EVERY}) )?(?:(week ?day|work ?day|(?:working|business) day)|(week ?night)|week ?end)(s)?\b(?: only)?`,
    ([, each, working, night, plural], { before, after }) => {
      if (COUNT_BEFORE.test(before) && !each) return undefined;
      if (!each && !plural && !(working && /^\s+(?:morning|evening|alarm|reminder)/.test(after))) return undefined;
      return { ...weekly((working ?? night) ? WORKING_DAYS : WEEKEND), ...(night && { period: "night" }) };
    },
  ),
  rule(
    re`\b(?:${EVERY}(?: single)?( other)? (${periods.source})|(?:in the )?(${periods.source})s(?= at\b| \d))\b`,
    ([, other, word, plural], { before }) =>
      plural && COUNT_BEFORE.test(before)
        ? undefined
        : { ...every("DAILY", other ? 2 : 1), period: periods.get(word ?? plural) },
  ),
  rule(re`\b(?:once )?${EVERY} (${DURATION})`, ([, phrase]) => repeatEvery(englishDuration(phrase))),
  rule(
    re`\b(?:${EVERY}(?: single)?(?: (other|${ORDINAL}))?|once (?:an?|per|every)) ?(${units.source}|quarter)\b(?<![^a-z][a-z]|y[a-z])`,
    ([, rank, unit], { after }) => {
      if (rank && /^\s+of\b/.test(after)) return undefined;
      const interval = rank === "other" ? 2 : rank ? englishNumber(rank) : 1;
      return repeatEvery(addUnits(NO_TIME, interval, units.get(unit) ?? "quarter"));
    },
  ),
  rule(re`\b${EVERY} (${ORDINAL}|last) (${weekdays.source})\b`, ([, rank, word]) => ({
    ...every("MONTHLY"),
    nth: rank === "last" ? -1 : englishNumber(rank),
    weekdays: [weekdays.get(word) ?? 0],
  })),
  rule(
    re`\b${EVERY}(?= (?:(?:${DURATION}|${ORDINAL}|\d\d?) (?:of )?)?(${months.source}|christmas)\b| (?:${ORDINAL}|last day|end of)\b| month(?:-| )end)`,
    ([, month]) => every(month ? "YEARLY" : "MONTHLY"),
  ),
  rule(re`\b${adverbs.source}\b`, ([word], { before, after }) =>
    // Before a noun it describes that noun: "send the weekly report".
    goesOn.test(after) || SETS_UP.test(before) || word === "everyday" ? adverbs.get(word) : undefined,
  ),
  rule(
    re`\b(?:twice|(?:\d\d?|${WORD_NUMBER}) ?(?:times|x))( (?:(?:an?|per|each|every) (?:hour|day|week|month|year)|daily|weekly))?\b`,
    ([all = "", per]) => {
      if (per) return { unclear: true };
      return all.endsWith("times") ? { count: englishNumber(all.replace(/\s*times$/, "")) } : undefined;
    },
  ),
];
