import { anyOf, lexicon, pattern, re } from "../text/pattern.ts";
import { type Rule, rule } from "../text/scan.ts";
import { englishNumber, ORDINAL, WORD_NUMBER } from "./numbers.ts";
import { wordAfter, wordBefore } from "./words.ts";

const JOINED = "(?:-| )";
const FROM_THE_END = `(${ORDINAL})${JOINED}(?:(?:to|from)${JOINED}(?:the )?)?(?:last|end|bottom)`;
const LAST_BUT_ONE = anyOf`next${JOINED}to${JOINED}last, penultimate, last but one, one before (?:the )?last`;

/** "The third from last", "the one before last". */
const fromTheEnd = rule(re`\b(?:the )?(?:${FROM_THE_END}|${LAST_BUT_ONE})(?: one)?\b`, ([, rank]) =>
  rank ? -englishNumber(rank) : -2,
);

const ends = lexicon([
  ["top|former", 1],
  ["last|final|bottom|latter", -1],
]);

const MONTH = re`(?:of )?(?:jan|feb|march|april|june|july|aug|sept|oct|nov|dec)\w*|of may`;
const NOT_IN_A_LIST = anyOf`name, time, floor, street, st, ave, avenue, class, thing, of all, hand, night, week, month,
  year, minute, (?:mon|tues|wednes|thurs|fri|satur|sun)day, ${MONTH}`;
const NO_RANK_AFTER = pattern(re`^(?: ${NOT_IN_A_LIST}\b|-)`);
const NO_RANK_BEFORE = wordBefore(re`an?|one|per|at|every|\d+`);
const MY_BEFORE = wordBefore("my");
const LISTED_THING_AFTER = wordAfter("order|task|item|option|reminder");
const LITTLE_BEFORE = pattern(re`^\W*(?:\w+ )?$|\band $`);
const NOTHING_AFTER = /^\W*(?:(?:please|pls)\W*)?$/;

/** "The second", "last one". With no "the" or "one" these are often adverbs or verbs: "first cancel it", "top up". */
const rank = rule(
  re`\b(the (?:very )?)?(${ORDINAL}|${ends.source})( one)?\b`,
  ([, the, word = "", one], { before, after }) => {
    if (!one && (NO_RANK_AFTER.test(after) || NO_RANK_BEFORE.test(before))) return undefined;
    const isMarked = the || one || /^\d/.test(word) || MY_BEFORE.test(before) || LISTED_THING_AFTER.test(after);
    const standsAlone = LITTLE_BEFORE.test(before) && NOTHING_AFTER.test(after);
    return isMarked || standsAlone ? (ends.get(word) ?? englishNumber(word)) : undefined;
  },
);

/** "Option two", "no. 3", "#3". In "no 3" the first word may be a refusal. */
const numbered = rule(
  re`(?:\b(?:number|option|no\.?|num) ?|(?<!\w)#)([1-9]\d?|${WORD_NUMBER})(?![\w-]|[.:]\d)`,
  ([all = "", number]) => (/^no\s/.test(all) ? undefined : englishNumber(number)),
);

export const englishOrdinals: Rule<number>[] = [fromTheEnd, rank, numbered];
