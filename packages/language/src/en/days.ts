import { anyOf, lexicon, pattern, re } from "../text/pattern.ts";
import { type Around, type Rule, rule } from "../text/scan.ts";
import { WEEKEND } from "../time/calendar.ts";
import { offsetByDays } from "../time/duration.ts";
import type { Piece } from "../time/parts.ts";
import {
  GOES_ON,
  HOUR_BEFORE,
  months,
  periods,
  steps,
  TIME_AFTER,
  TOMORROW,
  TONIGHT,
  weekdays,
  wordBefore,
} from "./words.ts";

/** Which Friday "next", "this" or "last" picks. */
export function towards(step: string | undefined): Piece {
  const count = steps.get(step);
  if (count === 2) return { weekOffset: 2 };
  if (count === 0) return { direction: "coming" };
  if (count === -1 && !step?.endsWith("past")) return { weekOffset: -1 };
  return count ? { direction: count > 0 ? "next" : "previous" } : {};
}

const nearDays = lexicon<Piece>([
  [`(?:the )?day after (?:${TOMORROW}|next)|overmorrow`, { dayOffset: 2 }],
  ["(?:the )?day before yesterday", { dayOffset: -2 }],
  [TOMORROW, { dayOffset: 1 }],
  ["(?:later )?(?:today|2day|tdy|toady)", { dayOffset: 0 }],
  ["yesterday", { dayOffset: -1 }],
  [`(?:later )?${TONIGHT}`, { dayOffset: 0, period: "night" }],
]);

/** It may run on into a possessive or an hour: "tomorrows", "tmr9am". */
const nearDay = rule(re`\b${nearDays.source}(?=s?\b|\d)`, ([words]) => nearDays.get(words));

/** Elsewhere "tom" is a name. */
const clippedTomorrow = rule<Piece>(re`(?:\btm|(?<=^|\bme )tom)(?= (?:at\b|@|\d))`, () => ({ dayOffset: 1 }));

const thisEvening = rule<Piece>(re`\b(?:later )?(this|last) (${periods.source})(?=s?\b)`, ([, step, word]) => ({
  dayOffset: steps.get(step),
  period: periods.get(word),
}));

const NOTHING_TO_COUNT_FROM = pattern(`^ ?${anyOf`$, [,.!?], at\b, instead, please`}`);

/** "The day after Easter" counts from a day that is stated, and "the next day" from one that exists. */
const adjacentDay = rule(re`\b(?:the )?(?:(?:next|following) day|day (after|before))\b`, ([, way], { after }) => {
  const days = way === "before" ? -1 : 1;
  if (way && !NOTHING_TO_COUNT_FROM.test(after)) return offsetByDays(days, "stated");
  return offsetByDays(days, way === "before" ? "base" : "base_or_now");
});

const DATE_AFTER = pattern(re`^\d|^ (?:the \d|next\b|${months.source})`);
const DAY_CUE_BEFORE = pattern(re`(?:\b(?:on|by|for|to|until|till|from|me|it|noon|week|or|and)|\d ?[ap]?m?|^) ?,? ?$`);

/** Some abbreviations are words too: "I sat down", "sun cream", "c'mon". */
function isWeekday(word: string, { before, after }: Around): boolean {
  if (word !== "sat" && word !== "sun") return word !== "mon" || !before.endsWith("'");
  if (TIME_AFTER.test(after) || DATE_AFTER.test(after) || HOUR_BEFORE.test(before)) return true;
  return DAY_CUE_BEFORE.test(before) && GOES_ON.test(after);
}

/** Besides a word's end, an hour ("fri3pm") or a possessive with no apostrophe ("fridays meeting"). */
const WEEKDAY_END = re`(?:\b|(?=\d|s (?!at\b)[a-z]))`;
const ABBREVIATION_DOT = re`(?:(?<!day)\.(?= \d))?`;

/** "Next Friday", and "Friday week", which is a week after Friday. */
const weekday = rule<Piece>(
  re`\b(?:(${steps.source}) )?(${weekdays.source})${WEEKDAY_END}(?:( after next)|( week\b))?${ABBREVIATION_DOT}`,
  ([, step, word = "", afterNext, weekLater], near) => {
    if (!step && !isWeekday(word, near)) return undefined;
    return {
      weekdays: [weekdays.get(word) ?? 0],
      ...towards(step),
      ...(weekLater && offsetByDays(7, "stated")),
      ...(afterNext && { unclear: true }),
    };
  },
);

const OF_BEFORE = wordBefore("of");

/** "Next week", "the month after next", "this weekend". */
const stretch = rule<Piece>(
  re`\b(?:(${steps.source})|the) (?:(week ?end|wknd)|(week|wk)|(month)|year)( after next)?(?=s?\b)`,
  ([, step, weekend, week, month, afterNext], { before }) => {
    const count = afterNext ? 2 : steps.get(step);
    if (weekend) return { weekdays: WEEKEND, ...(count ? { weekOffset: count } : {}) };
    // In "the 5th of the month" it adds nothing, but belongs to the expression.
    if (count === undefined) return month && OF_BEFORE.test(before) ? { rank: "follower" } : undefined;
    return week ? { weekOffset: count } : month ? { monthOffset: count } : { yearOffset: count };
  },
);

const PART_OF_WEEK = "(?:the )?(?:end|middle|start|beginning) of (?:the |this |next )?week";
const vagueDay = rule<Piece>(re`\b(?:${PART_OF_WEEK}|(?:mid|early|late)(?:-| )${months.source}|eow)\b`, () => ({
  unclear: true,
}));

const sameTime = rule<Piece>(
  re`\b(?:the )?(?:same (?:time|day)(?: and time)?|this time(?= (?:next|${TOMORROW})))\b`,
  () => ({ same: true }),
);

export const dayRules: Rule<Piece>[] = [
  nearDay,
  adjacentDay,
  clippedTomorrow,
  thisEvening,
  weekday,
  stretch,
  vagueDay,
  sameTime,
];
