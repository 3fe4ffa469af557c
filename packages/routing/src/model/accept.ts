import { isDeepStrictEqual } from "node:util";
import type { Masker } from "@skillbus/language";
import type { Explanation, SkillCard } from "@skillbus/protocol";
import type { Ranking } from "@skillbus/recall";
import { cueFor } from "../choose/cue.ts";
import type { Part } from "../choose/split.ts";
import { moodAllows } from "../choose/stance.ts";
import { fill } from "../fill/fill.ts";
import { Sheet } from "../fill/sheet.ts";
import type { Hearing } from "../hearing.ts";
import { profileOf } from "../skills/profile.ts";
import type { Utterance } from "../utterance.ts";
import type { Proposal } from "./proposal.ts";
import { takeQuote } from "./quotes.ts";

export type Rejection = Explanation["rejections"][number];

export interface Case {
  whole: Utterance;
  parts: Part[];
  ranking: Ranking;
  masker: Masker;
}

/** Checks one request that a model proposed. Whatever does not hold is left out and added to `rejections`. */
export async function accept(
  { skill, values }: Proposal["requests"][number],
  cards: SkillCard[],
  { whole, parts, masker }: Case,
  rejections: Rejection[],
  hearing: Hearing,
): Promise<Sheet | undefined> {
  const card = cards.find(({ name }) => name === skill);
  if (!card) {
    rejections.push({ code: "not_offered", message: "a skill was named that is not among those defined" });
    return undefined;
  }
  const profile = profileOf(card);
  const [best] = parts
    .map((part) => ({ part, cue: cueFor(profile, part.said) }))
    .sort((one, other) => other.cue.strength - one.cue.strength);
  // Words within a reminder's own text ask for nothing.
  const isQuoted = best?.part.cue?.frame !== undefined && best.part.cue.profile !== profile;
  if (!best || (card.effect !== "read" && (isQuoted || !moodAllows(best.part.said, best.cue)))) {
    rejections.push({ skill, code: "not_a_request", message: "the message does not ask for this to be done" });
    return undefined;
  }

  const local = await fill(profile, best.part.said, hearing);
  const sheet = new Sheet(profile, whole, local.request);
  hearing.keepSecrets(local);
  for (const [name, entity] of local.entities) sheet.entities.set(name, entity);
  const given = new Map(Object.entries(values));
  // A time may lean on the thing that it belongs to, so ids are read first.
  for (const slot of [...sheet.slots("id"), ...profile.slots.filter(({ kind }) => kind !== "id")]) {
    const value = given.get(slot.name);
    // A model that must fill in every field writes "" for one that the user left out.
    const quotes = value?.quotes.filter((quote) => quote.trim()).map((quote) => masker.restore(quote)) ?? [];
    const problem = quotes.length > 0 && (await takeQuote(slot, quotes, value?.choice, sheet, hearing));
    if (problem) rejections.push({ skill, code: "unsourced_value", message: `${slot.name}: ${problem}` });
  }
  if ([...given.keys()].some((key) => !profile.slots.some(({ name }) => name === key))) {
    rejections.push({
      skill,
      code: "unknown_parameter",
      message: "a value was given for a parameter that it does not have",
    });
  }

  const agrees = Object.entries(sheet.request.params).every(([name, value]) =>
    isDeepStrictEqual(value, local.request.params[name]),
  );
  if (best.part.guessed) local.doubt();
  // Where the readers found the same values, the gate judges their reading. A value that only the model found is shown first.
  if (agrees) return local;
  sheet.doubt();
  return sheet;
}
