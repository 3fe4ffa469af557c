import { isDeepStrictEqual } from "node:util";
import {
  fold,
  hasPhrase,
  idKey,
  pastInterjection,
  phraseEnd,
  readOpening,
  readOrdinals,
  readReply,
  type Word,
} from "@skillbus/language";
import { type Cue, cueFor } from "../choose/cue.ts";
import { namesSomething } from "../choose/probe.ts";
import type { Part } from "../choose/split.ts";
import { fill } from "../fill/fill.ts";
import type { Sheet } from "../fill/sheet.ts";
import type { Hearing } from "../hearing.ts";
import { isIn } from "../skills/anchors.ts";
import type { Profile } from "../skills/profile.ts";
import type { Slot } from "../skills/slots.ts";
import type { OpenQuestion, Request } from "../types.ts";
import { headWords, loneNumber, timeSpans, touches, type Utterance } from "../utterance.ts";
import { isRival, namesRead } from "./rival.ts";

export interface Amended {
  requests: Request[];
  /** A value was given or changed. */
  changed: boolean;
  /** The message only says the request again: "yes, refund it". */
  restates: boolean;
}

const TALK = ["question", "howTo", "feature", "hypothetical", "story", "negated"];

type Open = Exclude<OpenQuestion, { kind: "skill" }>;

/** A message, as read for one waiting request. */
interface Reading {
  said: Utterance;
  /** What its words say for that request's own skill. */
  own: Cue;
  asked: Slot | undefined;
  corrects: boolean;
  /** Any words at all could be the value that was asked for. */
  isVerbatim: boolean;
  /** It opens with words that make the value less than sure: "maybe Friday", "actually it works now". */
  wavers: boolean;
}

/** Takes a message as values for a request that is waiting, but only where it plausibly is that. */
export async function amend(open: Open, text: string, parts: Part[], hearing: Hearing): Promise<Amended | undefined> {
  let restates = false;
  for (const [index, earlier] of open.plan.entries()) {
    const profile = hearing.profile(earlier.skill, earlier.version);
    if (!profile || (open.kind === "value" && index !== open.index)) continue;
    const reading = read(text, open, profile, hearing);
    if (opensAnew(reading)) return undefined;
    const sheet = await fillIn(reading, open, earlier, hearing);
    if (!sheet || isRival(parts, sheet, reading.isVerbatim) || onlyTalks(reading, sheet)) continue;

    // After "I found no such thing", "all my reminders" and "tomorrow's agenda" ask to see what there is.
    const { said, own, asked } = reading;
    const isLost = asked !== undefined && earlier.gaps?.[asked.name]?.reason === "no_match";
    const mayLook = own.verb !== "agrees" && parts.some(namesRead);
    if (isLost && (mayLook || (own.verb !== "agrees" && hasPhrase(said.folded, "all")))) continue;

    const isChanged = (name: string) =>
      !isSame(sheet.request.params[name], earlier.params[name]) || name in (sheet.request.gaps ?? {});
    if (![...sheet.spoken].some(isChanged)) {
      restates ||= saysAgain(reading, sheet, text);
      continue;
    }
    const isPicked =
      own.verb === "agrees" || loneNumber(said) !== undefined || said.ids.length + readOrdinals(said.text).length > 0;
    const isGuess = sheet.pointsAtThing && (mayLook || (isLost && !isPicked));
    // Answering the question settles which skill was meant, but not the values that were doubtful before it.
    const wasDoubtful =
      earlier.doubtful && (Object.keys(earlier.params).length > 0 || !sheet.spoken.has(asked?.name ?? ""));
    if (open.kind === "confirm" || isGuess || wasDoubtful || reading.wavers) sheet.doubt();
    // "Yes, and A2" adds a thing, where "no, A2" replaces one.
    const adds =
      open.kind === "confirm" && sheet.pointsAtThing && hasPhrase(fold(text.slice(0, -said.text.length)), "adding");
    const requests = open.plan.toSpliced(index + Number(adds), Number(!adds), ...hearing.adopt(sheet));
    return { requests, changed: true, restates: false };
  }
  return { requests: open.plan, changed: false, restates };
}

