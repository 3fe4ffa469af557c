import { lexicon, re, sequence } from "../text/scan.ts";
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

export const TOMORROW =
  "(?:t[ou]m{1,2}[oa]?r{1,2}o?w|tomm?orr?o|tomorrwo|tomorrrow|tmo?rr?o?w?|tmw|tomo|tomoz|2m(?:orr?ow?|rw|oro))";
export const TONIGHT = "(?:toni(?:ght|te|gth|ht)|2ni(?:ght|te))";

/** Words that can follow a time, and so show that a number or an adverb does not belong to a noun. */
export const FUNCTION_WORD = re`(?:to|at|on|in|for|and|or|but|so|then|that|about|with|from|starting|until|till?|please|pls|plz|thanks|thx|instead|sharp|ok|okay|remind|reminder|i|if|is|not|this|next|every|each|daily|today|works|would|${TOMORROW}|${TONIGHT}|${weekdays.source})\b`;

/** At the start of the text that follows a match: the clause ends, or goes on with a function word. */
export const CLAUSE_GOES_ON = re`^(?: ?(?:$|[,.!?;)\n@-](?!\d)|[\u3400-\u9fff])| ${FUNCTION_WORD})`;
