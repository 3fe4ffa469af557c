import { findPhrases, isHan, isPhrase, phraseEnd, readClauses, readVerbs, type Span } from "@skillbus/language";
import { MOST, touches, type Utterance, within } from "../utterance.ts";

/** The words that name a thing in order to leave it out: "not the lamp", "yoga stays", "don't cancel the dentist". */
export function setAside(said: Utterance, isPronoun: boolean): Span[] {
  const { text, folded, head, denied, verbs } = said;
  const refusals = findPhrases(folded, "not").filter(({ start, end }) => !isPhrase(folded.slice(start, end), "from"));
  const keeping = findPhrases(folded, "keeping");
  // In "don't cancel the dentist, move it" the denial is of the act, and says what "it" is.
  const ofThing = denied.filter(
    ({ start, end }) =>
      start > head.start ||
      readVerbs(text.slice(start, end))[0]?.act === verbs[0]?.act ||
      (!isPronoun && !isHan(folded.charAt(start))),
  );
  if (refusals.length + keeping.length === 0) return ofThing;

  const clauses = readClauses(text);
  const resumptions = [...findPhrases(folded, "other"), ...verbs, ...findPhrases(folded, "becomes")];
  const onwardFrom = (mark: Span) => {
    const ends = [...clauses.map(({ end }) => end), ...resumptions.map(({ start }) => start)];
    // "Not that one" is whole, and the next words say which.
    const pointed = phraseEnd(folded, "referred", mark.end + Number(folded[mark.end] === " "));
    if (pointed > mark.end + 1) return { start: mark.start, end: pointed };
    return { start: mark.start, end: Math.min(text.length, ...ends.filter((end) => end > mark.end)) };
  };
  const kept = keeping.flatMap((mark) =>
    within(mark, head)
      ? mark.start > (verbs[0]?.start ?? head.end)
        ? onwardFrom(mark)
        : []
      : clauses.filter((clause) => touches(mark, [clause])),
  );
  return [...ofThing, ...refusals.slice(0, MOST).map(onwardFrom), ...kept];
}
