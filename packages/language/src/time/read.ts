import { englishTimes } from "../en/times.ts";
import { hasChinese } from "../text/detect.ts";
import { fold } from "../text/fold.ts";
import { recent } from "../text/recent.ts";
import { scan } from "../text/scan.ts";
import { chineseTimes } from "../zh/times.ts";
import { groupApart } from "./apart.ts";
import { applyCorrections } from "./correct.ts";
import { withDateRanges } from "./date-ranges.ts";
import { doubtAssumedDays } from "./doubt.ts";
import type { TimeGrammar } from "./grammar.ts";
import { type Group, groupNeighbours } from "./group.ts";
import { linkGroups } from "./link.ts";
import { numericRules } from "./numeric.ts";
import { type Clock, isShift, type Parts, statedIn, type TimeMention } from "./parts.ts";
import { readSurroundings } from "./surroundings.ts";

const ENGLISH = { grammars: [englishTimes], rules: [...numericRules, ...englishTimes.rules] };
// Chinese messages borrow "3pm" and "tmr", so the English rules always apply.
const MIXED = { grammars: [englishTimes, chineseTimes], rules: [...chineseTimes.rules, ...ENGLISH.rules] };

export function mentionOf({ start, end, spans, role, attributive, parts }: Omit<Group, "topical">, clock: Clock) {
  const mention: TimeMention = {
    start,
    end,
    spans,
    attributive,
    parts,
    stated: statedIn(parts),
    shifts: isShift(parts),
    recurs: parts.repeat !== undefined,
    // The caller's clock may be a whole turn, and a mention is stored.
    clock: { sentAt: clock.sentAt, timezone: clock.timezone },
  };
  if (role) mention.role = role;
  if (parts.zone) mention.namedZone = parts.zone;
  return mention;
}

/** A zone or a length ("for five days") says nothing without a time to go with it. */
const saysWhen = ({ zone, count, lastsDays, bound, same, starts, ...rest }: Parts): boolean =>
  Object.keys(rest).length > 0;

/** "Wake me" and "dinner" suggest a half of the day, unless the text has both. */
function addLeaning(text: string, groups: Group[], grammars: TimeGrammar[]): void {
  const bare = groups.filter(({ parts }) => parts.hour !== undefined && !parts.meridiem && !parts.period);
  if (bare.length === 0) return;
  const [half, other] = (["am", "pm"] as const).filter((each) =>
    grammars.some(({ leanings }) => leanings[each].test(text)),
  );
  if (half && !other) for (const { parts } of bare) parts.leaning ??= half;
}

/** Finds the pieces ("tomorrow", "3pm"), and joins them into expressions. */
export const readGroups = recent((text): Group[] => {
  const plain = withDateRanges(fold(text));
  const { grammars, rules } = hasChinese(plain) ? MIXED : ENGLISH;
  const pieces = scan(plain, rules);
  if (pieces.length === 0) return [];

  // "For five days" and "3 times" end a recurrence. With none, they belong to the subject.
  const recurs = pieces.some(({ value }) => value.repeat);
  const relevant = recurs ? pieces : pieces.filter(({ value }) => !(value.count ?? value.lastsDays));
  const neighbours = groupNeighbours(plain, relevant, grammars);
  readSurroundings(plain, neighbours, grammars);
  const corrected = applyCorrections(plain, neighbours, grammars);
  linkGroups(plain, corrected, grammars);
  const groups = groupApart(plain, corrected);
  doubtAssumedDays(plain, groups, grammars);
  addLeaning(plain, groups, grammars);
  return groups;
});

/** Every expression of time in the text, in order. Reading consults no calendar; the `resolve` functions do. */
export function readTimes(text: string, clock: Clock): TimeMention[] {
  return readGroups(text)
    .filter(({ parts }) => saysWhen(parts))
    .map((group) => mentionOf(group, clock));
}
