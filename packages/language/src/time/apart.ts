import { combine, type Group } from "./group.ts";
import { isExact, isShift, namesDay, type Parts, statedIn } from "./parts.ts";

const SENTENCE_END = /[!?;\n]|\.(?!\w)/;

const isPast = ({ dayOffset, weekOffset, monthOffset, yearOffset, direction }: Parts): boolean =>
  direction === "previous" || (dayOffset ?? weekOffset ?? monthOffset ?? yearOffset ?? 0) < 0;

/** Whether a later group supplies what an earlier one lacks, as in "tomorrow, remind me to call at 5". */
function completes(earlier: Group, later: Group): boolean {
  const [a, b] = [earlier.parts, later.parts];
  if (later.role || isShift(a) || isShift(b) || isPast(a) || isPast(b)) return false;
  // "Ten minutes before my 3pm meeting" counts from a time that describes something else.
  if ([a, b].some((parts) => parts.offset?.from === "stated" && !namesDay(parts) && parts.hour === undefined))
    return true;
  if (earlier.attributive || later.attributive) return false;
  const [first, second] = [statedIn(a), statedIn(b)];
  if (first.hour && second.hour) return Boolean(a.repeat) !== Boolean(b.repeat) && !(a.hour && b.hour);
  // In "an hour before my 3pm meeting tomorrow" the day is that of the hour.
  if (a.offset?.from === "stated" && !namesDay(a) && second.day && !second.hour) return true;
  if ([a, b].some(({ offset }) => offset && isExact(offset))) return false;
  if (later.topical && !second.hour && !b.repeat && !b.starts && (first.hour || second.day)) return false;
  if (!(first.day && second.day) || b.repeat) return true;
  // A later day may be one that the recurrence lacks. Otherwise it is part of the subject, unless it says "starting".
  return a.repeat !== undefined && (b.starts === true || (a.repeat.frequency !== "DAILY" && !namesDay(a)));
}

/** Joins a day, an hour, a recurrence or a zone given apart in one sentence. */
export function groupApart(text: string, groups: Group[]): Group[] {
  const joined: Group[] = [];
  let previous: Group | undefined;
  let sentence: Group[] = [];
  for (const group of groups) {
    if (previous && (group.role || SENTENCE_END.test(text.slice(previous.end, group.start)))) sentence = [];
    previous = group;
    const host = sentence.slice(-2).findLast((earlier) => completes(earlier, group));
    const parts = host && combine(host.parts, group.parts);
    if (host && parts) {
      host.parts = parts;
      host.end = group.end;
      host.spans.push(...group.spans);
    } else {
      joined.push(group);
      sentence.push(group);
    }
  }
  return joined;
}
