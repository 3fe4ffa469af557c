import { lexicon, re } from "../text/pattern.ts";
import { rule } from "../text/scan.ts";
import { offsetByDays } from "../time/duration.ts";
import type { Piece } from "../time/parts.ts";
import { YEAR, yearOf } from "./dates.ts";
import { GOES_ON, steps, TIME_AFTER, wordBefore } from "./words.ts";

export const holidays = lexicon<Piece>([
  ["(?:christmas|xmas) eve", { month: 12, dates: [24] }],
  ["christmas|xmas", { month: 12, dates: [25] }],
  ["boxing day", { month: 12, dates: [26] }],
  ["new year'?s? eve|nye", { month: 12, dates: [31] }],
  ["new year'?s?", { month: 1, dates: [1] }],
  [re`(?:(?:saint|st\.?) )?valentine'?s?`, { month: 2, dates: [14] }],
  [re`(?:saint|st\.?) patrick'?s?`, { month: 3, dates: [17] }],
  ["april fool'?s?'?", { month: 4, dates: [1] }],
  ["earth day", { month: 4, dates: [22] }],
  ["halloween", { month: 10, dates: [31] }],
  ["easter monday", { easter: true, ...offsetByDays(1, "stated") }],
  ["easter(?: sunday)?", { easter: true }],
  ["good friday", { easter: true, ...offsetByDays(-2, "stated") }],
  // These fall on different days for different people.
  ["thanksgiving|black friday|payday|my birthday", { unclear: true }],
  ["(?:mother|father)'?s'? day|(?:labou?r|memorial|independence) day", { unclear: true }],
]);

const DAY_CUE_BEFORE = wordBefore("on|before|after|is|was|every");

export const holidayRule = rule<Piece>(
  re`\b(?:(?:the )?(${steps.source}) )?(${holidays.source})( day)?\b${YEAR}`,
  ([, step, name, day, year], { before, after }) => {
    // A holiday names a thing as often as a day: "buy Christmas presents".
    const isCued = step || before === "" || DAY_CUE_BEFORE.test(before);
    if (!(year || TIME_AFTER.test(after) || (isCued && (day || GOES_ON.test(after))))) return undefined;
    return { ...holidays.get(name), ...(steps.get(step) === -1 && { direction: "previous" }), ...yearOf(year) };
  },
);
