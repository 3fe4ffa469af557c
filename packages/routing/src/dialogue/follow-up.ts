import { findPhrases, fold, hasPhrase, idKey, isPhrase, readOpening, readOrdinals } from "@skillbus/language";
import type { Entity } from "@skillbus/protocol";
import type { Part } from "../choose/split.ts";
import { onlyCounts } from "../fill/counted.ts";
import { fill } from "../fill/fill.ts";
import { matching } from "../fill/match.ts";
import type { Sheet } from "../fill/sheet.ts";
import type { Hearing } from "../hearing.ts";
import { type Profile, profileOf } from "../skills/profile.ts";
import { atPlace, headWords, isFirm, readUtterance, touches, type Utterance } from "../utterance.ts";
import { type Move, say } from "./move.ts";

function profilesTaking(param: string | undefined, hearing: Hearing): Profile[] {
  return hearing.around.offers
    .all()
    .filter(
      ({ card, standing }) =>
        standing !== "shadow" && card.parameters.required.some((name) => !param || name === param),
    )
    .filter(({ card }) => param !== undefined || card.effect === "read")
    .map(({ card }) => profileOf(card))
    .filter(({ slots }) => slots.some(({ name, kind }) => (param ? name === param : kind === "id")));
}

function plan(sheet: Sheet, hearing: Hearing, reason: string): Move {
  return { kind: "plan", requests: hearing.adopt(sheet), reason };
}

/** Reads a message that leans on the last one and names no skill: "and tomorrow?", "no, 5pm", "when is the first?". */
export async function followUp(text: string, { said: whole, cue }: Part, hearing: Hearing): Promise<Move | undefined> {
  if (cue?.frame || whole.verbs.some(({ act }) => act !== "look")) return undefined;
  const { found, end } = readOpening(fold(text), ["likewise", "correction", "filler"]);
  const said = hearing.read(text.slice(end));
  if (!["bare", "question", "statement", "request"].includes(said.mood)) return undefined;
  const [contrast] = findPhrases(said.folded, "contrast");
  const contrasts = contrast && (said.times.some(({ end }) => end > contrast.end) || halfOfDay(said) !== undefined);
  const corrects =
    ((found.includes("correction") || contrasts) && said.mood !== "question") || hasPhrase(said.folded, "instead");
  const repeats = found.includes("likewise") || hasPhrase(said.folded, "asWell");
  const telling = headWords(said, readOrdinals(said.text)).filter(({ kind }) => kind === "content");
  const isFragment = telling.length === 0 && (said.mood !== "question" || repeats);
  const isUncued = !cue || cue.strength < 2 || isFragment;

  // "Three, then" counts the thing that was shown, and names no other.
  if (onlyCounts(said)) return undefined;

  const last = hearing.turn.memory?.last;
  const previous = last && hearing.profile(last.skill);
  if (previous && isUncued && corrects && previous.card.effect !== "read") {
    const sheet = await amendment(said, previous, hearing);
    if (sheet) return plan(sheet, hearing, "corrects a value of the last request");
  }
  const isRead = previous?.card.effect === "read";
  const isWrite = cue !== undefined && cue.profile.card.effect !== "read" && cue.profile !== previous;
  if (isWrite && cue.foreign === 0 && said.mood === "request" && (cue.named || cue.echo > 0)) return undefined;
  if (
    previous &&
    (!cue || isFragment || (cue.strength < 2 && !cue.named)) &&
    (repeats || corrects || (isFragment && isRead)) &&
    !previous.slots.some(({ kind }) => kind === "whole")
  ) {
    const sheet = await fill(previous, said, hearing);
    const isWhole = previous.slots.every(({ name, required }) => !required || sheet.spoken.has(name));
    if (sheet.spoken.size > 0 && sheet.fit >= 1 && (isWhole || !previous.body)) {
      sheet.doubt();
      return plan(sheet, hearing, "repeats the last request with other values");
    }
  }
  return aboutThing(said, telling.length === 0, hearing);
}

function halfOfDay({ folded }: Utterance): "am" | "pm" | undefined {
  const wanted = folded.slice(0, findPhrases(folded, "contrast")[0]?.start);
  return isPhrase(wanted, "morning") ? "am" : isPhrase(wanted, "afternoon") ? "pm" : undefined;
}

/** "Pm, not am" keeps the thing's hour, and moves it to the other half of its day. */
function withHalfOfDay(said: Utterance, { time }: Entity, { turn }: Hearing): Utterance | undefined {
  const half = halfOfDay(said);
  if (!half || !time) return undefined;
  const clock = new Date(time).toLocaleTimeString("en-US", { timeZone: turn.timezone, timeStyle: "short" });
  return readUtterance(`${clock.slice(0, -3)} ${half}`, turn);
}

