import { findPhrases, isHan, readOrdinals, readWords, type Word } from "@skillbus/language";
import type { Sheet } from "../fill/sheet.ts";
import { isIn } from "../skills/anchors.ts";
import { timeSpans, touches, within } from "../utterance.ts";

/** The telling words of a request that gave no value, and belong neither to the skill nor to the thing it acts on. */
function leftovers({ said, profile, taken, entities }: Sheet): Word[] {
  const labels = new Set([...entities.values()].flatMap(({ label }) => readWords(label).map(({ stem }) => stem)));
  const phrases = (["courtesy", "permission", "other", "next"] as const).flatMap((kind) =>
    findPhrases(said.folded, kind),
  );
  const explained = [...taken, ...timeSpans(said), ...said.ids, ...said.verbs, ...readOrdinals(said.text), ...phrases];
  const reason = findPhrases(said.folded, "reason")[0]?.start ?? said.head.end;
  const asking = { start: said.head.start, end: Math.min(reason, said.head.end) };
  return said.words.filter(
    (word, index) =>
      word.kind === "content" &&
      within(word, asking) &&
      !touches(word, explained) &&
      !labels.has(word.stem) &&
      !isIn(profile.vocabulary, said.words, index),
  );
}

/** A Chinese word is about two characters. */
const count = (words: Word[]) => words.reduce((sum, { stem }) => sum + (isHan(stem) ? 0.5 : 1), 0);

/**
 * Whether a request holds words that may change its meaning: two anywhere, one after its time, or one before its
 * verb ("tell Jo to move it"). In "stop moving it" the second verb is such a word.
 */
export function hasLeftovers(sheet: Sheet): boolean {
  const words = leftovers(sheet);
  const [verb, next] = sheet.said.verbs;
  const times = timeSpans(sheet.said).filter((span) => !sheet.isFree(span));
  const followsTime = words.some(({ start }) => times.some(({ end }) => end <= start));
  const leading = words.filter(({ end }) => verb && end <= verb.start);
  const governs = verb && next?.inflected && next.act !== verb.act && next.start === verb.end + 1;
  return followsTime || governs === true || count(leading) >= 1 || count(words) >= 2;
}
