import {
  hasPhrase,
  isHan,
  type Mood,
  readOpening,
  readPhones,
  readReply,
  readWords,
  termsOf,
} from "@skillbus/language";
import { countedIn } from "../fill/counted.ts";
import type { Frame } from "../fill/frame.ts";
import { labelsOf } from "../skills/slots.ts";
import { headWords, isFirm, opensWith, timeSpans, touches, type Utterance } from "../utterance.ts";
import { type Cue, cueFor } from "./cue.ts";
import type { Piece } from "./pieces.ts";

const DIRECT: Mood[] = ["request", "permission", "question"];
const ASKING: Mood[] = [...DIRECT, "howTo", "feature", "hypothetical"];
const WORD = /[\p{L}\p{N}]/u;

/** "Can that be undone?" and "what would happen?", after a request, show that it is not yet decided. */
const isWondering = ({ mood, verbs }: Utterance) =>
  verbs.length === 0 && (mood === "hypothetical" || mood === "permission");

export const asksAboutValue = ({ said }: Piece) => said.mood === "question" && said.times.length + said.ids.length > 0;

/** "Order A1" beside another clause gives that clause its id, and orders nothing. */
export function onlyGivesId({ said, cue: own }: Piece, pieces: Piece[]): boolean {
  if (said.ids.length === 0 || said.mood !== "bare") return false;
  const isOwned = pieces.some(
    ({ said: other, cue }) => other !== said && other.ids.length === 0 && cue && cueFor(cue.profile, said).owns,
  );
  const isCommand = said.verbs.length > 0 || own?.verb === "agrees" || (own?.echo === 1 && own.owns);
  if (isOwned && !isCommand && termsOf(headWords(said)).length <= 1) return true;
  const labels = pieces.flatMap(
    ({ cue }) => cue?.profile.slots.filter(({ kind }) => kind === "id").flatMap(labelsOf) ?? [],
  );
  const stems = new Set(labels.flatMap(readWords).map(({ stem }) => stem));
  return headWords(said).every(({ kind, stem }) => kind === "stop" || stems.has(stem));
}

/** "…, can you remind me?" is about the clause before it. */
export const lacksText = ({ cue }: Piece) =>
  cue?.profile.card.effect === "write" && cue.profile.body !== undefined && cue.foreign === 0;

const isExplicit = ({ said, cue }: Piece) =>
  cue !== undefined &&
  (said.mood === "bare"
    ? cue.verb === "agrees" || cue.frame !== undefined || (cue.named && cue.foreign === 0)
    : DIRECT.includes(said.mood));

/** "A1 not as pictured" points at a skill by an id or a stray word. Before a plain request it is only the reason. */
export function onlyTells(piece: Piece, later: Piece[]): boolean {
  const { said, cue } = piece;
  const request = later.find(isExplicit);
  if (said.mood !== "bare" || !cue || !request) return false;
  // "I won't need the car, can you cancel it" says one thing twice.
  const onlyEnds = request.cue?.profile.act === "remove" && request.cue.terms <= 1 && request.said.ids.length === 0;
  if (onlyEnds && request.after === "comma" && said.verbs[0]?.act === "remove") return true;
  if (cue.verb === "agrees" || cue.frame) return false;
  // "Keep Friday's box" asks for nothing, unless keeping is what the skill does.
  if (hasPhrase(said.folded, "keeping") && cue.echo < 2) return true;
  if (isExplicit(piece)) return false;
  const isRead = cue.profile.card.effect === "read";
  const isJoined = request.after === "and" || request.after === "then";
  // "Order two travel mugs" has as many strange words as a complaint, and opens as a command.
  const commands = isHan(said.folded.charAt(0))
    ? countedIn(said) !== undefined
    : opensWith(cue.profile.leads, said) && said.ids.length === 0;
  if (!isRead && (isJoined || commands)) return false;
  if (cue.named && isRead) return cue.foreign > (isJoined ? 2 : 0);
  if (cue.named) return cue.foreign > (isHan(said.folded.charAt(0)) ? 5 : 2);
  if (isRead) return cue.echo < 2 || cue.foreign > 1;
  return cue.strength < 2 || cue.profile.counts || (cue.echo < 2 && request.said.ids.length === 0);
}

/** "Cancel A1, no wait, refund it" asks for one thing. */
export function replaces({ said, cue }: Piece, head: Piece): boolean {
  const { found, end } = readOpening(said.folded, ["repair", "hesitation"]);
  if (!found.includes("repair") || !head.cue || head.cue.profile.card.effect === "read") return false;
  const isAnother =
    cue !== undefined &&
    (cue.named || cue.verb === "agrees") &&
    cue.profile !== head.cue.profile &&
    cue.profile.act !== "change";
  return isAnother || hasPhrase(said.folded.slice(end), "negated");
}

