import {
  type Clock,
  findPhrases,
  fold,
  type Mood,
  overlaps,
  type Phrase,
  readIds,
  readMood,
  readOpening,
  readTimes,
  readVerbs,
  readWords,
  type Span,
  type TimeMention,
  type Verb,
  type Word,
} from "@skillbus/language";
import { isIn } from "./skills/anchors.ts";

export type Id = ReturnType<typeof readIds>[number];

/** The words of one request, read once for every skill that may be meant. */
export interface Utterance {
  text: string;
  folded: string;
  /** The clause that asks. The rest is background, which may still hold values. */
  head: Span;
  /** Background clauses that say what the user does not want. */
  denied: Span[];
  mood: Mood;
  words: Word[];
  /** The head's verbs, in order. */
  verbs: Verb[];
  times: TimeMention[];
  ids: Id[];
}

/** More verbs, times or ids than any request holds. Reading no more keeps the cost of a long message linear. */
export const MOST = 16;

export const within = (inner: Span, outer: Span) => inner.start >= outer.start && inner.end <= outer.end;
export const touches = (span: Span, others: Span[]) => others.some((other) => overlaps(span, other));

export function readUtterance(
  text: string,
  clock: Clock,
  head: Span = { start: 0, end: text.length },
  denied: Span[] = [],
): Utterance {
  const verbs = readVerbs(text)
    .filter((verb) => within(verb, head))
    .slice(0, MOST);
  const mood = readMood(text.slice(head.start, head.end));
  const folded = fold(text);
  // "Hmm" and "cheers" would otherwise read as words about the thing that is meant.
  const opened = head.start + readOpening(folded.slice(head.start, head.end), ["filler", "greeting"]).end;
  const polite =
    opened < head.end
      ? [{ start: head.start, end: opened }, ...findPhrases(folded, "courtesy").filter(({ start }) => start > opened)]
      : [];
  // "Check where it is" has a statement's verb, and opens as a command.
  const isCommand = mood === "statement" && verbs[0]?.act === "look" && verbs[0].start === opened;
  return {
    text,
    folded,
    head,
    denied,
    // "Cancelled the meeting" reports; only "I want it cancelled" asks.
    mood: mood === "bare" && verbs[0]?.inflected ? "statement" : isCommand ? "bare" : mood,
    words: readWords(text).map((word) => (touches(word, polite) ? { ...word, kind: "stop" } : word)),
    verbs,
    times: readTimes(text, clock).slice(0, MOST),
    ids: readIds(text).slice(0, MOST),
  };
}

export const timeSpans = ({ times }: Utterance) => times.flatMap(({ spans }) => spans);

/** The head's words, less its times and ids. */
export function headWords(utterance: Utterance, taken: Span[] = []): Word[] {
  const values = [...timeSpans(utterance), ...utterance.ids, ...taken];
  return utterance.words.filter((word) => within(word, utterance.head) && !touches(word, values));
}

/** Too long or too marked to be a house number, a year or a postal code. */
export const isFirm = ({ value, key }: Id) => value.startsWith("#") || key.length >= (/^\d+$/.test(key) ? 7 : 5);

/** A message that is nothing but a small number picks that place in a list. */
export function loneNumber({ folded }: Utterance): number | undefined {
  const digits = /^[^\p{L}\p{N}]*(\d{1,2})[^\p{L}\p{N}]*$/u.exec(folded)?.[1];
  return digits ? Number(digits) : undefined;
}

/** People count from one, and from the end with "the last", which is -1. */
export const atPlace = <T>(list: T[], position: number) => list.at(position > 0 ? position - 1 : position);

/** The phrases of these kinds within the head, for which it is a message of its own. */
export function headPhrases({ folded, head }: Utterance, kinds: Phrase[]): Span[] {
  const clause = folded.slice(head.start, head.end);
  const offset = head.start + clause.length - clause.trimStart().length;
  return kinds.flatMap((kind) => findPhrases(clause.trim(), kind)).map((span) => shifted(span, offset));
}

export const shifted = ({ start, end }: Span, by: number): Span => ({ start: start + by, end: end + by });

/** Whether the head's first telling word is one of these terms. */
export function opensWith(terms: ReadonlySet<string>, said: Utterance): boolean {
  const words = headWords(said);
  return isIn(
    terms,
    words,
    words.findIndex(({ kind }) => kind !== "stop"),
  );
}
