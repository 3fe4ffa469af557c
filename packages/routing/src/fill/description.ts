import { endsWithPhrase, isPhrase, type Span } from "@skillbus/language";
import type { Hearing } from "../hearing.ts";
import { isIn } from "../skills/anchors.ts";
import { profileOf } from "../skills/profile.ts";
import type { Slot } from "../skills/slots.ts";
import { MOST, timeSpans, touches, within } from "../utterance.ts";
import { isNegated, readChoices } from "./choices.ts";
import type { Description } from "./match.ts";
import type { Sheet } from "./sheet.ts";

/** What the words within a span say about the thing to act on, once the values and the verb are set aside. */
export function descriptionIn(span: Span, sheet: Sheet, skipped: Span[]): Description {
  const { said, profile } = sheet;
  const times = said.times.filter((time) => sheet.isFree(time) && !touches(time, skipped) && within(time, span));
  const ignored = [...sheet.taken, ...timeSpans(said), ...said.verbs.slice(0, 1), ...skipped];
  const usable = (index: number) => {
    const word = said.words[index];
    return word !== undefined && word.kind !== "stop" && within(word, span) && !touches(word, ignored);
  };
  const objects = new Set(profile.card.name.split("_").slice(1));
  const words = said.words.filter(({ stem }, index) => usable(index) && !objects.has(stem));
  const foreign = said.words.filter(
    (word, index) =>
      usable(index) &&
      word.kind === "content" &&
      !isIn(profile.vocabulary, said.words, index) &&
      !touches(word, said.verbs),
  );
  return { words: words.slice(0, 4 * MOST), foreign: foreign.slice(0, 4 * MOST), times };
}

/** The candidates that a word such as "shipped" in "the shipped one" selects, if the user said one. */
export async function narrow(slot: Slot, { said, profile }: Sheet, hearing: Hearing) {
  const lister = hearing.lister(slot);
  for (const filter of lister ? profileOf(lister).slots.filter(({ kind }) => kind === "enum") : []) {
    const span = readChoices(filter, said).find((choice) => {
      const next = said.words.findIndex(({ start }) => start >= choice.end);
      const describes = isPhrase(said.words[next]?.stem, "one") || isIn(profile.nouns, said.words, next);
      const isRelative = endsWithPhrase(said.folded.slice(0, choice.start), "relative");
      return (describes || isRelative) && !isNegated(choice, said.folded) && choice.start !== said.verbs[0]?.start;
    });
    if (span) return { span, pool: await hearing.candidates(slot, { [filter.name]: span.value }) };
  }
  return undefined;
}
