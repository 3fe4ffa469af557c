import { hasPhrase, isHan, type Mood, readOpening, readReply, readWords } from "@skillbus/language";
import { countedIn } from "../fill/counted.ts";
import type { Hearing } from "../hearing.ts";
import { isIn } from "../skills/anchors.ts";
import { labelsOf } from "../skills/slots.ts";
import { headWords, isFirm, readUtterance, shifted, timeSpans, type Utterance } from "../utterance.ts";
import { asksAgain, onSameDay, perHour } from "./again.ts";
import { type Cue, cueFor } from "./cue.ts";
import { type Piece, readPieces, takesBack } from "./pieces.ts";

/** One request within a message. */
export interface Part {
  said: Utterance;
  cue: Cue | undefined;
  /** Where it begins or ends was guessed. */
  guessed?: boolean | undefined;
}

const ASKING: Mood[] = ["request", "permission", "question", "howTo", "feature", "hypothetical"];

/** "Can that be undone?" and "what would happen?", after a request, show that it is not yet decided. */
const isWondering = ({ mood, verbs }: Utterance) =>
  verbs.length === 0 && (mood === "hypothetical" || mood === "permission");

const asksAboutValue = ({ said }: Piece) => said.mood === "question" && said.times.length + said.ids.length > 0;

/** "Order A1" beside another clause gives that clause its id, and orders nothing. */
function onlyGivesId({ said }: Piece, pieces: Piece[]): boolean {
  if (said.ids.length === 0 || said.mood !== "bare") return false;
  const labels = pieces.flatMap(
    ({ cue }) => cue?.profile.slots.filter(({ kind }) => kind === "id").flatMap(labelsOf) ?? [],
  );
  const stems = new Set(labels.flatMap(readWords).map(({ stem }) => stem));
  return headWords(said).every(({ kind, stem }) => kind === "stop" || stems.has(stem));
}

/** "…, can you remind me?" is about the clause before it. */
const lacksText = ({ cue }: Piece) =>
  cue?.profile.card.effect === "write" && cue.profile.body !== undefined && cue.foreign === 0;

const isExplicit = ({ said, cue }: Piece) =>
  cue !== undefined &&
  (said.mood === "bare"
    ? cue.verb === "agrees" || cue.frame !== undefined || (cue.named && cue.foreign === 0)
    : ASKING.slice(0, 3).includes(said.mood));

/** "A1 not as pictured" points at a skill by an id or a stray word. Before a plain request it is only the reason. */
function onlyTells(piece: Piece, later: Piece[]): boolean {
  const { said, cue } = piece;
  const request = later.find(isExplicit);
  if (said.mood !== "bare" || !cue || isExplicit(piece) || !request) return false;
  const isRead = cue.profile.card.effect === "read";
  if (cue.named) return cue.foreign > (isHan(said.folded.charAt(0)) && !isRead ? 5 : 2);
  if (isRead) return cue.echo < 2 || cue.foreign > 1;
  return request.after !== "and" && request.after !== "then" && (cue.strength < 2 || cue.profile.counts);
}

/** "Cancel A1, no wait, refund it" asks for one thing. */
function replaces({ said, cue }: Piece, head: Piece): boolean {
  const { found, end } = readOpening(said.folded, ["repair", "hesitation"]);
  if (!found.includes("repair") || !head.cue || head.cue.profile.card.effect === "read") return false;
  const isAnother = cue !== undefined && cue.profile !== head.cue.profile && cue.profile.act !== "change";
  return isAnother || hasPhrase(said.folded.slice(end), "negated");
}

