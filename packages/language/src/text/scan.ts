import { pattern } from "./pattern.ts";
import type { Span } from "./span.ts";

/** A little of the text on each side of a match. It is bounded, so a test on it takes constant time. */
export interface Around {
  before: string;
  after: string;
}

/** The whole match, and then what it captured. */
export type Groups = (string | undefined)[] & { groups?: Record<string, string | undefined> };

export interface Rule<T> {
  pattern: RegExp;
  /** A cheap pattern, shared with the neighbouring rules, that any text with a match must also match. */
  cue: RegExp | undefined;
  /** Undefined passes the match over. */
  read(groups: Groups, around: Around): T | undefined;
}

export interface Found<T> extends Span {
  value: T;
}

const REACH = 64;

export function around(text: string, { start, end }: Span): Around {
  return { before: text.slice(Math.max(0, start - REACH), start), after: text.slice(end, end + REACH) };
}

/** Every repetition in `source` must be bounded: that is what keeps a scan linear. */
export function rule<T>(source: string, read: Rule<T>["read"]): Rule<T> {
  return { pattern: pattern(source, "g"), cue: undefined, read };
}

/** Lets one test stand for several rules on the many texts that none of them could match. */
export function needing<T>(source: string, rules: Rule<T>[]): Rule<T>[] {
  const cue = pattern(source);
  return rules.map((each) => ({ ...each, cue }));
}

function cuedRules<T>(text: string, rules: Rule<T>[]): Rule<T>[] {
  let last: RegExp | undefined;
  let holds = true;
  return rules.filter(({ cue }) => {
    if (cue !== last) holds = cue?.test(text) ?? true;
    last = cue;
    return holds;
  });
}

function nextMatch<T>(text: string, { pattern, read }: Rule<T>, from: number): Found<T> | undefined {
  pattern.lastIndex = from;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const span = { start: match.index, end: match.index + match[0].length };
    const value = read(match, around(text, span));
    if (value !== undefined) return { start: span.start, end: span.end, value };
    pattern.lastIndex = match.index + 1;
  }
  return undefined;
}

/** Matches that do not overlap: the leftmost, then the longest, then that of the earliest rule. */
export function scan<T>(text: string, all: Rule<T>[]): Found<T>[] {
  const rules = cuedRules(text, all);
  const found: Found<T>[] = [];
  // Each rule's next match is kept until a winner passes it, so no rule reads the same text twice.
  const heads = rules.map((each) => nextMatch(text, each, 0));
  for (;;) {
    let best: Found<T> | undefined;
    for (const head of heads) {
      if (head && (!best || head.start < best.start || (head.start === best.start && head.end > best.end))) best = head;
    }
    if (!best) return found;
    found.push(best);
    const { end } = best;
    rules.forEach((each, index) => {
      if ((heads[index]?.start ?? end) < end) heads[index] = nextMatch(text, each, end);
    });
  }
}
