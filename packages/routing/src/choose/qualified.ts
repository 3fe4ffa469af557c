import { hasPhrase, readOpening, readReply } from "@skillbus/language";
import type { Piece } from "./split.ts";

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
    const wavers = start > head.start && (kind === "hedge" || unsays);
    return wavers || said.mood === "hypothetical" || (rest !== "" && hasPhrase(said.folded, "condition"));
  });
}
