import { anyOf, pattern, re } from "../text/pattern.ts";
import type { TimeGrammar } from "../time/grammar.ts";
import { clockRules } from "./clock.ts";
import { dateRules } from "./dates.ts";
import { dayRules } from "./days.ts";
import { holidayRule } from "./holidays.ts";
import { exception, leftover, unreadDay } from "./leftovers.ts";
import { offsetRules } from "./offsets.ts";
import { repeatRules } from "./repeats.ts";
import { typoRule } from "./typos.ts";
import { CORRECTION, PAUSE, wordBefore } from "./words.ts";
import { zoneRules } from "./zones.ts";

const GLUE_WORD = anyOf`at, on, in, of, by, from, around, about, like, say, sharp, sometime, starting, beginning,
  the, this`;

const OUTER_LEAD = anyOf`at, on, in, by, for, from, around, about, approx, like, say, exactly, sometime, starting,
  beginning, between, early`;
const INNER_LEAD = "(?:at|on|in|by|for|from|around|starting|between)(?: about| like| exactly| this| next)? ?";

export const englishTimes: TimeGrammar = {
  // Of two rules that take the same words the earlier wins, so "last Friday of the month" is a date.
  rules: [
    ...repeatRules,
    ...dateRules,
    ...dayRules,
    holidayRule,
    ...clockRules,
    ...offsetRules,
    ...zoneRules,
    typoRule,
  ],
  glue: pattern(re`^(?:'?s)? ?[,(-]? ?(?:${GLUE_WORD}\b ?){0,3}[@~]? ?$`),
  lead: pattern(re`(?:\b(?:${OUTER_LEAD} ){0,2}(?:${INNER_LEAD}|sometime |early )|[@~] ?)$`),
  tail: pattern(re`^ (?:sharp|on the dot|or so|onwards?)\b`),
  target: pattern(re`(?:\b(?:to|into|till?|until|make (?:it|that))(?: be)?|->|→) ?$`),
  range: pattern("^ ?(?:-|~|->|→|to|till?|until|through|thru) ?$"),
  alternative: pattern("^ ?,? ?(?:(?:or )?(?:maybe|perhaps)|or|and|&|/),? ?$"),
  correction: pattern(`^${CORRECTION}$`),
  rejection: pattern(`^${PAUSE}not ?$`),
  move: /\b(?:move[ds]?|mv|re?sched\w*|push|shift|postpone|bump|delay|switch|bring|change|make it|update)\b/,
  attributive: { before: wordBefore("the|my|our|your|his|her|their|that"), after: /^'?s\b/ },
  topic: pattern(
    re`\b(?:for|about|before|after|by|until|till|of|due|since|re)(?: on)? $|\b(?:about|that|whether|if) [^,.;]{1,40}$`,
  ),
  starts: /\b(?:starting|beginning|from)\b/,
  leftover,
  unreadDay,
  exception,
  bounds: [
    { side: "before", pattern: wordBefore("before"), bound: "before" },
    { side: "before", pattern: wordBefore("after"), bound: "after" },
  ],
  leanings: {
    am: /\b(?:wake|get up|alarm|breakfast|sunrise)\b/,
    pm: /\b(?:dinner|supper|bed|bedtime|drinks|sunset)\b/,
  },
};