function opensRequest(piece: Piece, earlier: Piece[], head: Piece | undefined): boolean {
  const { said, cue, after } = piece;
  const hasWords = readReply(said.text).rest !== "" || said.verbs.length > 0;
  if (!hasWords || said.mood === "negated") return false;
  // "…, please check" adds nothing to the question before it.
  const onlyUrges =
    said.verbs[0]?.act === "look" &&
    said.times.length + said.ids.length === 0 &&
    headWords(said, said.verbs).every(({ kind }) => kind === "stop");
  if (onlyUrges && head?.cue?.profile.card.effect === "read") return false;
  const isAfterthought = head?.cue && head.cue.profile.card.effect !== "read" && !head.cue.frame && after === "comma";
  if (isAfterthought && isWondering(said) && !cue?.named && !cue?.frame) return false;
  if (head?.said.mood === "hypothetical" && after !== "sentence") return false;
  const isListed =
    (!head || after === "and") &&
    cue?.profile.card.effect === "read" &&
    cue.named &&
    cue.foreign === 0 &&
    (head !== undefined || said.words.length <= 3);
  const asks = said.mood === "bare" ? cue !== undefined : ASKING.includes(said.mood) || isListed;
  if (!asks || !head) return asks === true;
  // A thing may be asked for in words that no skill has, and only a look-up can tell.
  const asksForMore = said.mood === "request" && after !== "comma" && !head.cue?.frame && countedIn(said) !== undefined;
  const givesText = lacksText(head) && said.mood === "bare" && after === "comma" && (cue?.strength ?? 0) < 2;
  if (givesText && !head.cue?.frame && cue?.foreign) return false;
  if (!cue)
    return (
      asksForMore || asksAboutValue(piece) || (said.mood === "question" && !head.cue?.frame && after === "sentence")
    );
  // "…and ship it to York" completes an order that is not yet placed, and changes no other.
  const takesAddress = (one: Cue | undefined) => one?.profile.slots.some(({ kind }) => kind === "address");
  const isForNewThing =
    said.ids.every((id) => !isFirm(id)) && (cue.verb !== "agrees" || hasPhrase(said.folded, "pronoun"));
  if (
    head.cue?.profile.act === "create" &&
    cue.profile.act === "change" &&
    takesAddress(head.cue) &&
    takesAddress(cue) &&
    isForNewThing
  )
    return false;

  if (head.cue?.frame && after !== "then" && !cue.frame?.addressed) {
    // Free text runs on through "and" and commas, unless it was closed by its time or a new request is unmistakable.
    const textStart = head.cue.frame.start;
    const previous = earlier.at(-1)?.said;
    const isClosed = previous && timeSpans(previous).some(({ end }) => !/[\p{L}\p{N}]/u.test(previous.text.slice(end)));
    const hasText =
      /[\p{L}\p{N}]/u.test(head.said.text.slice(textStart)) ||
      earlier.slice(earlier.indexOf(head) + 1).some((one) => headWords(one.said).length > 0);
    const lacksTime =
      head.cue.profile.slots.some(({ kind }) => kind === "date-time") &&
      earlier.every((one) => one.said.times.length === 0);
    if (!hasText || (lacksTime && said.times.length > 0 && said.mood === "bare" && !cue.frame)) return false;
    // In "remind me to phone and cancel the dentist" one word is no whole title, and a change with no value no request.
    const isLoneWord =
      earlier.at(-1) === head && headWords(head.said).filter(({ start }) => start >= textStart).length < 2;
    const isUnfinished = cue.profile.act === "change" && said.times.length + said.ids.length === 0;
    if (after === "and" && said.mood === "bare" && !isClosed && said.ids.length === 0 && (isLoneWord || isUnfinished))
      return false;
    return (
      after === "sentence" ||
      isClosed ||
      said.mood !== "bare" ||
      (cue.strength === 2 && (cue.foreign === 0 || cue.verb === "agrees"))
    );
  }
  // "…, phone 555 0100" goes on with the same request.
  const isSameSkill = cue.profile === head.cue?.profile;
  if (isSameSkill)
    return cue.frame !== undefined || cue.verb === "agrees" || said.ids.some(isFirm) || said.mood !== "bare";
  if (said.mood !== "bare") return true;
  // "…, Bath for order A1" ends an address.
  const words = headWords(said);
  const opensWithOwn = isIn(
    cue.profile.vocabulary,
    words,
    words.findIndex(({ kind }) => kind !== "stop"),
  );
  if (after === "comma" && takesAddress(head.cue) && cue.strength < 2)
    return cue.verb === "agrees" && hasPhrase(said.folded, "pronoun");
  if (after === "comma" && !opensWithOwn && cue.echo < 2) return cue.verb === "agrees";
  return cue.strength === 2 || cue.verb === "agrees" || (cue.echo > 0 && after !== "comma");
}

