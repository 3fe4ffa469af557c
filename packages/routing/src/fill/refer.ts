import { findPhrases, hasPhrase, idKey, readOrdinals, type Span } from "@skillbus/language";
import { type Entity, limits } from "@skillbus/protocol";
import type { Hearing } from "../hearing.ts";
import { shortened } from "../memory.ts";
import { isIn } from "../skills/anchors.ts";
import type { Slot } from "../skills/slots.ts";
import type { Mention } from "../types.ts";
import { MOST, timeSpans, touches, within } from "../utterance.ts";
import { type Description, matching } from "./describe.ts";
import { isRejected } from "./rejected.ts";
import type { Sheet } from "./sheet.ts";

/** How each way of finding the thing weighs for this skill against its rivals. */
const FIT = { named: 12, newest: 8, older: 1, several: 3, nothing: 0.3, noMatch: 0.1 };

function descriptionIn(span: Span, sheet: Sheet, skipped: Span[]): Description {
  const { said, profile } = sheet;
  const times = said.times.filter((time) => sheet.isFree(time) && !touches(time, skipped) && within(time, span));
  const ignored = [...sheet.taken, ...timeSpans(said), ...said.verbs.slice(0, 1), ...skipped];
  const usable = (index: number) => {
    const word = said.words[index];
    return word !== undefined && word.kind !== "stop" && within(word, span) && !touches(word, ignored);
  };
  const objects = new Set(profile.card.name.split("_").slice(1));
  const words = said.words.filter(({ stem }, index) => usable(index) && !objects.has(stem));
  const foreign = said.words.filter(
    (word, index) =>
      usable(index) &&
      word.kind === "content" &&
      !isIn(profile.vocabulary, said.words, index) &&
      !touches(word, said.verbs),
  );
  return { words: words.slice(0, 4 * MOST), foreign: foreign.slice(0, 4 * MOST), times };
}

/** "A reminder" is not the last one spoken of. Nor is "my reminder", when several were made, or made without a word. */
function isAnyOfSeveral({ said, profile }: Sheet, mentions: Mention[], hearing: Hearing): boolean {
  const noun = said.words.findIndex((word, index) => within(word, said.head) && isIn(profile.nouns, said.words, index));
  if (noun < 0 || profile.card.effect !== "write" || (profile.act !== "remove" && profile.act !== "change"))
    return false;
  const [latest, earlier] = mentions.map(({ skill }) => hearing.profile(skill)?.act === "create");
  return (
    (/^(an?|some|个)$/.test(said.words[noun - 1]?.stem ?? "") && profile.act === "remove") ||
    (latest === true && (earlier || !hearing.turn.memory?.last))
  );
}

