import { findPhrases, idKey, isPhrase, readOrdinals, readWords, type Span, termsOf } from "@skillbus/language";
import type { Entity } from "@skillbus/protocol";
import type { Hearing } from "../hearing.ts";
import { isIn } from "../skills/anchors.ts";
import type { Slot } from "../skills/slots.ts";
import type { Mention } from "../types.ts";
import { atPlace, loneNumber, MOST, timeSpans, touches, within } from "../utterance.ts";
import { setAside } from "./aside.ts";
import { descriptionIn, narrow } from "./description.ts";
import { type Description, matching } from "./match.ts";
import { isRejected } from "./rejected.ts";
import type { Sheet } from "./sheet.ts";

/** How each way of finding the thing weighs for this skill against its rivals. */
export const FIT = { named: 12, newest: 8, several: 3, older: 1, nothing: 0.3, noMatch: 0.1 };

/** The things meant, or why the user must be asked. `spoken` means that words picked them, and not memory alone. */
export type Finding = { fit: number } & (
  | { things: Entity[]; spoken: boolean; sure: boolean }
  | { ask: "missing" | "several" | "no_match"; options: Entity[] }
);

export type Pointing = Awaited<ReturnType<typeof readPointing>>;

/** All that the words and the memory say about which thing a parameter stands for. */
export async function readPointing(slot: Slot, sheet: Sheet, hearing: Hearing) {
  const { said } = sheet;
  const isUsable = (span: Span) => within(span, said.head) && sheet.isFree(span) && !touches(span, timeSpans(said));
  const phrases = (kind: "pronoun" | "all" | "next") => findPhrases(said.folded, kind).slice(0, MOST).filter(isUsable);
  const ordinals = readOrdinals(said.text)
    .slice(0, MOST)
    .filter((span) => sheet.isFree(span) && !isRejected(span, said.folded));
  const [other, all, next] = [
    findPhrases(said.folded, "other")
      .slice(0, MOST)
      .filter((span) => sheet.isFree(span)),
    phrases("all"),
    phrases("next"),
  ];
  const narrowed = await narrow(slot, sheet, hearing);
  const markers = [...ordinals, ...other, ...all, ...next, ...(narrowed ? [narrowed.span] : [])];
  const isPronoun = phrases("pronoun").length > 0;
  const aside = setAside(said, isPronoun);
  const description = descriptionIn(said.head, sheet, [...markers, ...aside]);

  const mentions = hearing.mentions.filter(({ entities }) => entities[0]?.param === slot.name);
  const [latest] = mentions;
  const offered = sheet.request.gaps?.[slot.name]?.options;
  const choice = offered && slot.name === sheet.asked ? loneNumber(said) : undefined;
  const isFocused =
    latest?.entities.length === 1 &&
    (isPronoun || !(isAnyOfSeveral(sheet, mentions, hearing) || fitsAnother(description, mentions)));
  return {
    description,
    markers,
    narrowed,
    isPronoun,
    /** The words tell nothing of the thing itself. */
    isSilent: choice !== undefined || (description.foreign.length === 0 && description.times.length === 0),
    positions: choice ? [choice] : ordinals.map(({ position }) => position),
    other: other.length > 0,
    all: all.length > 0,
    next: next.length > 0,
    aside,
    offered,
    latest,
    list: offered ? { entities: offered, cut: false } : mentions.find(({ entities }) => entities.length > 1),
    focus: isFocused ? latest.entities[0] : undefined,
    recency: latest && latest === hearing.mentions[0] ? FIT.newest : FIT.older,
  };
}

/** "My appointment" is not the latest thing, when an earlier one is called an appointment too. */
function fitsAnother({ words }: Description, [latest, ...earlier]: Mention[]): boolean {
  const terms = termsOf(words);
  return earlier
    .flatMap(({ entities }) => entities)
    .some(
      ({ id, label }) =>
        id !== latest?.entities[0]?.id && termsOf(readWords(label)).some((term) => terms.includes(term)),
    );
}

/** "A reminder" is not the last one spoken of. Nor is "my reminder", when several were made, or made without a word. */
function isAnyOfSeveral({ said, profile }: Sheet, mentions: Mention[], hearing: Hearing): boolean {
  const noun = said.words.findIndex((word, index) => within(word, said.head) && isIn(profile.nouns, said.words, index));
  if (noun < 0 || profile.card.effect !== "write" || (profile.act !== "remove" && profile.act !== "change"))
    return false;
  if (profile.act === "remove" && isPhrase(said.words[noun - 1]?.stem, "article")) return true;
  const [latest, earlier] = mentions.map(({ skill }) => hearing.profile(skill)?.act === "create");
  return latest === true && (earlier === true || !hearing.turn.memory?.last);
}

/** The things that the user named in order to leave them out. */
export function leftOut({ aside }: Pointing, pool: Entity[], sheet: Sheet): Entity[] {
  return aside.flatMap((span) => {
    const description = descriptionIn(span, sheet, []);
    const { entities, named } = matching(description, pool);
    return entities.length < pool.length && (named || description.times.length > 0) ? entities : [];
  });
}

/** "The second" and "the other one", within the list that the user last saw. */
export async function byPlace(
  pointing: Pointing,
  slot: Slot,
  sheet: Sheet,
  hearing: Hearing,
): Promise<Finding | undefined> {
  const { positions, other, list, latest, isSilent, recency: fit } = pointing;
  if (!isSilent || (positions.length === 0 && !other)) return undefined;
  if (positions.length === 0) {
    const pool = list?.entities ?? (await hearing.candidates(slot));
    const kept = leftOut(pointing, pool, sheet);
    const known = kept.length > 0 ? kept : (latest?.entities.slice(0, 1) ?? []);
    const rest = pool.filter(({ id }) => known.every((thing) => idKey(thing.id) !== idKey(id)));
    const sure = pointing.aside.length === 0 && !hearing.hasEarlierRequest;
    // "The other one" needs a first, and one that was only guessed at would pick the very thing to be kept.
    if (kept.length === 0 && (pointing.offered || (pointing.aside.length > 0 && latest?.entities.length !== 1)))
      return { ask: "several", options: pool, fit };
    return rest.length === 1 ? { things: rest, spoken: true, sure, fit } : { ask: "several", options: rest, fit };
  }
  const pool = list?.entities ?? (await hearing.candidates(slot));
  const things = positions.flatMap((at) => (at > 0 || !list?.cut ? (atPlace(pool, at) ?? []) : []));
  if (things.length < positions.length) return { ask: "no_match", options: pool, fit: FIT.nothing };
  const isListStale = hearing.hasEarlierRequest && hearing.mention === undefined;
  const isOfAnotherList = !list && hearing.mentions[0]?.entities[1] !== undefined;
  return { things, spoken: true, sure: list !== undefined && !isListStale, fit: isOfAnotherList ? FIT.noMatch : fit };
}
