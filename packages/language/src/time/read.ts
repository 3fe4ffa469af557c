import { englishTimes } from "../en/times.ts";
import { hasChinese } from "../text/detect.ts";
import { fold } from "../text/fold.ts";
import { scan } from "../text/scan.ts";
import { chineseTimes } from "../zh/times.ts";
import { type Group, groupApart, groupNeighbours, readSurroundings } from "./group.ts";
import { linkGroups } from "./link.ts";
import { numericRules } from "./numeric.ts";
import { type Clock, isShift, type Parts, statedIn, type TimeMention } from "./parts.ts";

const ENGLISH = { grammars: [englishTimes], rules: [...numericRules, ...englishTimes.rules] };
// Chinese messages borrow "3pm" and "tmr", so the English rules always apply.
const MIXED = { grammars: [englishTimes, chineseTimes], rules: [...chineseTimes.rules, ...ENGLISH.rules] };

export function mentionOf({ topical, ...group }: Group, { sentAt, timezone }: Clock): TimeMention {
  const { parts } = group;
  return {
    ...group,
    stated: statedIn(parts),
    shifts: isShift(parts),
    recurs: parts.repeat !== undefined,
    ...(parts.zone && { namedZone: parts.zone }),
    clock: { sentAt, timezone },
  };
}

/** A zone or a length ("for five days") says nothing without a time to go with it. */
const saysWhen = ({ zone, count, lastsDays, bound, same, starts, ...rest }: Parts): boolean =>
  Object.keys(rest).length > 0;

export function readGroups(text: string): Group[] {
  const plain = fold(text);
  const { grammars, rules } = hasChinese(plain) ? MIXED : ENGLISH;
  const pieces = scan(plain, rules);
  if (pieces.length === 0) return [];

  const recurring = pieces.some(({ value }) => value.repeat);
  const relevant = recurring ? pieces : pieces.filter(({ value }) => !(value.count ?? value.lastsDays));
  const neighbours = groupNeighbours(plain, relevant, grammars);
  readSurroundings(plain, neighbours, grammars);
  linkGroups(plain, neighbours, grammars);
  const groups = groupApart(plain, neighbours);

  const limited = recurring && grammars.some(({ exception }) => exception.test(plain));
  const bare = groups.some(({ parts }) => parts.hour !== undefined && !parts.meridiem && !parts.period);
  const leanings = (["am", "pm"] as const).filter(
    (half) => bare && grammars.some((each) => each.leanings[half].test(plain)),
  );
  for (const { parts } of groups) {
    if (limited) parts.unclear = true;
    if (leanings.length === 1 && parts.hour !== undefined) parts.leaning = leanings[0];
  }
  return groups;
}

/** Every expression of time in the text, in order. Reading consults no calendar; the `resolve` functions do. */
export function readTimes(text: string, clock: Clock): TimeMention[] {
  return readGroups(text)
    .filter(({ parts }) => saysWhen(parts))
    .map((group) => mentionOf(group, clock));
}
