import { anyOf, lexicon, pattern, re, sequence } from "../text/pattern.ts";
import type { Period } from "../time/parts.ts";

export const weekdays = sequence(0, [
  "mon(?:day|dya|ady|dy)?",
  "tu(?:e?s(?:day|dya|ady|dy)|seday|eday|es?)|teusday",
  "we(?:d(?:ne?s|ens|nes?|s)|nd?e?s|dne)day|weds?",
  "th(?:u(?:rs?|sr?)(?:day|dya|dy)|rusday|urs?|u)",
  "fri(?:day|dya|ady|dy)?|firday",
  "sat(?:[ue]r?day|urdya|rday|urdy)?",
  "sun(?:day|dya|dy)?",
]);

export const months = sequence(1, [
  "jan(?:uary)?",
  "feb(?:r?uary)?",
  "mar(?:ch)?",
  "apr(?:il)?",
  "may",
  "june?",
  "july?",
  "aug(?:ust)?",
  "sep(?:tember|t)?",
  "oct(?:ober)?",
  "nov(?:ember)?",
  "dec(?:ember)?",
]);

export const periods = lexicon<Period>([
  ["morning|mornin|morn", "morning"],
  ["afternoon|aftn|arvo", "afternoon"],
  ["evening|evenin|eve", "evening"],
  ["night|nite", "night"],
  ["lunch ?time", "noon"],
]);

/** How many weeks, months or years away. */
export const steps = lexicon([
  ["next next", 2],
  ["next|nxt|(?:the )?following", 1],
  ["this coming|this|(?:the )?(?:up)?coming|the current", 0],
  ["last|(?:the )?previous|(?:this )?past", -1],
]);

export const TOMORROW = anyOf`t[ou]m{1,2}[oa]?r{1,2}o?w, tomm?orr?o, tomorrwo, tomorrrow, tmo?rr?o?w?, tmw, tomo, tomoz,
  2m(?:orr?ow?|rw|oro)`;
export const TONIGHT = anyOf`toni(?:ght|te|gth|ht), 2ni(?:ght|te)`;

/** Opens a correction. */
export const SECOND_THOUGHT = anyOf`no+, nope, sorry, actually, i meant?, wait, w?h?oops, erm?, um, hm+, scratch that,
  rather, better, (?:hang|hold)(?: on)?, correction, make (?:it|that), change that to`;
export const PAUSE = " ?(?:[,.(-]{1,3} ?)?";
/** All that stands between a time and its correction: ", no wait, ". */
export const CORRECTION = re`(?:${PAUSE}(?:oh |or )?${SECOND_THOUGHT}\b){1,4}${PAUSE}`;

/** Words that can follow a time, and so show that a number or an adverb does not belong to a noun. */
const FUNCTION_WORD = anyOf`to, at, on, in, for, and, or, but, so, then, that, about, with, from, starting, until, till?,
  please, pls, plz, thanks, thx, instead, sharp, ok, okay, remind, reminder, i, if, is, not, this, next, every, each, daily,
  today, works, would, ${TOMORROW}, ${TONIGHT}, ${weekdays.source}`;
const CLAUSE_END = anyOf`$, [,.!?;)\n@-](?!\d), [\u3400-\u9fff]`;

/** Tests the text after a match: the clause ends there, or goes on with a function word. */
export const GOES_ON = pattern(re`^(?: ?${CLAUSE_END}| ${FUNCTION_WORD}\b)`);

/** Tests the text after a day: an hour or a part of the day comes next. */
export const TIME_AFTER = pattern(
  `^,? ${anyOf`at\b, @, \d, of (?:the|this|next|last|each|every) month, ${periods.source}, noon, [上中下]午, [早晚], 凌晨`}`,
);

/** Tests the text before a match: an hour or a part of the day has just been given. */
export const HOUR_BEFORE = pattern(re`(?:\d|(?:\d ?|\b)[ap]\.?m\.?|\d[ap]|noon|clock|${periods.source}) \(?$`);

/** A pattern for the text before a match, which ends with one of these words. */
export const wordBefore = (words: string): RegExp => pattern(re`\b(?:${words}) $`);

/** A pattern for the text after a match, which starts with one of these words. */
export const wordAfter = (words: string): RegExp => pattern(re`^ (?:${words})\b`);
