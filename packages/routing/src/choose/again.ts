import {
  type Clock,
  findPhrases,
  fold,
  hasPhrase,
  isPhrase,
  readNumbers,
  readOrdinals,
  readReply,
  refineTime,
  type TimeMention,
} from "@skillbus/language";
import { readChoices } from "../fill/choices.ts";
import type { Slot } from "../skills/slots.ts";
import { headWords, isFirm, timeSpans, touches, type Utterance } from "../utterance.ts";
import type { Cue } from "./cue.ts";
import type { Piece } from "./pieces.ts";

const hourIn = ({ times }: Utterance) => times.find(({ stated, attributive }) => stated.hour && !attributive);

/** "…and a lamp", after "buy two mugs", asks the same skill for another thing. */
function isAnotherItem({ said, cue, after }: Piece, { profile }: Cue): boolean {
  const opensWithCount = isPhrase(said.words[0]?.stem, "article") || readNumbers(said.text.trim())[0]?.start === 0;
  return after === "and" && profile.counts && opensWithCount && !cue?.named;
}

/** "…and at 9 to call Dad" brings its own time and thing, after a request that already has both. */
function isAnotherTime({ said, cue, after }: Piece, { profile }: Cue, earlier: Piece[], isAdded: boolean): boolean {
  const time = hourIn(said);
  const isTimed = profile.card.effect === "write" && profile.slots.some(({ kind }) => kind === "date-time");
  const isOwnRequest = cue?.frame || (cue?.strength === 2 && cue.verb === "agrees");
  if (!time || !isTimed || isOwnRequest || !["bare", "request"].includes(said.mood)) return false;
  const tells = (one: Utterance, from = 0) =>
    headWords(one, one.verbs).some(({ kind, start }) => kind === "content" && start >= from);
  // "…, flight at 11" only explains the request before it.
  const opens = headWords(said).every(({ end }) => end > time.start);
  const isJoined = isAdded || after === "then" || opens || (time.stated.day && headWords(said).length > 1);
  const isComplete =
    earlier.some((one) => hourIn(one.said)) && earlier.some((one) => tells(one.said, one.cue?.frame?.start));
  return isJoined && isComplete && tells(said);
}

/** "…and yoga", after "cancel the dentist", names one more thing to end. */
function isAnotherThing({ said, cue }: Piece, { profile, verb, foreign }: Cue): boolean {
  const telling = headWords(said).filter(({ kind }) => kind === "content");
  const isName =
    telling.length > 0 &&
    telling.length <= 2 &&
    said.verbs.length + said.ids.length + readOrdinals(said.text).length === 0;
  const isPlain = !cue && ["bare", "statement"].includes(said.mood) && readReply(said.text).kind === undefined;
  return profile.act === "remove" && verb === "agrees" && foreign > 0 && isName && isPlain;
}

/** "…and A2 to 9 Elm Road" brings its own thing and value, after a request that has both. */
function isAnotherValue({ said }: Piece, { profile }: Cue, earlier: Piece[]): boolean {
  const [id] = said.ids.filter(isFirm);
  const isLinked = (one: Utterance, from = 0) => findPhrases(one.folded, "becomes").some(({ start }) => start >= from);
  const opens = id !== undefined && (said.words[0]?.end ?? 0) > id.start;
  return (
    profile.act === "change" &&
    opens &&
    isLinked(said, id.end) &&
    earlier.some((one) => one.said.ids.some(isFirm) && isLinked(one.said))
  );
}

/** "…and 60 to Ben" has the shape of "40 to Anna" before it. "4 people and 3 meals" are two values of one request. */
function isAnotherAmount({ said }: Piece, { profile }: Cue, earlier: Piece[]): boolean {
  const linkIn = ({ text, words }: Utterance) => {
    const [amount] = readNumbers(text);
    const next = amount && words.find(({ start }) => start >= amount.end);
    return next?.kind === "stop" ? next.stem : undefined;
  };
  const link = readNumbers(said.text.trim())[0]?.start === 0 && said.times.length === 0 && linkIn(said);
  return (
    !profile.body &&
    profile.slots.some(({ kind }) => kind === "number") &&
    earlier.some((one) => link && linkIn(one.said) === link)
  );
}

/** "…and the bedroom to 18" makes another choice for the same parameter, with a number of its own. */
function isAnotherChoice({ said }: Piece, { profile }: Cue, earlier: Piece[]): boolean {
  const counts = (one: Utterance) =>
    readNumbers(one.text).some((number) => !touches(number, [...one.ids, ...timeSpans(one)]));
  const differs = (slot: Slot, one: Utterance) => {
    const [[own], [other]] = [readChoices(slot, said), readChoices(slot, one)];
    return own !== undefined && other !== undefined && own.value !== other.value;
  };
  const choices =
    profile.card.effect === "read" || !["bare", "statement"].includes(said.mood)
      ? []
      : profile.slots.filter(({ kind }) => kind === "enum");
  return choices.some((slot) => earlier.some((one) => differs(slot, one.said) && counts(one.said) && counts(said)));
}

/** Whether a clause with no verb of its own asks the skill before it for one more thing. */
export function asksAgain(piece: Piece, cue: Cue, earlier: Piece[], text: string): boolean {
  // "But" and "so" join clauses too, and add nothing to a list.
  const isAdded = piece.after === "and" && hasPhrase(fold(text.slice(earlier.at(-1)?.end, piece.start)), "adding");
  return (
    isAnotherItem(piece, cue) ||
    isAnotherTime(piece, cue, earlier, isAdded) ||
    (isAdded && (isAnotherThing(piece, cue) || isAnotherAmount(piece, cue, earlier))) ||
    isAnotherValue(piece, cue, earlier) ||
    isAnotherChoice(piece, cue, earlier)
  );
}

/** The request once for each of two hours side by side: "at 8am and 8pm". */
export function perHour({ text, folded, times }: Utterance, cue: Cue | undefined): string[] | undefined {
  const [one, other, more] = times;
  if (!one?.stated.hour || !other?.stated.hour || more || cue?.profile.act !== "create") return undefined;
  if (!isPhrase(folded.slice(one.end, other.start), "listing")) return undefined;
  return [text.slice(0, one.end) + text.slice(other.end), text.slice(0, one.start) + text.slice(other.start)];
}

/** In "tomorrow at 9 to run, and at 3pm to shop" the day holds for both. */
export function onSameDay(said: Utterance, before: Utterance | undefined, clock: Clock): Utterance {
  const [lead, own] = [before && hourIn(before), hourIn(said)];
  if (!lead || !own || !(lead.stated.day || lead.recurs) || own.stated.day || own.recurs) return said;
  const refined = refineTime(lead, said.text.slice(own.start, own.end), clock);
  const placed = (time: TimeMention) =>
    refined && time === own ? { ...refined, start: own.start, end: own.end, spans: own.spans } : time;
  return { ...said, times: said.times.map(placed) };
}
