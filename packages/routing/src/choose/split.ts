import type { Hearing } from "../hearing.ts";
import { readUtterance, shifted, type Utterance } from "../utterance.ts";
import { asksAgain, onSameDay, perHour } from "./again.ts";
import { type Cue, cueFor } from "./cue.ts";
import { type Piece, readPieces, takesBack } from "./pieces.ts";
import { asksAboutValue, lacksText, onlyGivesId, onlyTells, opensRequest, replaces } from "./roles.ts";

/** One request within a message. */
export interface Part {
  said: Utterance;
  cue: Cue | undefined;
  /** Where it begins or ends was guessed. */
  guessed?: boolean | undefined;
}

/** The clauses of one request. The head is the one that asks, and the rest are its background. */
interface Group {
  head: Piece | undefined;
  pieces: Piece[];
}

/** Divides a message into requests. */
export function split(text: string, hearing: Hearing): Part[] {
  const parts: Part[] = [];
  for (const group of groupsOf(readPieces(text, hearing), text)) {
    for (const part of oneForEachHour(partOf(group, text, hearing), hearing)) {
      const before = parts.at(-1);
      const goesOn = part.cue?.profile.act === "create" && part.cue.profile === before?.cue?.profile;
      parts.push(goesOn ? { ...part, said: onSameDay(part.said, before?.said, hearing.turn) } : part);
    }
  }
  return parts;
}

function groupsOf(pieces: Piece[], text: string): Group[] {
  for (const [index, piece] of pieces.length > 1 ? pieces.entries() : [])
    if (onlyGivesId(piece, pieces) || onlyTells(piece, pieces.slice(index + 1))) piece.cue = undefined;

  const groups: Group[] = [];
  for (const [index, piece] of pieces.entries()) {
    const isLastWord = pieces.slice(index + 1).every(({ said }) => said.times.length + said.ids.length === 0);
    const last = groups.pop();
    if (last?.head && isLastWord && takesBack(piece.said.folded)) continue;
    groups.push(
      ...(last
        ? joined(last, piece, text)
        : [{ head: opensRequest(piece, [], undefined) ? piece : undefined, pieces: [piece] }]),
    );
  }
  return groups;
}

/** What becomes of the latest request when another clause follows it. */
function joined(group: Group, piece: Piece, text: string): Group[] {
  const { head, pieces } = group;
  if (head && replaces(piece, head)) {
    // The first request stays as denied background, since it may hold the id.
    const denied = pieces.map((one): Piece => ({ ...one, cue: undefined, said: { ...one.said, mood: "negated" } }));
    const asking = opensRequest(piece, [], undefined) ? { ...piece, guessed: true } : undefined;
    return [{ head: asking, pieces: [...denied, asking ?? piece] }];
  }
  if (head?.cue && asksAgain(piece, head.cue, pieces, text))
    return [group, { head: { ...piece, cue: { ...head.cue, frame: undefined, inherited: true } }, pieces: [piece] }];
  if (!opensRequest(piece, pieces, head)) return [{ head, pieces: [...pieces, piece] }];

  const isRequest = head && (head.cue || asksAboutValue(head) || head.said.mood === "hypothetical");
  const isItsText = lacksText(piece) && (head?.cue?.strength ?? 0) < 2;
  return isRequest && !isItsText
    ? [group, { head: piece, pieces: [piece] }]
    : [{ head: piece, pieces: [...pieces, piece] }];
}

function oneForEachHour(part: Part, hearing: Hearing): Part[] {
  const twins = perHour(part.said, part.cue)?.flatMap((text) => split(text, hearing));
  return (
    twins?.map((twin) => ({
      ...twin,
      said: onSameDay(twin.said, twins.at(-1)?.said, hearing.turn),
      guessed: true,
    })) ?? [part]
  );
}

function partOf({ head: asking, pieces }: Group, text: string, hearing: Hearing): Part {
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
