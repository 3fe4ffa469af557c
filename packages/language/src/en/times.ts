import { pattern, re } from "../text/scan.ts";
import type { TimeGrammar } from "../time/parts.ts";
import { clockRules } from "./clock.ts";
import { dayRules } from "./days.ts";
import { durationRules } from "./durations.ts";
import { WORD_NUMBER } from "./numbers.ts";
import { repeatRules } from "./repeats.ts";
import { typoRule } from "./typos.ts";
import { zoneRules } from "./zones.ts";

const PREPOSITION = re`(?:at|on|in|by|for|from|around|about|approx|like|say|exactly|sometime|starting|beginning|between|early)`;

/** Days that no rule took. Without them, the hour beside them would be read as the next one to come. */
const UNREAD_DAYS = re`(?:days|weeks|mornings|evenings|week ?(?:end|day)|wknd|holidays)`;
const QUALIFIER = re`(?:on|for|over|during|in|the|next|most|some|all|few|alternate|work|school|\d\d?|${WORD_NUMBER})`;

export const englishTimes: TimeGrammar = {
  rules: [...repeatRules, ...dayRules, ...clockRules, ...durationRules, ...zoneRules, typoRule],
  glue: pattern(
    re`^(?:'?s)? ?[,(-]? ?(?:(?:at|on|in|of|by|from|around|about|like|say|sharp|sometime|starting|beginning|the|this)\b ?){0,3}[@~]? ?$`,
  ),
  lead: pattern(
    re`(?:\b(?:${PREPOSITION} ){0,2}(?:(?:at|on|in|by|for|from|around|starting|between)(?: about| like| exactly| this| next)? ?|sometime |early )|[@~] ?)$`,
  ),
  tail: pattern(re`^ (?:sharp|on the dot|or so|onwards?)\b`),
  target: pattern(re`(?:\b(?:to|into|till?|until|make (?:it|that))(?: be)?|->|→) ?$`),
  range: pattern(re`^ ?(?:-|~|->|→|to|till?|until|through|thru) ?$`),
  alternative: pattern(
    re`^ ?,? ?(?:or|and|&|/|(?:no|sorry|actually|i mean|wait|oops|not)(?:,? (?:wait|i mean|make it))?),? ?$`,
  ),
  move: /\b(?:move[ds]?|mv|re?sched\w*|push|shift|postpone|bump|delay|switch|bring|change|make it|update)\b/,
  attributive: { before: pattern(re`\b(?:the|my|our|your|his|her|their|that) $`), after: /^'?s\b/ },
  topic: pattern(
    re`\b(?:for|about|before|after|by|until|till|of|due|since|re)(?: on)? $|\b(?:about|that|whether|if) [^,.;]{1,40}$`,
  ),
  starts: /\b(?:starting|beginning|from)\b/,
  leftover: {
    before: pattern(
      re`\b(?:(?<![\d.:-])\d\d?[.-]\d\d?|(?:^|me |on |most |some )${UNREAD_DAYS}|every|each|other|alternate|half|quarter|past|(?:week|month|year)s? (?:after|before|from)|(?:business|working) days?(?: after| from)?) $`,
    ),
    after: pattern(
      re`^(?:[:.]\d| (?:(?:${QUALIFIER} ){0,4}${UNREAD_DAYS}|after next|since \d+|(?:and|or) (?:morning|afternoon|evening|night)s?|in (?:\d{1,3}|\w{3,5}) (?:business|working))\b)`,
    ),
  },
  exception:
    /\b(?:except|excluding|but (?:not|(?:on )?(?:mon|tue|wed|thu|fri|sat|sun|week)\w*)|other than|apart from|unless|skip(?:ping)?|until|till)\b/,
  bounds: [
    { side: "before", pattern: pattern(re`\bbefore $`), bound: "before" },
    { side: "before", pattern: pattern(re`\bafter $`), bound: "after" },
  ],
  leanings: {
    am: /\b(?:wake|get up|alarm|breakfast|sunrise)\b/,
    pm: /\b(?:dinner|supper|bed|bedtime|drinks|sunset)\b/,
  },
};
