import {
  type Clause,
  findPhrases,
  fold,
  hasPhrase,
  phraseEnd,
  readClauses,
  readMood,
  readOpening,
  readReply,
  readRestarts,
  without,
} from "@skillbus/language";
import type { Hearing } from "../hearing.ts";
import { isFirm, timeSpans, type Utterance } from "../utterance.ts";
import { type Cue, faintCue, strongestCue } from "./cue.ts";

/** A clause, and the skill that its words point at. */
export interface Piece extends Clause {
  said: Utterance;
  cue: Cue | undefined;
  /** Where it begins was guessed, since the user typed no pause there. */
  guessed?: boolean;
}

type Cut = (at: number) => [Piece, Piece];

function pieceOf(clause: Clause, text: string, hearing: Hearing): Piece {
  const said = hearing.read(text.slice(clause.start, clause.end));
  const isSmallTalk = said.verbs.length === 0 && readReply(said.text).rest === "";
  const cue = isSmallTalk ? undefined : strongestCue(said, hearing);
  if (!cue?.frame || hasPhrase(said.folded, "askingIfDone")) return { ...clause, said, cue };
  // What a reminder is about has no bearing on whether it is being asked for.
  const framing = readMood(without(said.text, [...timeSpans(said), { start: cue.frame.start, end: said.text.length }]));
  const mood = framing === "statement" && cue.frame.addressed ? "bare" : framing;
  return { ...clause, said: mood === said.mood ? said : { ...said, mood }, cue };
}

export function takesBack(folded: string): boolean {
  const { found, end } = readOpening(folded, ["retraction", "filler", "courtesy"]);
  return end === folded.length && found.includes("retraction");
}

/** Where a clause runs on into taking itself back. One word is too little, since a title may end in "no". */
function retractionIn({ folded }: Utterance): number | undefined {
  return findPhrases(folded, "retraction")
    .slice(-3)
    .map(({ start }) => start)
    .find(
      (start) =>
        folded[start - 1] === " " && /\w \w|jk|nvm/.test(folded.slice(start)) && takesBack(folded.slice(start)),
    );
}

/** "Cancel A1 refund A2": each half has a skill, and a thing or a time of its own. */
function areTwoRequests({ said, cue }: Pick<Piece, "said" | "cue">, next: Piece): boolean {
  if (!cue || !next.cue || cue.profile === next.cue.profile || !["bare", "request"].includes(said.mood)) return false;
  const isComplete = cue.strength === 2 && (cue.named || cue.verb === "agrees") && said.ids.some(isFirm);
  return isComplete && (next.said.ids.some(isFirm) || next.cue.frame?.addressed === true);
}

/** A request that runs on into taking itself back. */
function atRetraction({ said, cue }: Piece, cutAt: Cut): Piece[] | undefined {
  const at = cue && retractionIn(said);
  return at ? cutAt(at) : undefined;
}

/** A request that runs on into its reason: "cancel yoga it clashes with choir". Free text has no such end. */
function atRemark({ said, cue }: Piece, cutAt: Cut): Piece[] | undefined {
  if (cue?.verb !== "agrees" || cue.profile.body || !["bare", "request"].includes(said.mood)) return undefined;
  const [verb] = said.verbs;
  const settled = Math.max(verb?.end ?? 0, ...[...said.ids, ...said.times.slice(0, 1)].map(({ end }) => end));
  const isWhole = cue.profile.act === "remove" || said.times.length > 0;
  const at = isWhole
    ? readRestarts(said.text, "remarking").find((start) => start > settled + (verb?.end === settled ? 1 : 0))
    : undefined;
  if (at === undefined) return undefined;
  const [request, remark] = cutAt(at);
  return remark.said.verbs.length > 0 ? undefined : [request, { ...remark, cue: undefined }];
}

