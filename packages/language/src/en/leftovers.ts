import { anyOf, pattern, re } from "../text/pattern.ts";
import { holidays } from "./holidays.ts";
import { WORD_NUMBER } from "./numbers.ts";
import { CORRECTION, months, weekdays, wordBefore } from "./words.ts";

const NUMBER = re`(?:\d\d?|${WORD_NUMBER})`;
const SOME_DAYS = anyOf`days, weeks, mornings, evenings, week ?(?:end|day), wknd, holidays`;
const QUALIFIER = anyOf`on, for, over, during, in, the, next, most, some, all, few, alternate, work, school, ${NUMBER}`;

const SCRAP_BEFORE = anyOf`(?<![\d.:-])\d\d?[.-]\d\d?, (?:^|me |on |most |some )${SOME_DAYS}, every, each, other,
  alternate, half, quarter(?: of)?, past, ${NUMBER} or, (?:week|month|year)s? (?:after|before|from),
  (?:business|working) days?(?: after| from)?`;
const SCRAP_AFTER = anyOf`(?:${QUALIFIER} ){0,4}${SOME_DAYS}, week, fortnight, after next, since \d+, or ${NUMBER},
  (?:and|or) (?:morning|afternoon|evening|night)s?, in (?:\d{1,3}|\w{3,5}) (?:business|working)`;

export const leftover = {
  before: wordBefore(SCRAP_BEFORE),
  after: pattern(re`^(?:[:.]\d| ${SCRAP_AFTER}\b|${CORRECTION}${NUMBER})`),
};

/** Stands for a piece that a rule took. */
const READ = re`\|`;
const DETERMINER = anyOf`the, my, our, his, her, their`;
const WHEN = anyOf`on, in, during, over, before, after, until, till, this, next, every, each, most, some, these, those,
  alternate`;
const CALENDAR_WORD = anyOf`(?:day|week|weekend|fortnight|month|quarter|year|holiday)s?, eve, vacation, b(?:irth)?day,
  anniversary, spring, summer, autumn, winter, semester, term, ${holidays.source}, ${months.source},
  ${weekdays.source}s`;

export const unreadDay = pattern(
  [
    // "On race day", "during my first week". "To", "for" and "about" open the subject instead.
    re`\b${WHEN}(?: (?!to\b|for\b|about\b)[\w']{1,14}){0,3} ${CALENDAR_WORD}\b(?!')`,
    // "Two working days from now".
    re`\b(?:day|night|week|weekend|month|${weekdays.source})s? (?:from|after|before|later|of)\b`,
    // "Odd days at 7", "at 10 the week we move".
    re`\b(?:day|week|month)s ${READ}|${READ},? the (?:day|night|week|month)\b`,
    // "At 9 when they reopen", "the morning of my flight", "next time it rains".
    re`${READ},? (?:when(?:ever)?|while|once|as soon as|of)\b|\b(?:next|every|each) time\b`,
    // "At 6 ahead of the race".
    re`${READ},? (?:before|after|ahead of|prior to) ${DETERMINER}\b`,
    // "At 8 on Diwali": a name that is not known, and is no way to meet.
    re`${READ} (?:on|over|during) (?!${DETERMINER}\b|an?\b|zoom|teams|slack|skype|tv|channel)[a-z]`,
  ].join("|"),
);

const LIMIT = anyOf`except, excluding, but not, but (?:on )?(?:${weekdays.source}|week)\w*, other than, apart from,
  unless, skip(?:ping)?, until, till`;

export const exception = pattern(re`\b${LIMIT}\b`);
