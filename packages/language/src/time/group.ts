import type { Found } from "../text/scan.ts";
import type { Span } from "../text/span.ts";
import type { TimeGrammar } from "./grammar.ts";
import { conflict, isExact, isShift, namesDay, type Parts, type Piece } from "./parts.ts";

/** Pieces that make one expression. */
export interface Group extends Span {
  spans: Span[];
  parts: Parts;
  role?: "from" | "to";
  attributive: boolean;
  /** It belongs to the subject of the request, not to its timing. */
  topical: boolean;
}

type Gap = "glue" | "range" | "topic" | "alternative" | "correction" | "rejection";

/** Words that relate two times are few, so a longer gap is not tested. */
const MAX_GAP = 32;

/** Whether the words between two spans are of this kind, in any of the languages. */
export function gapIs(text: string, a: Span, b: Span, grammars: TimeGrammar[], kind: Gap): boolean {
  return b.start - a.end <= MAX_GAP && grammars.some((grammar) => grammar[kind].test(text.slice(a.end, b.start)));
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
  const groups: Group[] = [];
  const spares: Group[] = [];
  for (const { start, end, value } of pieces) {
    const { rank, ...parts } = value;
    const last = groups.at(-1);
    const follows = (kind: Gap) => last !== undefined && gapIs(text, last, { start, end }, grammars, kind);
    const ranged = last?.parts.hour !== undefined && parts.hour !== undefined && follows("range");
    const shift = last && (isShift(parts) || (isShift(last.parts) && parts.hour === undefined));
    // "At 3pm about tomorrow's meeting": the same word that joins "tomorrow about 3pm" here opens the subject.
    const subject = last?.parts.hour !== undefined && namesDay(parts) && !last.parts.repeat && follows("topic");
    if (last && !ranged && !shift && !subject && rank !== "spare" && follows("glue")) {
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