function read(text: string, open: Open, profile: Profile, hearing: Hearing): Reading {
  const folded = fold(text);
  const lead = readOpening(folded, ["correction", "likewise", "yes", "filler", "proposing"]);
  const corrects = lead.found.includes("correction") || hasPhrase(folded, "instead");
  const asked = profile.slots.find(({ name }) => open.kind === "value" && name === open.param);
  const isFreeText = asked?.kind === "body" || asked?.kind === "text";
  const isText = isFreeText || /^(name|address|person)$/.test(asked?.kind ?? "");
  // Text is cut only where a pause sets an opening off from it. "Not the first, the other" needs its opening.
  const start = isText ? pastInterjection(folded) : hasPhrase(folded, "other") ? 0 : lead.end;
  const rest = hearing.read(text.slice(start));
  const hour =
    asked?.kind === "date-time" && !open.plan.some(({ gaps }) => gaps?.[asked.name]?.time) && loneNumber(rest);
  const said = hour ? hearing.read(`at ${hour}`) : rest;
  const isCut = corrects && start > 0;
  const isOffered = !isText && readReply(text).kind === "hedge" && lead.found.includes("proposing");
  const wavers = isOffered || (isFreeText && (isCut ? asked.kind === "body" : open.detours !== undefined));
  return { said, own: cueFor(profile, said), asked, corrects, isVerbatim: isFreeText && !isCut, wavers };
}

/** "Remind me to call Bo" is a new request, though one for a reminder is waiting. */
function opensAnew({ said, own: { frame }, asked }: Reading): boolean {
  const isText = (word: Word) =>
    word.kind === "content" && word.start >= (frame?.start ?? 0) && !touches(word, timeSpans(said));
  return frame !== undefined && asked?.kind !== "body" && said.words.some(isText);
}

async function fillIn({ said, own, asked, corrects }: Reading, open: Open, earlier: Request, hearing: Hearing) {
  const { profile } = own;
  const maySwap =
    profile.card.effect === "irreversible" &&
    (corrects || own.echo > 0) &&
    own.foreign > 0 &&
    !TALK.includes(said.mood);
  const resuming = { earlier, keepsBody: asked?.kind !== "body" && !maySwap, ...(asked && { asked: asked.name }) };
  const sheet = await hearing.stage("fill", () => fill(profile, said, hearing, resuming));
  // "No, the lamp" names another thing, and "no, too dear" names none.
  const swaps = open.kind === "confirm" && profile.body && sheet.spoken.has(profile.body.name) && own.echo === 0;
  if (!swaps || (await namesSomething(sheet, hearing))) return sheet;
  const kept = await fill(profile, said, hearing, { earlier, keepsBody: true });
  return kept.spoken.size > 0 ? kept : undefined;
}

function isTalk({ said: { mood, text }, isVerbatim }: Reading): boolean {
  const mayBeText = mood === "story" || mood === "negated" || (!text.includes("?") && mood !== "question");
  return TALK.includes(mood) && !(isVerbatim && mayBeText);
}

/** Whether the message asks, supposes or denies, and gives the waiting request nothing. */
function onlyTalks(reading: Reading, sheet: Sheet): boolean {
  const { said, own, asked, isVerbatim } = reading;
  if (said.mood === "negated" && own.strength > 0 && said.verbs.length > 0) return true;
  // "Where is A2?" and "what's on at 5?" ask about something else.
  const namesAnother = sheet.slots("id").some(({ name }) => name !== asked?.name && sheet.spoken.has(name));
  if (said.mood === "question" && (namesAnother || phraseEnd(said.folded, "embedded", 0) > 0)) return true;
  const isOffTopic = said.mood !== "negated" && own.terms > 0 && said.times.length === 0;
  return isTalk(reading) && (isVerbatim || isOffTopic || hasStrayWords(sheet));
}

function saysAgain(reading: Reading, sheet: Sheet, text: string): boolean {
  const { said, own } = reading;
  // "Yes, tomorrow" agrees to nothing that would be done now.
  const putsOff = said.times.some(
    (time) => !time.attributive && sheet.isFree(time) && (time.stated.day || time.stated.hour),
  );
  const isAboutIt = own.strength > 0 || sheet.spoken.size > 0 || readReply(text).kind === "yes";
  return isAboutIt && !putsOff && own.verb !== "contradicts" && !isTalk(reading) && !hasStrayWords(sheet);
}

const isSame = (one: unknown, other: unknown) =>
  typeof one === "string" && typeof other === "string" ? idKey(one) === idKey(other) : isDeepStrictEqual(one, other);

/** Whether some telling word neither gave a value nor belongs to the skill or to the thing it acts on. */
function hasStrayWords(sheet: Sheet): boolean {
  const { said, spoken, request, profile } = sheet;
  if (sheet.slots("id").some(({ name }) => spoken.has(name) && request.sources[name]?.from !== "words")) return false;
  const words = headWords(said, [...sheet.taken, ...said.verbs]);
  return words.some((word, index) => word.kind === "content" && !isIn(profile.vocabulary, words, index));
}
