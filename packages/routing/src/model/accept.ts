import { isDeepStrictEqual } from "node:util";
import type { Masker } from "@skillbus/language";
import type { Explanation, SkillCard } from "@skillbus/protocol";
import type { Ranking } from "@skillbus/recall";
import { cueFor } from "../choose/cue.ts";
import type { Part } from "../choose/split.ts";
import { certaintyOf, moodAllows } from "../choose/stance.ts";
import { fill } from "../fill/fill.ts";
import { Sheet } from "../fill/sheet.ts";
import type { Hearing } from "../hearing.ts";
import { profileOf } from "../skills/profile.ts";
import type { Utterance } from "../utterance.ts";
import type { Proposal } from "./prompt.ts";
import { takeQuote } from "./quotes.ts";

export type Rejection = Explanation["rejections"][number];

export interface Case {
  whole: Utterance;
  parts: Part[];
  ranking: Ranking;
  masker: Masker;
}

/** Recall's belief in a write from which the model's word is enough to run it unasked. */
const ENOUGH_RECALL = 0.5;

/** Checks one request that a model proposed. Whatever does not hold is left out and added to `rejections`. */
export async function accept(
  { skill, values }: Proposal["requests"][number],
  cards: SkillCard[],
  { whole, parts, ranking, masker }: Case,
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
  // A time may lean on the thing that it belongs to, so ids are read first.
  for (const slot of [...sheet.slots("id"), ...profile.slots.filter(({ kind }) => kind !== "id")]) {
    const value = values.find(({ name }) => name === slot.name);
    const problem = value && (await takeQuote(slot, { ...value, quote: masker.restore(value.quote) }, sheet, hearing));
    if (problem) rejections.push({ skill, code: "unsourced_value", message: `${slot.name}: ${problem}` });
  }
  if (values.some((value) => !profile.slots.some(({ name }) => name === value.name))) {
    rejections.push({
      skill,
      code: "unknown_parameter",
      message: "a value was given for a parameter that it does not have",
    });
  }

  const score = ranking.candidates.find((candidate) => candidate.skill === skill)?.score ?? 0;
  const isAsked = ["request", "bare"].includes(best.part.said.mood) && best.cue.verb !== "contradicts";
  const isPlain = certaintyOf(best.part.said, best.cue, local, score) === "run";
  const agrees = Object.entries(sheet.request.params).every(([name, value]) =>
    isDeepStrictEqual(value, local.request.params[name]),
  );
  if (!isAsked || !(isPlain || score >= ENOUGH_RECALL) || !agrees || local.request.doubtful || best.part.qualified)
    sheet.doubt();
  return sheet;
}
