import { anyOf, pattern, re } from "../text/pattern.ts";
import type { Around } from "../text/scan.ts";
import {
  GOES_ON,
  months,
  periods,
  SECOND_THOUGHT,
  TOMORROW,
  TONIGHT,
  weekdays,
  wordAfter,
  wordBefore,
} from "./words.ts";

export const AT_BEFORE = pattern(re`(?:\bat(?: about| around| like)? ?|@ ?)$`);
export const OPENS_CLAUSE = pattern(re`(?:^|\bme|,) ?$`);
export const DAY_AFTER = pattern(re`^,? (?:${TOMORROW}|today|(?:on |this |next |every )?${weekdays.source}|every)\b`);

const UNIT = anyOf`percent, dollars?, bucks, euros?, pounds?, each, per, of, more, times, people, kg, miles?, degrees,
  items?, units?, pcs, (?:second|minute|min|hour|hr|day|week|month|year)s?, ${months.source}(?! i\b)`;
const STREET = anyOf`street, st, road, rd, ave, avenue, lane, ln, drive, blvd, close, court, square, way`;
const CHINESE_NOUN = re`(?!提醒|叫|吧|左右)[\u3400-\u9fff]`;
/** After a number that counts something, or is a house's. */
export const COUNTED_AFTER = pattern(re`^(?: ?%| ?${CHINESE_NOUN}| ${UNIT}\b|(?: [a-z]{2,14}){1,2} ${STREET}\b)`);

const PLURAL_AFTER = pattern(re`^ [a-z]{2,}[^s\W]s\b`);
const PERIOD_AFTER = pattern(re`^,? (?:${TONIGHT}|(?:in the|this|at|every|${TOMORROW}) ${periods.source})\b`);
const RANGE_AFTER = pattern(re`^ ?(?:-|~|to|till?|until|or) ?\d\d?(?:[:.]\d\d)? ?(?:[ap]\.?m|o'?clock)\b`);
const IDIOM_AFTER_ONE = wordAfter("point|time|go");

const HOUR_CUE_BEFORE = wordBefore(anyOf`around, by, till?, until, before, after, from, between, say,
  ${SECOND_THOUGHT},?, (?:how|what) about, (?:alarm|reminder|it)(?: set)? for,
  (?:remind|wake) me(?: up)?, alarm`);

const MOVE = anyOf`move, moved, mv, re?sched\w{0,4}, push, shift, postpone, bump, delay, switch, bring`;
const TIMED_THING = anyOf`it, that, one, time, reminder, alarm, task, meeting, call, appointment`;
const CHANGE_TIME = re`(?:change|set)(?: (?:the|my))?(?: \w{1,12})? ${TIMED_THING}`;
const MOVED_TO_BEFORE = pattern(re`\b(?:${MOVE}|${CHANGE_TIME})\b[^.!?;]{0,56} (?:to|for) $`);
const NOT_A_TIME = /\b(?:quantity|qty|amount|number|title|name|count|volume|table)\b/;
/** "Delay it by 15" lacks a unit, and is no hour. */
const MOVED_BY_BEFORE = pattern(re`\b(?:delay|postpone|push|move|shift|back)\b.*\bby $`);

const OFFER_BEFORE = pattern(re`^$|\b(?:do|try|about) $`);
const OFFER_AFTER = wordAfter("instead|works");
/** 9.30 and 0930. */
const WITH_MINUTES = /^(?:\d\d?\.|0\d)\d\d$/;

function isCued(written: string, { before, after }: Around): boolean {
  return (
    HOUR_CUE_BEFORE.test(before) ||
    (OFFER_BEFORE.test(before) && OFFER_AFTER.test(after)) ||
    (MOVED_TO_BEFORE.test(before) && !NOT_A_TIME.test(before)) ||
    (DAY_AFTER.test(after) && (OPENS_CLAUSE.test(before) || WITH_MINUTES.test(written)))
  );
}

/** Whether a number with no "pm" or colon is an hour, which only its neighbours can tell. */
export function rankBareHour(written: string, near: Around): "sure" | "follower" | undefined {
  const { before, after } = near;
  if (COUNTED_AFTER.test(after)) return undefined;
  if (AT_BEFORE.test(before)) return written === "one" && IDIOM_AFTER_ONE.test(after) ? undefined : "sure";
  if (PERIOD_AFTER.test(after) || RANGE_AFTER.test(after) || written.endsWith("ish")) return "sure";
  if (!GOES_ON.test(after) && !/^-\d/.test(after)) {
    // Before another word, 2 and 4 may be "to" and "for".
    return /^(?:one|2|4)$/.test(written) || PLURAL_AFTER.test(after) ? undefined : "follower";
  }
  if (MOVED_BY_BEFORE.test(before)) return undefined;
  if (isCued(written, near)) return "sure";
  // In "the Friday one" it is a pronoun.
  return written === "one" ? undefined : "follower";
}