/** "No, 5pm" just after a write changes the thing that the write made. */
async function amendment(spoken: Utterance, previous: Profile, hearing: Hearing): Promise<Sheet | undefined> {
  const [latest] = hearing.mentions;
  const [entity, another] = latest?.entities ?? [];
  if (!entity || another || latest?.skill !== previous.card.name || spoken.mood === "question") return undefined;
  const [changing, rival] = profilesTaking(entity.param, hearing).filter(({ act }) => act === "change");
  if (!changing || rival) return undefined;
  const { name: skill, version } = changing.card;
  const source = { from: "result", quote: latest.skill } as const;
  const earlier = { skill, version, params: { [entity.param]: entity.id }, sources: { [entity.param]: source } };
  const said = withHalfOfDay(spoken, entity, hearing) ?? spoken;
  const sheet = await fill(changing, said, hearing, { earlier });
  if (sheet.spoken.size === 0 || sheet.spoken.has(entity.param)) return undefined;
  return sheet;
}

/** A bare id, or a question about a thing just shown, goes to the skill that reads such things, or is answered from memory. */
async function aboutThing(said: Utterance, isBare: boolean, hearing: Hearing): Promise<Move | undefined> {
  const [id] = said.ids.filter(isFirm);
  const entity = thingMeant(said, isBare, hearing) ?? (await timedThing(said, hearing));
  if (!entity && !(id && isBare)) return undefined;
  const [reader, rival] = profilesTaking(entity?.param, hearing).filter(
    ({ card, slots }) =>
      card.effect === "read" &&
      card.parameters.required.length === 1 &&
      (entity || slots.every((slot) => !slot.required || slot.fits(id?.key ?? ""))),
  );
  if (reader) {
    const sheet = isBare && !rival && said.times.length === 0 ? await fill(reader, said, hearing) : undefined;
    return sheet && plan(sheet, hearing, "asks about a thing by its id or place");
  }
  if (!entity?.label) return undefined;
  hearing.point("", entity);
  return say("done", entity.summary, "answered from an earlier result");
}

/** "When is my dentist appointment?" is answered from the things that have a time. */
async function timedThing(said: Utterance, hearing: Hearing): Promise<Entity | undefined> {
  const words = headWords(said).filter(({ kind }) => kind === "content");
  if (words.length === 0 || said.ids.length > 0 || !hasPhrase(said.folded, "askingWhen")) return undefined;
  const card = hearing.around.offers
    .all()
    .find(({ card }) => Object.values(card.parameters.properties).some(({ relative_to }) => relative_to))?.card;
  const slots = (card && hearing.turn.event.user && hearing.profile(card.name)?.slots) || [];
  const owner = slots.find(({ name }) => slots.some(({ schema }) => schema.relative_to === name));
  const { entities, weak, named } = matching(
    { words, foreign: words, times: [] },
    owner ? await hearing.candidates(owner) : [],
  );
  return named && !weak && entities.length === 1 ? entities[0] : undefined;
}

function thingMeant(said: Utterance, isBare: boolean, { mentions }: Hearing): Entity | undefined {
  const known = mentions.flatMap(({ entities }) => entities).filter(({ label }) => label !== "");
  const [id] = said.ids.filter(isFirm);
  if (id) return known.find((entity) => idKey(entity.id) === id.key);

  const [ordinal] = readOrdinals(said.text);
  const list = mentions.find(({ entities }) => entities.length > 1) ?? mentions[0];
  if (ordinal) {
    const isKnown = isBare && (ordinal.position > 0 || !list?.cut);
    return isKnown ? atPlace(list?.entities ?? [], ordinal.position) : undefined;
  }
  const asksMore = said.mood === "question" || hasPhrase(said.folded, "askingMore");
  if (!asksMore || said.times.length > 0) return undefined;
  const [focus, another] = mentions[0]?.entities ?? [];
  if (isBare) return hasPhrase(said.folded, "pronoun") && !another ? focus : undefined;

  const pronouns = findPhrases(said.folded, "pronoun");
  const words = headWords(said).filter((word) => word.kind === "content" && !touches(word, pronouns));
  const { entities, weak, named } = matching({ words, foreign: words, times: [] }, list?.entities ?? []);
  return named && !weak && entities.length === 1 && list?.entities.length !== 1 ? entities[0] : undefined;
}
