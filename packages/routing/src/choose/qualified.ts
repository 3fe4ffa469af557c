import { endsWithPhrase, hasPhrase, readOpening, readReply } from "@skillbus/language";
import type { Utterance } from "../utterance.ts";
import type { Piece } from "./pieces.ts";

/** "Can that be undone?" and "what would happen?", after a request, show that it is not yet decided. */
export const isWondering = ({ mood, verbs }: Utterance) =>
  verbs.length === 0 && (mood === "hypothetical" || mood === "permission");

/** Whether a request comes with a condition, a second thought, or a negation that was not understood. */
export function isQualified(head: Piece, background: Piece[]): boolean {
  const { folded, verbs } = head.said;
  const own = folded.slice(readOpening(folded, ["filler"]).end, head.cue?.frame?.start);
  // "Until Friday" is a value, and "if you can" a courtesy.
  if (hasPhrase(own.replace(/\buntil\b|if (possible|you c\w+)/g, ""), "condition")) return true;
  const beforeVerb = head.cue?.frame
    ? ""
    : folded.slice(readOpening(folded, ["correction", "filler", "asking"]).end, verbs[0]?.start ?? 0);
  if (hasPhrase(beforeVerb.replace(/(.)不\1|可不可/g, ""), "negator")) return true;

  return background.some(({ said, start }) => {
    const { kind, rest } = readReply(said.text);
    const unsays = said.mood === "negated" && said.verbs[0]?.act === verbs[0]?.act && said.ids.length === 0;
    const wonders = rest !== "" && isWondering(said);
    const wavers = start > head.start && (kind === "hedge" || unsays || wonders);
    const quotes = start < head.start && !head.cue?.frame && endsWithPhrase(said.folded, "quoting");
    return wavers || quotes || said.mood === "hypothetical" || (rest !== "" && hasPhrase(said.folded, "condition"));
  });
}
