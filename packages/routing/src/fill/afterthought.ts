import { findPhrases, readClauses, type Span } from "@skillbus/language";
import { timeSpans, touches, type Utterance, within } from "../utterance.ts";

/** The words that add a time at the end of a request: "…, oh that's for Friday", "… actually 10am". */
export function afterthoughtAround(time: Span, said: Utterance): Span | undefined {
  const { text, folded, words } = said;
  const clause = readClauses(text).findLast(({ start }) => start <= time.start);
  const marker = findPhrases(folded, "correction").findLast(({ start }) => start > 0 && start < time.start);
  const asides = [
    ...timeSpans(said),
    ...(["filler", "correction", "not", "narrowing"] as const).flatMap((kind) => findPhrases(folded, kind)),
  ];
  return [marker?.start, clause?.start]
    .flatMap((start) => (start ? { start, end: text.length } : []))
    .find((span) => words.every((word) => word.kind !== "content" || !within(word, span) || touches(word, asides)));
}

export const isAfterthought = (time: Span, said: Utterance) => afterthoughtAround(time, said) !== undefined;
