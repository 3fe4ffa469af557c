import {
  endsWithPhrase,
  findPhrases,
  phraseEnd,
  readClauses,
  readMood,
  readNumbers,
  readOpening,
  type Span,
} from "@skillbus/language";
import { MOST, timeSpans, touches, type Utterance, within } from "../utterance.ts";

/** The thing that a clause asks for a number of, and says no more about: "need two lamps for the office", 茶要三盒. */
export function countedIn(said: Utterance): Span | undefined {
  const { text, folded, words } = said;
  const counts = readNumbers(text)
    .slice(0, MOST)
    .filter(
      (number) =>
        !touches(number, [...timeSpans(said), ...said.ids]) &&
        !(["purpose", "becomes"] as const).some((kind) => endsWithPhrase(folded.slice(0, number.start), kind)),
    );
  const count = counts.find((number) => within(number, said.head)) ?? counts[0];
  const clause = count && readClauses(text).find((one) => within(count, one));
  if (!count || !clause || !["bare", "request", "permission"].includes(readMood(text.slice(clause.start, clause.end))))
    return undefined;

  const closings = [...findPhrases(folded, "purpose"), ...findPhrases(folded, "courtesy")].map(({ start }) => start);
  const end = Math.min(clause.end, ...closings.filter((start) => start >= count.end));
  const next = count.end + readOpening(folded.slice(count.end), []).end;
  const telling = (span: Span) => words.filter((word) => within(word, span) && word.kind === "content");
  const after = telling({ start: phraseEnd(folded, "measure", next), end });
  const taking = findPhrases(folded, "taking").find(({ end }) => end === count.start || end === count.start - 1);
  const thing = after.length > 0 ? after : telling({ start: clause.start, end: taking?.start ?? count.start });
  const span = { start: thing[0]?.start ?? 0, end: thing.at(-1)?.end ?? 0 };
  return thing.length > 0 && words.filter((word) => within(word, span)).length === thing.length ? span : undefined;
}

/** Whether the words ask for a number of something and leave the thing unsaid: 那来三个. */
export function onlyCounts(said: Utterance): boolean {
  const [count, another] = readNumbers(said.text);
  const taking = findPhrases(said.folded, "taking");
  if (!count || another || taking.length === 0 || said.times.length + said.ids.length > 0) return false;
  const opened = readOpening(said.folded, ["yes", "filler"]).end;
  const next = count.end + readOpening(said.folded.slice(count.end), []).end;
  const counting = [...taking, { start: count.start, end: phraseEnd(said.folded, "measure", next) }];
  return said.words.every(
    (word) => word.kind !== "content" || touches(word, counting) || !within(word, said.head) || word.end <= opened,
  );
}