/** Divides a message into requests. A clause that asks for nothing stays with its neighbour, as background. */
export function split(text: string, hearing: Hearing): Part[] {
  const pieces = readPieces(text, hearing);
  for (const [index, piece] of pieces.length > 1 ? pieces.entries() : [])
    if (onlyGivesId(piece, pieces) || onlyTells(piece, pieces.slice(index + 1))) piece.cue = undefined;
  let groups: { head: Piece | undefined; pieces: Piece[] }[] = [];
  for (const [index, piece] of pieces.entries()) {
    const group = groups.at(-1);
    if (
      group?.head &&
      takesBack(piece.said.folded) &&
      pieces.slice(index + 1).every(({ said }) => said.times.length + said.ids.length === 0)
    ) {
      groups = groups.slice(0, -1);
    } else if (group?.head && replaces(piece, group.head)) {
      // The first request stays as denied background, since it may hold the id.
      const denied = group.pieces.map((one) => ({
        ...one,
        cue: undefined,
        said: { ...one.said, mood: "negated" as const },
      }));
      const head = opensRequest(piece, [], undefined) ? { ...piece, guessed: true } : undefined;
      groups[groups.length - 1] = { head, pieces: [...denied, head ?? piece] };
    } else if (!group) groups.push({ head: opensRequest(piece, [], undefined) ? piece : undefined, pieces: [piece] });
    else if (group.head?.cue && asksAgain(piece, group.head.cue, group.pieces, text)) {
      groups.push({
        head: { ...piece, cue: { ...group.head.cue, frame: undefined, inherited: true } },
        pieces: [piece],
      });
    } else if (!opensRequest(piece, group.pieces, group.head)) group.pieces.push(piece);
    else if (lacksText(piece) && (group.head?.cue?.strength ?? 0) < 2) {
      group.head = piece;
      group.pieces.push(piece);
    } else if (group.head && (group.head.cue || asksAboutValue(group.head) || group.head.said.mood === "hypothetical"))
      groups.push({ head: piece, pieces: [piece] });
    else {
      group.head = piece;
      group.pieces.push(piece);
    }
  }
  const parts: Part[] = [];
  for (const group of groups) {
    const part = partOf(group.head, group.pieces, text, hearing);
    const twins = perHour(part.said, part.cue)?.flatMap((one) => split(one, hearing));
    const sharing = twins?.map((twin) => ({
      ...twin,
      said: onSameDay(twin.said, twins.at(-1)?.said, hearing.turn),
      guessed: true,
    }));
    for (const one of sharing ?? [part]) {
      const before = parts.at(-1);
      const goesOn = one.cue?.profile.act === "create" && one.cue.profile === before?.cue?.profile;
      parts.push(goesOn ? { ...one, said: onSameDay(one.said, before?.said, hearing.turn) } : one);
    }
  }
  return parts;
}

function partOf(asking: Piece | undefined, pieces: Piece[], text: string, hearing: Hearing): Part {
  const byCue = pieces.toSorted((one, other) => (other.cue?.strength ?? 0) - (one.cue?.strength ?? 0));
  const head = asking ?? byCue.find(({ said }) => said.mood === "negated" && said.verbs.length > 0) ?? byCue[0];
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!head || !first || !last) throw new Error("A group has at least one clause.");
  const background = pieces.filter((piece) => piece !== head && !(head.cue?.frame && piece.start > head.start));
  const { guessed } = head;
  if (pieces.length === 1) return { said: head.said, cue: head.cue, guessed };

  const denied = background.filter(({ said }) => said.mood === "negated").map((piece) => shifted(piece, -first.start));
  const said = readUtterance(text.slice(first.start, last.end), hearing.turn, shifted(head, -first.start), denied);
  // "Open a ticket, it never came" hands over to its free text at the comma.
  const whole =
    head.cue && head !== last && lacksText(head) && !head.cue.frame ? cueFor(head.cue.profile, said) : undefined;
  return { said: { ...said, mood: head.said.mood }, cue: whole?.frame ? whole : head.cue, guessed };
}
