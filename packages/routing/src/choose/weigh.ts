import { missingRight } from "@skillbus/protocol";
import type { Candidate } from "@skillbus/recall";
import { fill } from "../fill/fill.ts";
import type { Sheet } from "../fill/sheet.ts";
import { type Hearing, RECALLED } from "../hearing.ts";
import { coverageOf, isEvident } from "./coverage.ts";
import { type Cue, cueFor, isThin, valueSigns, weightOf } from "./cue.ts";
import { ownership, typedId } from "./owner.ts";
import { namesSomething } from "./probe.ts";
import type { Part } from "./split.ts";
import { moodAllows } from "./stance.ts";

export interface Contender {
  candidate: Candidate;
  cue: Cue;
  weight: number;
}

export type Filled = Contender & { sheet: Sheet };

const FILLED = 4;
/** A rival this far behind is not worth a look-up. */
const HOPELESS = 1 / 40;
/** How much a skill gains by explaining all of a request. */
const EVIDENT = 5;

const byWeight = (one: Contender, other: Contender) => other.weight - one.weight;

/** Recall's candidates, likeliest first once the words themselves have had their say. */
export function contendersFor(candidates: Candidate[], { said }: Part, hearing: Hearing): Contender[] {
  const cued = candidates.flatMap((candidate, rank) => {
    const profile = hearing.profile(candidate.skill);
    const isLookedAt = profile && (rank < RECALLED || Object.values(valueSigns(profile, said)).includes(true));
    return isLookedAt ? { candidate, cue: cueFor(profile, said) } : [];
  });
  // Among the skills that an id could be for, recall's preference still holds.
  const owned = cued.reduce((sum, { candidate, cue }) => sum + (cue.owns ? candidate.share : 0), 0);
  return cued
    .map(({ candidate, cue }) => {
      const share = cue.owns && owned > 0 ? candidate.share / owned : candidate.share;
      return { candidate, cue, weight: weightOf({ ...candidate, share }, cue, candidates[0]) };
    })
    .sort(byWeight);
}

/** Fills the likeliest few, since the values that a skill finds say much about whether it was meant. */
export async function weighValues(contenders: Contender[], { said }: Part, hearing: Hearing): Promise<Filled[]> {
  // A skill's own words outweigh its `not_for`, unless another skill has been taught this very message.
  const isSpokenFor = contenders.some(({ candidate }) => candidate.score > 0.9 && !candidate.notFor);
  const fits = ({ candidate, cue }: Contender) =>
    !candidate.notFor ||
    (!isSpokenFor && (cue.strength === 2 || (cue.verb === "agrees" && cue.profile.act !== "create")));
  const allowed = contenders.filter((contender) => fits(contender) && moodAllows(said, contender.cue));
  const floor = (allowed[0]?.weight ?? 0) * HOPELESS;
  const likely = allowed
    .filter(({ weight, cue }, rank) => (rank < FILLED && weight >= floor) || cue.owns || cue.chooses)
    .slice(0, 2 * FILLED);
  const filled = await Promise.all(
    likely.map(async (one) => ({ ...one, sheet: await fill(one.cue.profile, said, hearing) })),
  );

  const uses = new Set(filled.flatMap(({ sheet }) => typedId(sheet)?.name ?? sheet.profile.body?.name ?? []));
  const hasOwner = filled.some(({ cue }) => cue.owns);
  const hasEvident = filled.some(({ sheet }) => isEvident(sheet));
  const weighed = filled.map(async (one) => {
    const { cue, sheet } = one;
    hearing.keepSecrets(sheet);
    const owned = uses.size > 1 ? await ownership(sheet, hearing) : 1;
    // An id that fits one skill's pattern is not for another that would take any id, and knows none like it.
    const isUsurped = hasOwner && !cue.owns && owned <= 1;
    // Any words make a product's name, so beside a skill that explains them the product must exist.
    const isMadeUp =
      hasEvident && cue.profile.body && cue.profile.card.effect !== "write" && !(await namesSomething(sheet, hearing));
    const odds = (isUsurped || isMadeUp ? 0.03 : 1) * (isUnlikely(one, filled, hearing) ? 0.2 : 1);
    return {
      ...one,
      weight:
        one.weight *
        sheet.fit *
        owned *
        odds *
        (isThin(cue.profile) && isEvident(sheet) ? EVIDENT * coverageOf(sheet).share ** 2 : 1),
    };
  });
  return (await Promise.all(weighed)).sort(byWeight);
}

function isUnlikely({ cue, sheet }: Filled, rivals: Filled[], { turn }: Hearing): boolean {
  const { card } = cue.profile;
  // A stray verb is seldom meant for a skill outside the user's scopes. One that is named is still refused by name.
  if (!cue.named && missingRight(card, turn.event.user) === "scope_required") return true;
  if (cue.owns && cue.profile.act === "remove" && cue.strength === 0) return true;
  // With no verb for it and no such thing, nothing is being changed.
  const isLost = Object.values(sheet.request.gaps ?? {}).some(({ reason }) => reason === "no_match");
  if (isLost && cue.profile.act === "change" && cue.verb !== "agrees" && sheet.when.length > 0) return true;
  // "Buy a ticket to York" gives a search the same values, and asks for more than a look.
  const isCommand =
    sheet.said.mood !== "question" &&
    sheet.said.verbs[0]?.act !== "look" &&
    (!cue.named || sheet.said.mood !== "bare") &&
    cue.echo < 2;
  const does = (rival: Filled) =>
    rival.cue.profile.card.effect !== "read" &&
    isEvident(rival.sheet) &&
    coverageOf(rival.sheet).share >= coverageOf(sheet).share;
  if (card.effect === "read" && isThin(cue.profile) && isCommand && rivals.some(does)) return true;
  if (cue.strength > 0 || !sheet.pointsAtThing) return false;
  // That the user once ordered a thing makes neither "is it sold out?" nor "I have one, get me another" about the order.
  const looksUp = ({ echo, profile }: Cue) => echo > 0 && profile.body && profile.card.effect === "read";
  return rivals.some(
    (rival) => (sheet.said.head.start > 0 && rival.cue.strength > 0) || (card.effect === "read" && looksUp(rival.cue)),
  );
}
