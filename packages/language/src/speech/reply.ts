import { fold } from "../text/fold.ts";
import { readOpening } from "./phrases.ts";

/** In order of precedence, so that "yes, wait" is a hedge and "ok, never mind" gives up. */
const KINDS = ["giveUp", "no", "hedge", "callOff", "help", "farewell", "yes", "thanks", "greeting"] as const;
export type ReplyKind = (typeof KINDS)[number];

export interface ShortReply {
  kind: ReplyKind | undefined;
  /** Every kind that the opening words hold. */
  kinds: ReplyKind[];
  /** What follows them, as typed. Empty when the message is nothing but the reply. */
  rest: string;
}

/** Reads the yes, no, hedge or small talk that a message opens with. */
export function readReply(text: string): ShortReply {
  const folded = fold(text);
  const { found, end } = readOpening(folded, [...KINDS, "courtesy", "filler"]);
  const kinds = KINDS.filter((kind) => found.includes(kind));
  const rest = /[\p{L}\p{N}]/u.test(folded.slice(end)) ? text.slice(end) : "";
  // "yes?", "yes and no" and "yes 🤔" agree to nothing.
  const wavers = kinds.includes("yes") && rest === "" && (folded.includes("?") || end < folded.length);
  const kind = kinds[0] === "yes" && wavers ? "hedge" : kinds[0];
  return { kind, kinds, rest };
}
