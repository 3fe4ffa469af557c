import { lexicon, re } from "../text/pattern.ts";
import { rule } from "../text/scan.ts";
import type { Piece } from "../time/parts.ts";
import { towards } from "./days.ts";
import { steps } from "./words.ts";

/** A pattern for the word with one slip after its first letter: a letter missed, added, mistyped or swapped. */
function misspelt(word: string): string {
  const slips = [...word].slice(1).flatMap((letter, index) => {
    const [head, tail] = [word.slice(0, index + 1), word.slice(index + 2)];
    return [`${head}(?:[a-z]${letter}|[a-z])?${tail}`, `${head}${tail.charAt(0)}${letter}${tail.slice(1)}`];
  });
  return [...slips, `${word}[a-rt-z]`].join("|");
}

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

const days = lexicon<Piece>([
  [misspelt("tomorrow"), { dayOffset: 1 }],
  [misspelt("tonight"), { dayOffset: 0, period: "night" }],
  ...WEEKDAYS.map((word, index): [string, Piece] => [misspelt(word), { weekdays: [index] }]),
]);

/** A day lost to a typo would leave its hour to be read as today's. */
export const typoRule = rule<Piece>(
  re`\b(?:(${steps.source}) )?(?!sundae|sundry|frida\b)(${days.source})\b`,
  ([, step, word]) => {
    const day = days.get(word);
    return day?.weekdays ? { ...day, ...towards(step) } : day;
  },
);