/** A request that runs on into a question of the user's own: "remind me to call Bo whats my balance". */
function atQuestion({ said, cue }: Piece, cutAt: Cut): Piece[] | undefined {
  const [at] = cue && cue.profile.card.effect !== "read" ? readRestarts(said.text, "asksOwn") : [];
  if (at === undefined) return undefined;
  const [request, question] = cutAt(at);
  const isRead = question.cue?.profile.card.effect === "read" && question.cue.foreign === 0;
  return isRead && request.cue?.foreign ? [{ ...request, guessed: true }, question] : undefined;
}

/** Whether the words before a request are complete without it. */
function standsAlone({ said, cue }: Piece, request: Piece, whole: Piece): boolean {
  // "Don't cancel or move it" denies both, and "don't cancel just move it" only the first.
  if (whole.said.mood === "negated") return said.mood === "negated" && phraseEnd(request.said.folded, "only", 0) > 0;
  if (said.words.every(({ kind }) => kind !== "content")) return false;
  if (areTwoRequests({ said, cue }, request)) return true;
  if (said.mood === "bare" && request.said.mood === "permission" && request.cue?.verb === "agrees") return true;
  if (said.mood === "statement" || said.mood === "story") return true;
  if (cue?.named && cue.profile.card.effect === "read")
    return request.said.mood === "request" && request.cue?.named === true;
  if (said.mood !== "bare" || whole.said.mood === "story") return false;
  // "…add it to my calendar" takes its text from the words before it.
  if (request.cue?.profile.body && request.cue.foreign === 0 && hasPhrase(request.said.folded, "pronoun")) return true;
  // "The dentist one please move to 5" names its thing first, and reads well whole.
  return request.cue?.frame?.addressed ? said.verbs.length === 0 || !cue : !cue && whole.cue?.strength !== 2;
}

/** Other words that run on into a request: "it came broken pls refund it". */
function atRequest(piece: Piece, cutAt: Cut): Piece[] | undefined {
  const { said, cue } = piece;
  if (cue?.frame || ["hypothetical", "howTo", "feature"].includes(said.mood)) return undefined;
  for (const at of readRestarts(said.text, "restart")) {
    const [before, request] = cutAt(at);
    const { mood, ids } = request.said;
    const asksInstead = said.mood === "negated" && mood === "question";
    const asks =
      asksInstead ||
      (request.cue ? ["bare", "request", "permission"].includes(mood) : mood === "request" && ids.some(isFirm));
    if (!asks || !standsAlone(before, request, piece)) continue;
    // Only a read that is named was asked for. Other words before the request are its background.
    const isNamed = before.cue?.named && (mood !== "permission" || before.cue.foreign === 0);
    const background = isNamed || areTwoRequests(before, request) ? before : { ...before, cue: undefined };
    // A word or two before a bare verb may be its subject, and no remark: "kids remind me".
    const isSure = mood !== "bare" || (request.cue?.frame?.addressed === true && before.said.words.length > 2);
    return [background, { ...request, guessed: !isSure }];
  }
  return undefined;
}

/** The clauses of a message, at the pauses that the user typed and at those they left out. */
export function readPieces(text: string, hearing: Hearing): Piece[] {
  // A time that is corrected as it goes holds pauses of its own.
  const unbroken = hasPhrase(fold(text), "repair") ? timeSpans(hearing.read(text)) : [];
  const clauses = readClauses(text, unbroken);
  return clauses.flatMap((clause) => {
    const { start, end, after } = clause;
    // Among several clauses, one with no cue would be taken for background and never looked at.
    const oneOfSeveral = (span: Clause) => {
      const one = pieceOf(span, text, hearing);
      return { ...one, cue: one.cue ?? faintCue(one.said, span.after === "and" || span.after === "then", hearing) };
    };
    const piece = clauses.length > 1 ? oneOfSeveral(clause) : pieceOf(clause, text, hearing);
    const cutAt: Cut = (at) => [
      pieceOf({ start, end: start + at, after }, text, hearing),
      oneOfSeveral({ start: start + at, end, after: "comma" }),
    ];
    return (
      atRetraction(piece, cutAt) ??
      atRemark(piece, cutAt) ??
      atQuestion(piece, cutAt) ??
      atRequest(piece, cutAt) ??
      piece
    );
  });
}
