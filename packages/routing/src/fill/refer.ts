import { hasPhrase, isHan, isPhrase, readWords, termsOf } from "@skillbus/language";
import { type Entity, limits } from "@skillbus/protocol";
import type { Hearing } from "../hearing.ts";
import { shortened } from "../memory.ts";
import { isIn } from "../skills/anchors.ts";
import { labelsOf, type Slot } from "../skills/slots.ts";
import { touches } from "../utterance.ts";
import { descriptionIn } from "./description.ts";
import { type Description, matching } from "./match.ts";
import { byPlace, FIT, type Finding, leftOut, type Pointing, readPointing } from "./pointing.ts";
import type { Sheet } from "./sheet.ts";
import { byTranslation } from "./translate.ts";

/** Finds the thing that the user means without giving its id: "it", "the second", "my keyboard order". */
export async function refer(slot: Slot, sheet: Sheet, hearing: Hearing): Promise<void> {
  // With no things to compare the words with, they neither name one nor speak against the skill.
  const isRemembered = hearing.mentions.some(({ entities }) => entities.some(({ param }) => param === slot.name));
  if (!slot.schema.candidates && !isRemembered && !sheet.request.gaps?.[slot.name]?.options) return;
  const finding = await find(slot, sheet, hearing);
  if (!finding) return;
  const { name } = slot;
  sheet.fit *= finding.fit;
  if ("ask" in finding) {
    const { ask: reason, options } = finding;
    if (reason === "several") sheet.spoken.add(name);
    if (slot.required) sheet.leaveOpen(name, options.length > 0 ? { reason, options: shortened(options) } : { reason });
    return;
  }
  const [thing, ...further] = finding.things;
  if (!thing) return;
  sheet.set(name, thing.id, { from: "result", quote: slot.schema.candidates?.skill ?? name });
  sheet.entities.set(name, thing);
  sheet.further = further;
  if (finding.spoken) sheet.spoken.add(name);
  // A word for all or several never settles on one thing, even when only one is left.
  const meansMany = hasPhrase(sheet.said.folded, "all") || hasPhrase(sheet.said.folded, "several");
  if (!finding.sure || meansMany) sheet.doubt();
}

async function find(slot: Slot, sheet: Sheet, hearing: Hearing): Promise<Finding | undefined> {
  const pointing = await readPointing(slot, sheet, hearing);
  sheet.pointers.push(...pointing.markers);
  const placed = await byPlace(pointing, slot, sheet, hearing);
  if (placed) return placed;

  const { said, request } = sheet;
  const { focus, narrowed, all, next, offered, isSilent, aside } = pointing;
  const background = descriptionIn({ start: 0, end: said.text.length }, sheet, [...pointing.markers, ...aside]);
  const isKept = request.params[slot.name] !== undefined;
  const isOnScreen = hearing.turn.event.context?.[slot.name] !== undefined;
  const isBare = background.times.length === 0 && background.words.every(({ kind }) => kind !== "content");
  const needsNoList = isBare && (focus || isOnScreen || isKept) && !all && !next && aside.length === 0;
  const known = narrowed?.pool ?? (needsNoList ? [] : await hearing.candidates(slot));
  const kept = new Set(leftOut(pointing, offered ?? known, sheet).map(({ id }) => id));
  const pool = known.filter(({ id }) => !kept.has(id));
  if (kept.size > 0) {
    sheet.doubt();
    sheet.pointers.push(...aside);
    pointing.offered = offered?.filter(({ id }) => !kept.has(id));
    if (focus && kept.has(focus.id)) pointing.focus = undefined;
  } else if (all && aside.length > 0) return { ask: "several", options: pool, fit: FIT.several };

  const described = byDescription(pointing, background, pool, sheet, hearing);
  if (described) return described;
  const isUnnamed = slot.required && !isKept && !pool.some(({ time }) => time);
  const translated =
    isUnnamed && (await byTranslation((isSilent && !focus ? background : pointing.description).foreign, pool, hearing));
  if (translated) return { things: [translated], spoken: true, sure: false, fit: FIT.older };
  if (narrowed) return { ask: "no_match", options: [], fit: FIT.nothing };
  if (slot.name === sheet.asked) {
    return pool.length > 0 && !offered && !isSilent ? { ask: "no_match", options: pool, fit: 1 } : undefined;
  }
  if (isKept) return undefined;
  return slot.required ? byMemory(pointing, pool, isOnScreen, sheet, hearing) : inPassing(pointing, sheet, hearing);
}

