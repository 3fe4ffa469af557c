import { around, type Found } from "../text/scan.ts";
import type { Span } from "../text/span.ts";
import { conflict, isExact, isShift, namesDay, type Parts, type Piece, statedIn, type TimeGrammar } from "./parts.ts";

/** Pieces that make one expression. */
export interface Group extends Span {
  spans: Span[];
  parts: Parts;
  role?: "from" | "to";
  attributive: boolean;
  /** It belongs to the subject of the request, not to its timing. */
  topical: boolean;
}

/** No glue is longer, so a longer gap is not tested. */
const MAX_GAP = 24;

export function gapIs(text: string, a: Span, b: Span, patterns: RegExp[]): boolean {
  return b.start - a.end <= MAX_GAP && patterns.some((pattern) => pattern.test(text.slice(a.end, b.start)));
}

/** Both sets of parts as one, or undefined when they contradict each other. */
export function combine(a: Parts, b: Parts): Parts | undefined {
  // "Every week on Monday and every Friday" is one rule, and "every other week on Mondays" keeps its interval.
  if (a.repeat && b.repeat && (a.weekdays || b.weekdays)) {
    const frequencies = [a.repeat.frequency, b.repeat.frequency];
    if (!frequencies.every((frequency) => frequency === "WEEKLY" || frequency === "DAILY")) return undefined;
    const { repeat, weekdays, ...rest } = b;
    if (conflict(a, rest)) return undefined;
    return {
      ...a,
      ...rest,
      repeat: { frequency: "WEEKLY", interval: Math.max(a.repeat.interval, repeat.interval) },
      weekdays: [...new Set([...(a.weekdays ?? []), ...(weekdays ?? [])])],
    };
  }
  // "Tomorrow evening at 9 at night" says one thing twice.
  const late = [a.period, b.period].every((period) => period === "evening" || period === "night");
  return conflict(late ? { ...a, period: b.period } : a, b) ? undefined : { ...a, ...b };
}

/** After such a time, a bare number belongs to the subject: "8am 2 pills", "in ten minutes 3 eggs". */
function hasWholeHour({ hour, meridiem, period, minute, offset }: Parts): boolean {
  if (hour === undefined) return offset?.from === "now" && isExact(offset);
  return (meridiem ?? period ?? minute) !== undefined;
}

/** Joins pieces that stand side by side. Neighbours that contradict each other make one unclear expression. */
export function groupNeighbours(text: string, pieces: Found<Piece>[], grammars: TimeGrammar[]): Group[] {
  const glue = grammars.map((grammar) => grammar.glue);
  const ranges = grammars.map((grammar) => grammar.range);
  const topics = grammars.map((grammar) => grammar.topic);
  const groups: Group[] = [];
  const spares: Group[] = [];
  for (const { start, end, value } of pieces) {
    const { rank, ...parts } = value;
    const span = { start, end };
    const last = groups.at(-1);
    const ranged = last?.parts.hour !== undefined && parts.hour !== undefined && gapIs(text, last, span, ranges);
    const shift = last && (isShift(parts) || (isShift(last.parts) && parts.hour === undefined));
    // "At 3pm about tomorrow's meeting": the same word that joins "tomorrow about 3pm" here opens the subject.
    const subject =
      last?.parts.hour !== undefined && namesDay(parts) && !last.parts.repeat && gapIs(text, last, span, topics);
    if (last && !ranged && !shift && !subject && rank !== "spare" && gapIs(text, last, span, glue)) {
      const combined = combine(last.parts, parts);
      if (rank === "follower" && (parts.hour === undefined ? !combined : hasWholeHour(last.parts))) continue;
      last.parts = combined ?? { ...last.parts, unclear: true };
      last.end = end;
    } else if (rank !== "follower" || ranged) {
      (rank === "spare" ? spares : groups).push({ start, end, spans: [], parts, attributive: false, topical: false });
    }
  }
  return groups.length > 0 ? groups : spares;
}

/** Reads the words around each group: its prepositions, its role, and signs that it was only partly understood. */
export function readSurroundings(text: string, groups: Group[], grammars: TimeGrammar[]): void {
  groups.forEach((group, index) => {
    const near = around(text, group);
    const before = near.before.slice(Math.max(0, near.before.length - (group.start - (groups[index - 1]?.end ?? 0))));
    const after = near.after.slice(0, (groups[index + 1]?.start ?? text.length) - group.end);
    let [lead, tail] = [0, 0];
    for (const grammar of grammars) {
      lead ||= grammar.lead.exec(before)?.[0].length ?? 0;
      tail ||= grammar.tail.exec(after)?.[0].length ?? 0;
    }
    const outer = { before: before.slice(0, before.length - lead), after: after.slice(tail) };
    for (const { attributive, topic, target, leftover, bounds } of grammars) {
      group.attributive ||= attributive.after.test(outer.after) || (attributive.before?.test(before) ?? false);
      group.topical ||= topic.test(before);
      if (target.test(outer.before) || target.test(before)) group.role = "to";
      if (leftover.before.test(outer.before) || leftover.after.test(outer.after)) group.parts.unclear = true;
      const bound = group.parts.offset ? undefined : bounds.find(({ side, pattern }) => pattern.test(outer[side]));
      if (bound) group.parts.bound = bound.bound;
    }
    group.start -= lead;
    group.end += tail;
    group.spans = [{ start: group.start, end: group.end }];
    if (grammars.some(({ starts }) => starts.test(text.slice(group.start, group.end)))) group.parts.starts = true;
  });
}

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
    if (previous && (group.role || /[!?;\n]|\.(?!\w)/.test(text.slice(previous.end, group.start)))) sentence = [];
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
