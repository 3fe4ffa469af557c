import { anyOf, pattern, re } from "../text/pattern.ts";
import type { TimeGrammar } from "../time/grammar.ts";
import { clockRules } from "./clock.ts";
import { dateRules } from "./dates.ts";
import { dayRules } from "./days.ts";
import { holidayRule, holidays } from "./holidays.ts";
import { WORD_NUMBER } from "./numbers.ts";
import { offsetRules } from "./offsets.ts";
import { repeatRules } from "./repeats.ts";
import { typoRule } from "./typos.ts";
import { months, SECOND_THOUGHT, weekdays, wordBefore } from "./words.ts";
import { zoneRules } from "./zones.ts";

const GLUE_WORD = anyOf`at, on, in, of, by, from, around, about, like, say, sharp, sometime, starting, beginning, the, this`;

const OUTER_LEAD = anyOf`at, on, in, by, for, from, around, about, approx, like, say, exactly, sometime, starting,
  beginning, between, early`;
const INNER_LEAD = "(?:at|on|in|by|for|from|around|starting|between)(?: about| like| exactly| this| next)? ?";

const PAUSE = " ?(?:[,.(-]{1,3} ?)?";
const CORRECTION = re`(?:${PAUSE}(?:oh |or )?${SECOND_THOUGHT}\b){1,4}${PAUSE}`;

const NUMBER = re`(?:\d\d?|${WORD_NUMBER})`;
const SOME_DAYS = anyOf`days, weeks, mornings, evenings, week ?(?:end|day), wknd, holidays`;
const QUALIFIER = anyOf`on, for, over, during, in, the, next, most, some, all, few, alternate, work, school, ${NUMBER}`;

const LEFTOVER_BEFORE = anyOf`(?<![\d.:-])\d\d?[.-]\d\d?, (?:^|me |on |most |some )${SOME_DAYS}, every, each, other,
  alternate, half, quarter(?: of)?, past, (?:week|month|year)s? (?:after|before|from), (?:business|working) days?(?: after| from)?,
  ${NUMBER} or`;
const LEFTOVER_AFTER = anyOf`(?:${QUALIFIER} ){0,4}${SOME_DAYS}, week, fortnight, after next, since \d+, or ${NUMBER},
  (?:and|or) (?:morning|afternoon|evening|night)s?, in (?:\d{1,3}|\w{3,5}) (?:business|working)`;

const WHEN = anyOf`on, in, during, over, before, after, until, till, this, next, every, each, most, some, these, those,
  alternate`;
const CALENDAR_WORD = anyOf`(?:day|week|weekend|fortnight|month|quarter|year|holiday)s?, eve, vacation, b(?:irth)?day,
  anniversary, spring, summer, autumn, winter, semester, term, ${holidays.source}, ${months.source}, ${weekdays.source}s`;
/** "On race day", "during my first week". "To" and "for" open the subject instead. */
const ON_SOME_DAY = re`\b${WHEN}(?: (?!to\b|for\b|about\b)[\w']{1,14}){0,3} ${CALENDAR_WORD}\b(?!')`;
const RELATED_TO = anyOf`before, after, ahead of, prior to`;
const DETERMINER = anyOf`the, my, our, his, her, their`;
/** "At 9 when they reopen", "the morning of my flight", "next time it rains". */
const ON_SOME_EVENT = re`\|,? (?:when(?:ever)?|while|once|as soon as|of|${RELATED_TO} ${DETERMINER})\b|\b(?:next|every|each) time\b`;
const COUNTED_DAYS = re`\b(?:day|night|week|weekend|month|${weekdays.source})s? (?:from|after|before|later|of)\b`;
/** "Odd days at 7", "at 10 the week we move". */
const BESIDE_A_UNIT = re`\b(?:day|week|month)s \||\|,? the (?:day|night|week|month)\b`;
/** "At 8 on Diwali": a name that is not known, and is no way to meet. */
const ON_A_NAME = re`\| (?:on|over|during) (?!${DETERMINER}\b|an?\b|zoom|teams|slack|skype|tv|channel)[a-z]`;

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
  leftover: {
    before: wordBefore(LEFTOVER_BEFORE),
    after: pattern(re`^(?:[:.]\d| ${LEFTOVER_AFTER}\b|${CORRECTION}${NUMBER})`),
  },
  unreadDay: pattern([ON_SOME_DAY, ON_SOME_EVENT, COUNTED_DAYS, BESIDE_A_UNIT, ON_A_NAME].join("|")),
  exception: pattern(
    re`\b${anyOf`except, excluding, but not, but (?:on )?(?:${weekdays.source}|week)\w*, other than,
    apart from, unless, skip(?:ping)?, until, till`}\b`,
  ),
  bounds: [
    { side: "before", pattern: wordBefore("before"), bound: "before" },
    { side: "before", pattern: wordBefore("after"), bound: "after" },
  ],
  leanings: {
    am: /\b(?:wake|get up|alarm|breakfast|sunrise)\b/,
    pm: /\b(?:dinner|supper|bed|bedtime|drinks|sunset)\b/,
  },
};
