import { findPhrases, isHan, readWords, type Word } from "@skillbus/language";
import type { Sheet } from "../fill/sheet.ts";
import { isIn } from "../skills/anchors.ts";
import { timeSpans, touches, within } from "../utterance.ts";

/** The telling words of a request that gave no value, and belong neither to the skill nor to the thing it acts on. */
function leftovers({ said, profile, taken, entities }: Sheet): Word[] {
  const labels = new Set([...entities.values()].flatMap(({ label }) => readWords(label).map(({ stem }) => stem)));
  const courtesies = findPhrases(said.folded, "courtesy");
  const explained = [...taken, ...timeSpans(said), ...said.ids, ...said.verbs, ...courtesies];
  const reason = findPhrases(said.folded, "reason")[0]?.start ?? said.head.end;
  const asking = { start: said.verbs[0]?.start ?? said.head.start, end: Math.min(reason, said.head.end) };
  return said.words.filter(
    (word, index) =>
      word.kind === "content" &&
      within(word, asking) &&
      !touches(word, explained) &&
      !labels.has(word.stem) &&
      !isIn(profile.vocabulary, said.words, index),
  );
}

/** Whether a request holds words that may change its meaning: two anywhere, or one just after its time. */
export function hasLeftovers(sheet: Sheet): boolean {
  const words = leftovers(sheet);
  const times = timeSpans(sheet.said).filter((span) => !sheet.isFree(span));
  const followsTime = words.some(({ start }) => times.some(({ end }) => end <= start));
  // A Chinese word is about two characters.
  return followsTime || words.reduce((count, { stem }) => count + (isHan(stem) ? 0.5 : 1), 0) >= 2;
}