/** Finds the thing that the user means without giving its id: "it", "the second", "my keyboard order". */
export async function refer(slot: Slot, sheet: Sheet, hearing: Hearing): Promise<void> {
  const { said, request, asked } = sheet;
  const { name } = slot;
  const phrases = (kind: "pronoun" | "other" | "all" | "next") =>
    findPhrases(said.folded, kind)
      .slice(0, MOST)
      .filter((span) => within(span, said.head) && sheet.isFree(span) && !touches(span, timeSpans(said)));
  const mentions = hearing.mentions.filter(({ entities }) => entities[0]?.param === name);
  const [latest] = mentions;
  const offered = request.gaps?.[name]?.options;
  const list = offered ? { entities: offered, cut: true } : mentions.find(({ entities }) => entities.length > 1);
  const recency = latest === hearing.mentions[0] ? FIT.newest : FIT.older;
  const isKept = request.params[name] !== undefined;

  const take = (entity: Entity, fit: number, how: "words" | "memory", isSure = true) => {
    sheet.set(name, entity.id, { from: "result", quote: slot.schema.candidates?.skill ?? latest?.skill ?? name });
    sheet.entities.set(name, entity);
    sheet.fit *= fit;
    if (how === "words") sheet.spoken.add(name);
    if (!isSure) sheet.doubt();
  };
  const ask = (reason: "missing" | "several" | "no_match", options: Entity[], fit: number) => {
    sheet.fit *= fit;
    if (reason === "several") sheet.spoken.add(name);
    if (slot.required) sheet.leaveOpen(name, options.length > 0 ? { reason, options: shortened(options) } : { reason });
  };

  const ordinals = readOrdinals(said.text)
    .slice(0, MOST)
    .filter((span) => sheet.isFree(span) && !isRejected(span, said.folded));
  const choice = offered && name === asked ? /^\W*(\d{1,2})\W*$/.exec(said.folded)?.[1] : undefined;
  const [other, all, next] = [phrases("other"), phrases("all"), phrases("next")];
  const narrowed = await hearing.narrowed(slot, sheet);
  const markers = [...ordinals, ...other, ...all, ...next, ...(narrowed ? [narrowed.span] : [])];
  const description = descriptionIn(said.head, sheet, markers);
  const isSilent = description.foreign.length === 0 && description.times.length === 0;
  const isPronoun = phrases("pronoun").length > 0;
  const positions = choice ? [Number(choice)] : ordinals.map(({ position }) => position);

  if (positions.length > 0 && (isSilent || choice)) {
    const pool = list?.entities ?? latest?.entities ?? (await hearing.candidates(slot));
    const isEndKnown = offered || !list?.cut;
    const [first, ...further] = positions.flatMap((at) =>
      at > 0 || isEndKnown ? (pool.at(at > 0 ? at - 1 : at) ?? []) : [],
    );
    if (!first || further.length + 1 < positions.length) return ask("no_match", pool, FIT.nothing);
    sheet.further = further;
    return take(first, latest || offered ? recency : 1, "words", list !== undefined && !hearing.hasEarlierRequest);
  }
  if (other.length > 0 && isSilent) {
    const pool = list?.entities ?? (await hearing.candidates(slot));
    const rest = pool.filter(({ id }) => idKey(id) !== idKey(latest?.entities[0]?.id ?? ""));
    return rest[0] && rest.length === 1
      ? take(rest[0], recency, "words", said.denied.length === 0)
      : ask("several", rest, recency);
  }

  const background = descriptionIn({ start: 0, end: said.text.length }, sheet, markers);
  const isBare = background.times.length === 0 && background.words.every(({ kind }) => kind !== "content");
  const focus =
    latest?.entities.length === 1 && (isPronoun || !isAnyOfSeveral(sheet, mentions, hearing))
      ? latest.entities[0]
      : undefined;
  const onScreen = hearing.turn.event.context?.[name] !== undefined;
  const needsNoList = isBare && (focus || onScreen || isKept) && all.length + next.length === 0;
  const pool = narrowed?.pool ?? (needsNoList ? [] : await hearing.candidates(slot));
  const attempts = [
    ...(offered ? [matching(description, offered)] : []),
    matching(description, pool),
    ...(isSilent ? [matching({ ...background, times: background.times.slice(0, 1) }, pool)] : []),
  ];
  const match = attempts.find(({ entities, named }) => entities.length > 0 && (named || description.times.length > 0));
  const found =
    match?.entities ??
    (isSilent && (narrowed || all.length > 0 || next.length > 0)
      ? (narrowed?.pool ??
        offered ??
        (isPronoun || /both|两|俩/.test(said.folded) ? list?.entities : undefined) ??
        pool)
      : []);
  const [first] = found;
  if (first) {
    const fit = match?.named && !match.weak ? FIT.named : FIT.several;
    if (found.length === 1 || (next.length > 0 && first.time)) return take(first, fit, "words", !match?.weak);
    if (all.length > 0 && found.length <= limits.planLength) {
      sheet.further = found.slice(1);
      return take(first, fit, "words", false);
    }
    // "That meeting" is the one just spoken of, where it is among those that fit.
    const pointed = isPronoun && focus && found.find(({ id }) => id === focus.id);
    return pointed ? take(pointed, fit, "words") : ask("several", found, fit);
  }

  if (narrowed) return ask("no_match", [], FIT.nothing);
  if (isKept || name === asked) {
    if (name === asked && pool.length > 0 && !offered && !isSilent) ask("no_match", pool, 1);
    return;
  }
  const isVague = isSilent || (isPronoun && description.times.length === 0) || sheet.profile.card.effect === "read";
  if (!slot.required) {
    const isJustNamed = hearing.mention?.entities[0]?.id === focus?.id && hasPhrase(said.folded, "pronoun");
    if (focus && (isJustNamed || (isPronoun && isSilent && recency === FIT.newest))) take(focus, 1, "memory");
    return;
  }
  if (onScreen && isVague) {
    sheet.fit *= FIT.newest;
    if (!isSilent) sheet.doubt();
  } else if (!isSilent && !(isPronoun && focus && description.times.length === 0)) ask("no_match", pool, FIT.noMatch);
  else if (focus) take(focus, isSilent ? recency : FIT.older, "memory", isSilent && !hearing.isFocusUnsure(focus));
  else if (latest?.entities[1]) ask("several", latest.entities, recency);
  else if (pool[0] && pool.length === 1)
    take(pool[0], FIT.older, "memory", !isPronoun && description.words.every(({ kind }) => kind !== "content"));
  else ask("missing", pool, pool.length > 0 ? FIT.older : FIT.nothing);
}