/** Whether a clause asks for something of its own, after the clauses and the request that came before it. */
export function opensRequest(piece: Piece, earlier: Piece[], head: Piece | undefined): boolean {
  if (!asks(piece, head)) return false;
  if (!head) return true;
  if (belongsTo(head, piece)) return false;
  const { said, cue, after } = piece;
  const frame = head.cue?.frame;
  if (!cue) {
    // A thing may be asked for in words that no skill has, and only a look-up can tell.
    const asksForMore = said.mood === "request" && after !== "comma" && countedIn(said) !== undefined;
    return asksAboutValue(piece) || (!frame && (asksForMore || (said.mood === "question" && after === "sentence")));
  }
  if (frame && after !== "then" && !cue.frame?.addressed) return endsText(piece, cue, earlier, head, frame);
  if (said.mood !== "bare") return true;
  // "…, phone 555 0100" goes on with the same request.
  if (cue.profile === head.cue?.profile)
    return (
      cue.frame !== undefined ||
      cue.verb === "agrees" ||
      said.ids.some((id) => isFirm(id) && !touches(id, readPhones(said.text)))
    );
  // "…, Bath for order A1" ends an address.
  if (after === "comma" && takesAddress(head.cue) && cue.strength < 2)
    return cue.verb === "agrees" && hasPhrase(said.folded, "pronoun");
  if (after === "comma" && !opensWith(cue.profile.vocabulary, said) && cue.echo < 2) return cue.verb === "agrees";
  return cue.strength === 2 || cue.verb === "agrees" || ((cue.echo > 0 || cue.strength === 0) && after !== "comma");
}

const takesAddress = (cue: Cue | undefined) => cue?.profile.slots.some(({ kind }) => kind === "address") === true;

function asks({ said, cue, after }: Piece, head: Piece | undefined): boolean {
  if (said.mood === "negated" || (readReply(said.text).rest === "" && said.verbs.length === 0)) return false;
  if (said.mood === "bare") return cue !== undefined;
  // "My balance and my orders" has a statement's form.
  const isListed = head ? after === "and" : said.words.length <= 3;
  return (
    ASKING.includes(said.mood) || (isListed && cue?.profile.card.effect === "read" && cue.named && cue.foreign === 0)
  );
}

/** Whether a clause that asks only completes, urges or questions the request before it. */
function belongsTo(head: Piece, { said, cue, after }: Piece): boolean {
  const effect = head.cue?.profile.card.effect;
  const isPlain = head.cue !== undefined && !head.cue.frame && after === "comma";
  // "…, please check" adds nothing to the question before it.
  const urges =
    effect === "read" &&
    said.verbs[0]?.act === "look" &&
    said.times.length + said.ids.length === 0 &&
    headWords(said, said.verbs).every(({ kind }) => kind === "stop");
  const wonders = isPlain && effect !== "read" && isWondering(said) && !cue?.named && !cue?.frame;
  const supposes = head.said.mood === "hypothetical" && after !== "sentence";
  const givesText =
    isPlain && lacksText(head) && said.mood === "bare" && cue !== undefined && cue.strength < 2 && cue.foreign > 0;
  // "…and ship it to York" completes an order that is not yet placed, and changes no other.
  const givesAddress =
    head.cue?.profile.act !== "change" &&
    cue?.profile.act === "change" &&
    takesAddress(head.cue) &&
    takesAddress(cue) &&
    !said.ids.some(isFirm) &&
    (cue.verb !== "agrees" || hasPhrase(said.folded, "pronoun"));
  // "…, first class" is a value of the request, though another skill is named so.
  const own =
    isPlain &&
    head.cue &&
    said.mood === "bare" &&
    said.verbs.length + said.ids.length === 0 &&
    cueFor(head.cue.profile, said);
  const givesValue = own && own.foreign === 0 && (own.chooses || own.terms === 0);
  // "…, the name on it should be Acme" describes the thing that is being made.
  const describes =
    isPlain &&
    head.cue?.profile.act === "create" &&
    cue?.profile.act === "change" &&
    !cue.named &&
    said.ids.length === 0 &&
    hasPhrase(said.folded, "pronoun");
  return describes || givesValue || urges || wonders || supposes || givesText || givesAddress;
}

/** Free text runs on through "and" and commas, unless it was closed by its time or a new request is unmistakable. */
function endsText({ said, after }: Piece, cue: Cue, earlier: Piece[], head: Piece, frame: Frame): boolean {
  const following = earlier.slice(earlier.indexOf(head) + 1);
  const hasText =
    WORD.test(head.said.text.slice(frame.start)) || following.some((one) => headWords(one.said).length > 0);
  const lacksTime =
    head.cue?.profile.slots.some(({ kind }) => kind === "date-time") &&
    earlier.every((one) => one.said.times.length === 0);
  if (!hasText || (lacksTime && said.times.length > 0 && said.mood === "bare" && !cue.frame)) return false;

  const previous = following.at(-1)?.said ?? head.said;
  const isClosed = timeSpans(previous).some(({ end }) => !WORD.test(previous.text.slice(end)));
  if (after === "sentence" || isClosed || said.mood !== "bare") return true;
  // In "remind me to phone and cancel the dentist" one word is no whole title, and a change with no value no request.
  const isLoneWord =
    following.length === 0 && headWords(head.said).filter(({ start }) => start >= frame.start).length < 2;
  const isUnfinished = cue.profile.act === "change" && said.times.length === 0;
  if (after === "and" && said.ids.length === 0 && (isLoneWord || isUnfinished)) return false;
  return cue.strength === 2 && (cue.foreign === 0 || cue.verb === "agrees");
}