function byDescription(
  pointing: Pointing,
  background: Description,
  pool: Entity[],
  { said }: Sheet,
  hearing: Hearing,
): Finding | undefined {
  const { description, offered, isSilent, isPronoun, focus, narrowed, all, next, list } = pointing;
  // Background is full of other words, which count against a match only when "it" could mean something else.
  const foreign = focus && hearing.turn.memory?.last ? background.foreign : [];
  const match = [
    matching(description, offered ?? []),
    matching(description, pool),
    matching(
      { ...background, foreign, times: background.times.filter(({ attributive }) => attributive) },
      isSilent ? pool : [],
    ),
  ].find(
    ({ entities, named }) => entities.length > 0 && (named || (description.times.length > 0 && entities[0]?.time)),
  );
  const shown = isPronoun || hasPhrase(said.folded, "both") ? list?.entities : undefined;
  const group =
    isSilent && (narrowed || all || next || (offered && pointing.aside.length > 0))
      ? (narrowed?.pool ?? offered ?? shown ?? pool)
      : [];
  // The rest of the message may tell apart those that the request itself does not.
  const told =
    match && match.entities.length > 1 ? matching({ ...background, times: [] }, match.entities).entities : [];
  const found = told.length === 1 && !all ? told : (match?.entities ?? group);
  const [first] = found;
  if (!first) return undefined;

  const fit = match?.named && !match.weak ? FIT.named : FIT.several;
  if (found.length === 1 || (next && first.time))
    return { things: [first], spoken: true, sure: !match?.weak && found !== told, fit };
  if (all && found.length <= limits.planLength) return { things: found, spoken: true, sure: false, fit };
  // "That meeting" is the one just spoken of, where it is among those that fit.
  const pointed = isPronoun && hearing.turn.memory?.last && found.find(({ id }) => id === focus?.id);
  return pointed ? { things: [pointed], spoken: true, sure: true, fit } : { ask: "several", options: found, fit };
}

/** Whether the words name a thing that no label matched, in a word that the skill's triggers happen to use: "the meeting". */
function namesAnother({ description }: Pointing, { said, profile }: Sheet): boolean {
  const own = new Set([
    ...profile.nouns,
    ...profile.slots.flatMap(labelsOf).flatMap((label) => termsOf(readWords(label))),
  ]);
  const naming = description.words.filter((word) => {
    const index = said.words.indexOf(word);
    const isNoun = isHan(word.stem)
      ? said.words[index + 1]?.kind === "content"
      : isPhrase(said.words[index - 1]?.stem, "determiner");
    return word.kind === "content" && isNoun && !isIn(own, said.words, index) && !touches(word, said.verbs);
  });
  return profile.card.effect === "write" && profile.act !== "create" && naming.length > 0;
}

function byMemory(
  pointing: Pointing,
  pool: Entity[],
  isOnScreen: boolean,
  sheet: Sheet,
  hearing: Hearing,
): Finding | undefined {
  const { description, isPronoun, focus, latest, recency } = pointing;
  const isSilent = pointing.isSilent && !(pool.some(({ time }) => time) && namesAnother(pointing, sheet));
  // A new value, with no thing named, is for the thing that was just changed.
  const goesOn =
    sheet.givesValue &&
    hearing.turn.memory?.last?.skill === sheet.profile.card.name &&
    description.foreign.length <= 2 &&
    !pool.some(({ time }) => time);
  const isVague = isSilent || ((isPronoun || goesOn) && description.times.length === 0);
  if (isOnScreen && (isVague || sheet.profile.card.effect === "read")) {
    // The app's context fills it afterwards.
    sheet.fit *= FIT.newest;
    if (!isSilent) sheet.doubt();
    return undefined;
  }
  if (focus && isVague) {
    return {
      things: [focus],
      spoken: false,
      sure: isSilent && !hearing.isFocusUnsure(focus),
      fit: isSilent ? recency : FIT.older,
    };
  }
  if (!isSilent) return { ask: "no_match", options: pool, fit: pointing.isSilent ? FIT.older : FIT.noMatch };
  if (latest?.entities[1]) return { ask: "several", options: latest.entities, fit: recency };
  if (pool.length === 1) return { things: pool, spoken: false, sure: !isPronoun, fit: FIT.older };
  return { ask: "missing", options: pool, fit: pool.length > 0 ? FIT.older : FIT.nothing };
}

/** An optional thing is filled in only when the user points at it. */
function inPassing(
  { focus, isPronoun, isSilent, recency }: Pointing,
  { said }: Sheet,
  hearing: Hearing,
): Finding | undefined {
  const isJustNamed = hearing.mention?.entities[0]?.id === focus?.id && hasPhrase(said.folded, "pronoun");
  const isPointed = isJustNamed || (isPronoun && isSilent && recency === FIT.newest);
  return focus && isPointed ? { things: [focus], spoken: false, sure: true, fit: 1 } : undefined;
}
