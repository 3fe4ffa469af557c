import { fold } from "../text/fold.ts";
import type { Span } from "../text/span.ts";
import { beforeClosing, endsWithPhrase, findPhrases, phraseEnd, readOpening } from "./phrases.ts";

export interface Clause {
  start: number;
  end: number;
  /** What divides it from the one before. "And" and a comma also divide the parts of a title or an address. */
  after: "start" | "sentence" | "then" | "and" | "comma";
}

/** A full stop after an abbreviation, or within a number, ends nothing. */
const STOPS =
  /[!?;\n]+|(?<!\b(?:[a-z]|mr|mrs|ms|dr|st|rd|ave|apt|no|inc|ltd|co))\.+(?![a-z0-9])|(?<=[\u4e00-\u9fff])\./g;
const COMMAS = /,(?!\d{3}\b)|(?<=[\u4e00-\u9fff]),| [-–—]+ |—/g;
const HAN = "[\\u4e00-\\u9fff]";
/** Chinese has no spaces of its own, so one that is typed stands for a comma, unless it only sets off a Latin word. */
const SPACES = new RegExp(
  [
    `(?<=${HAN}) +(?=${HAN})`,
    `(?<=${HAN}{2}[了的题啦吧呢]) +(?=[#a-z\\d])`,
    `(?<=[a-z]${HAN}{1,3}[了啦]|[a-z][了啦]) +(?=[#a-z\\d-]{1,24}${HAN})`,
    `(?<=${HAN}{4}|\\d${HAN}{2,3}) +(?=[#a-z\\d-]{1,24}${HAN})`,
  ].join("|"),
  "g",
);
const QUOTED = /"[^"]{1,300}"|“[^”]{1,300}”|「[^」]{1,300}」|(?<![a-z])'[^']{1,300}'(?![a-z])/g;
const STRENGTH: Clause["after"][] = ["comma", "and", "sentence", "then", "start"];
const MOST_CLAUSES = 24;
const MOST_RESTARTS = 3;

const unquoted = (text: string) => fold(text).replace(QUOTED, (quoted) => "_".repeat(quoted.length));

/** Cuts a message wherever another request could begin. Whether one does is for the caller to judge. */
export function readClauses(text: string, unbroken: Span[] = []): Clause[] {
  const folded = unquoted(text);
  const marks = (pattern: RegExp) =>
    Array.from(folded.matchAll(pattern), ({ index, 0: mark }) => ({ start: index, end: index + mark.length }));
  const cuts = [
    ...marks(STOPS).map(({ end }) => ({ start: end, end, after: "sentence" as const })),
    ...[
      ...marks(COMMAS),
      ...marks(SPACES).filter(({ start }) => !endsWithPhrase(folded.slice(Math.max(0, start - 8), start), "binding")),
    ].map((span) => ({ ...span, after: "comma" as const })),
    ...findPhrases(folded, "andThen").map((span) => ({ ...span, after: "then" as const })),
    ...findPhrases(folded, "and").map((span) => ({ ...span, after: "and" as const })),
  ].sort((one, other) => one.start - other.start);

  const clauses: Clause[] = [];
  let next: Omit<Clause, "end"> = { start: 0, after: "start" };
  const hasWords = (end: number) => /[\p{L}\p{N}_]/u.test(folded.slice(next.start, end));
  for (const { start, end, after } of cuts) {
    if (clauses.length === MOST_CLAUSES - 1) break;
    if (unbroken.some((span) => span.start < start && end < span.end)) continue;
    if (hasWords(start)) {
      clauses.push({ ...next, end: start });
      next = { start: end, after };
    } else {
      const stronger = STRENGTH.indexOf(after) > STRENGTH.indexOf(next.after) ? after : next.after;
      next = { start: Math.max(next.start, end), after: stronger };
    }
  }
  if (hasWords(text.length) || clauses.length === 0) clauses.push({ ...next, end: text.length });
  return clauses;
}

/** Where a new clause of this kind may begin within one that lacks its comma: "it came broken pls refund it". */
export function readRestarts(clause: string, kind: "restart" | "asksOwn" | "remarking"): number[] {
  const folded = unquoted(clause);
  const opened = readOpening(folded, ["filler", "asking"]).end;
  const starts = findPhrases(folded, kind)
    .slice(0, MOST_RESTARTS)
    .flatMap(({ start }) => (start > opened ? start : []));
  // All that follows "she said" is what she said.
  const quoted = starts.find((at) => endsWithPhrase(folded.slice(0, at), "quoting")) ?? folded.length;
  const isFree = (at: number) => at < quoted && !endsWithPhrase(folded.slice(0, at), "leading");
  return starts.filter((at) => isFree(at) || phraseEnd(folded, "correction", at) > at);
}

/** A value as typed, less the courtesy words, punctuation and quotation marks around it. */
export function withoutCourtesy(text: string): string {
  const folded = fold(text);
  const start = readOpening(folded, []).end;
  const value = text.slice(start, Math.max(start, beforeClosing(folded, "courtesy")));
  return value.match(/^["“'‘「《]([^"“”「」《》]+)["”'’」》]$/)?.[1] ?? value;
}
