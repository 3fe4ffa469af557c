import {
  type Clause,
  findPhrases,
  hasPhrase,
  phraseEnd,
  readClauses,
  readMood,
  readOpening,
  readReply,
  readRestart,
} from "@skillbus/language";
import type { Hearing } from "../hearing.ts";
import { isFirm, type Utterance } from "../utterance.ts";
import { type Cue, strongestCue } from "./cue.ts";

/** A clause, and the skill that its words point at. */
export interface Piece extends Clause {
  said: Utterance;
  cue: Cue | undefined;
  /** Where it begins was guessed, since the user typed no pause there. */
  guessed?: boolean;
}

function pieceOf(clause: Clause, text: string, hearing: Hearing): Piece {
  const said = hearing.read(text.slice(clause.start, clause.end));
  const isSmallTalk = said.verbs.length === 0 && readReply(said.text).rest === "";
  const cue = isSmallTalk ? undefined : strongestCue(said, hearing);
  if (!cue?.frame || hasPhrase(said.folded, "askingIfDone")) return { ...clause, said, cue };
  // What a reminder is about has no bearing on whether it is being asked for.
  const framing = readMood(said.text.slice(0, cue.frame.start));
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

/** Where "delete that" runs on into its reason. One word after it is the thing itself: "delete that alarm". */
function remarkIn({ folded, verbs: [verb], words, times, ids }: Utterance): number | undefined {
  if (verb?.act !== "remove" || times.length + ids.length > 0) return undefined;
  const end = phraseEnd(folded, "pronoun", verb.end + 1);
  const rest = words.filter(({ start }) => start >= end);
  const isRemark =
    end > verb.end + 1 && rest.length > 1 && ["statement", "story"].includes(readMood(folded.slice(end)));
  return isRemark ? end : undefined;
}

/** "Cancel A1 refund A2": each half has a skill, and a thing or a time of its own. */
function areTwoRequests({ said, cue }: Pick<Piece, "said" | "cue">, next: Piece): boolean {
  if (!cue || !next.cue || cue.profile === next.cue.profile || !["bare", "request"].includes(said.mood)) return false;
  const isComplete = cue.strength === 2 && (cue.named || cue.verb === "agrees") && said.ids.some(isFirm);
  return isComplete && (next.said.ids.some(isFirm) || next.cue.frame?.addressed === true);
}

/** Where a request runs on into a question of the user's own: "remind me to call Bo whats my balance". */
function questionIn({ said, cue }: Piece, cutAt: (at: number) => [Piece, Piece]): [Piece, Piece] | undefined {
  const at = cue && cue.profile.card.effect !== "read" ? readRestart(said.text, "asksOwn") : undefined;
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

/** Divides a clause that runs on into a request ("it came broken pls refund it") or into taking one back. */
function divided(piece: Piece, text: string, hearing: Hearing): Piece[] {
  const { said, cue, start, end, after } = piece;
  const cutAt = (at: number): [Piece, Piece] => [
    pieceOf({ start, end: start + at, after }, text, hearing),
    pieceOf({ start: start + at, end, after: "comma" }, text, hearing),
  ];
  const retraction = cue && retractionIn(said);
  if (retraction) return cutAt(retraction);
  const remark = cue?.verb === "agrees" && !cue.frame && remarkIn(said);
  if (remark) {
    const [request, reason] = cutAt(remark);
    return [
      { ...request, guessed: true },
      { ...reason, cue: undefined },
    ];
  }
  const withQuestion = questionIn(piece, cutAt);
  if (withQuestion) return withQuestion;
  const at =
    cue?.frame || ["hypothetical", "howTo", "feature"].includes(said.mood) ? undefined : readRestart(said.text);
  if (at === undefined) return [piece];

  const [before, request] = cutAt(at);
  const { mood, ids } = request.said;
  const asks = request.cue ? ["bare", "request", "permission"].includes(mood) : mood === "request" && ids.some(isFirm);
  if (!asks || !standsAlone(before, request, piece)) return [piece];
  // Only a read that is named was asked for. Other words before the request are its background.
  const isNamed = before.cue?.named && (mood !== "permission" || before.cue.foreign === 0);
  const background = isNamed || areTwoRequests(before, request) ? before : { ...before, cue: undefined };
  // A word or two before a bare verb may be its subject, and no remark: "kids remind me".
  const isSure = mood !== "bare" || (request.cue?.frame?.addressed === true && before.said.words.length > 2);
  return [background, { ...request, guessed: !isSure }];
}

export function readPieces(text: string, hearing: Hearing): Piece[] {
  return readClauses(text).flatMap((clause) => divided(pieceOf(clause, text, hearing), text, hearing));
}
