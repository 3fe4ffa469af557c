import { missingRight, type SkillCard } from "@skillbus/protocol";
import type { Candidate } from "@skillbus/recall";
import { fill } from "../fill/fill.ts";
import type { Sheet } from "../fill/sheet.ts";
import { isGoverned, isTakenBack } from "../gate/form.ts";
import type { Hearing } from "../hearing.ts";
import { firstMissing } from "../verify/admit.ts";
import { coverageOf, isEvident } from "./coverage.ts";
import { type Cue, cueFor, weightOf } from "./cue.ts";
import { ownership, typedId } from "./owner.ts";
import { byCount, namesSomething } from "./probe.ts";
import { recall } from "./recall.ts";
import { isInScope } from "./scope.ts";
import type { Part } from "./split.ts";
import { moodAllows, onlyHints, withdraws } from "./stance.ts";

export type Choice = { reason: string } & (
  | { kind: "request"; sheet: Sheet }
  | { kind: "options"; cards: SkillCard[] }
  /** About a skill, without asking for it. */
  | { kind: "talk"; card: SkillCard }
  | { kind: "none" }
);

interface Contender {
  candidate: Candidate;
  cue: Cue;
  weight: number;
}

type Filled = Contender & { sheet: Sheet };

const FILLED = 4;
/** A rival this far behind is not worth a look-up. */
const HOPELESS = 1 / 40;
/** The lead over the runner-up below which the user is asked. */
const CLEAR_LEAD = { read: 1.15, write: 2, irreversible: 1.5 };
/** How much a skill gains by explaining all of a request. */
const EVIDENT = 5;
const NONE: Choice = { kind: "none", reason: "no skill fits" };

const byWeight = (one: Contender, other: Contender) => other.weight - one.weight;
const request = (sheet: Sheet, reason: string): Choice =>
  sheet.profile.card.effect !== "read" && (isGoverned(sheet) || isTakenBack(sheet))
    ? { kind: "talk", card: sheet.profile.card, reason: "the act is somebody else's, or is taken back" }
    : { kind: "request", sheet, reason };

/** Chooses the skill for one request, cheapest signal first, and reads its values. */
export async function choose(part: Part, hearing: Hearing): Promise<Choice> {
  const { said } = part;
  if (part.cue?.inherited) {
    const { card, body } = part.cue.profile;
    const earlier = { skill: card.name, version: card.version, params: {}, sources: {} };
    // The clause holds none of the skill's own words, so all of it is the free text, as an answer would be.
    const resuming = body && card.effect === "write" ? { earlier, asked: body.name } : undefined;
    const sheet = await fill(part.cue.profile, said, hearing, resuming);
    sheet.doubt();
    return request(sheet, "goes on with a list");
  }
  const { candidates, none } = await recall(part, hearing);
  const contenders = candidates
    .flatMap((candidate) => {
      const profile = hearing.profile(candidate.skill);
      const cue = profile && cueFor(profile, said);
      return cue ? [{ candidate, cue, weight: weightOf(candidate, cue, candidates[0]) }] : [];
    })
    .sort(byWeight);
  const framed = part.cue?.frame && contenders.find(({ cue }) => cue.profile === part.cue?.profile);
  const top = framed || contenders[0];
  if (!top) return NONE;
  if (withdraws(said) && (top.cue.profile.act !== undefined || !moodAllows(said, top.cue)))
    return withdrawal(top, contenders, part, hearing);
  const opposite = await reversal(contenders, part, hearing);
  if (opposite) return opposite;

  if (framed && moodAllows(said, framed.cue) && said.mood !== "statement") {
    const sheet = await hearing.stage("fill", () => fill(framed.cue.profile, said, hearing));
    const isPlain = part.cue?.frame?.addressed || framed.cue.verb === "agrees";
    if (!isPlain && (framed.candidate.notFor || none > 0.5)) sheet.doubt();
    return request(sheet, "the message opens with the skill's own words");
  }

  const isClaimed =
    top.cue.strength === 2 &&
    (top.cue.profile.counts ? top.cue.foreign > 0 && top.cue.named : top.cue.profile.card.effect === "read");
  const counted =
    !isClaimed &&
    (await byCount(
      contenders.map(({ cue }) => cue),
      said,
      hearing,
    ));
  const [best, second] = await hearing.stage("fill", () => weighValues(contenders, part, hearing));
  if (
    counted &&
    !(
      best &&
      best.cue.profile !== counted.profile &&
      isEvident(best.sheet) &&
      !(await namesSomething(counted, hearing))
    )
  )
    return request(counted, "the words count something that the skill knows");

  const isTalk = !moodAllows(said, top.cue) && (top.cue.strength > 0 || none < 0.5);
  const nothing: Choice = isTalk
    ? { kind: "talk", card: top.cue.profile.card, reason: `nothing is asked for (${said.mood})` }
    : NONE;
  if (!best) return nothing;

  const { cue, sheet, candidate } = best;
  // A question about a write may be answered by a read, but only by one that is itself a fair reading.
  const answersIt = said.mood === "question" && (sheet.pointsAtThing || cue.named);
  const isGeneral =
    isTalk && top.cue.named && said.mood !== "feature" && sheet.slots("whole").length > 0 && candidate.share >= 0.03;
  if (isGeneral) return request(sheet, "a question about a skill goes to the one that answers questions");
  if (isTalk && !answersIt && candidate.share < 0.2) return nothing;
  const isPlain = cue.strength === 2 || (cue.named && candidate.score >= 0.5);
  const isProven =
    !isPlain && (cue.strength > 0 || said.mood !== "statement") && (await namesSomething(sheet, hearing));
  if (
    isProven &&
    (cue.strength > 0 || cue.profile.card.effect === "read" || ["request", "permission"].includes(said.mood))
  ) {
    return request(sheet, "the words name something that the skill knows");
  }
  return isProven || isEvident(sheet) || isInScope(cue, candidate, sheet, none)
    ? settle(best, second, hearing)
    : nothing;
}

/** Fills the likeliest few, since the values that a skill finds say much about whether it was meant. */
async function weighValues(contenders: Contender[], { said }: Part, hearing: Hearing): Promise<Filled[]> {
  const fits = ({ candidate, cue }: Contender) =>
    !candidate.notFor || cue.strength === 2 || (cue.verb === "agrees" && cue.profile.act !== "create");
  const allowed = contenders.filter((contender) => fits(contender) && moodAllows(said, contender.cue));
  const floor = (allowed[0]?.weight ?? 0) * HOPELESS;
  const likely = allowed.slice(0, FILLED).filter(({ weight }) => weight >= floor);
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
      weight: one.weight * sheet.fit * owned * odds * (isEvident(sheet) ? EVIDENT * coverageOf(sheet).share ** 2 : 1),
    };
  });
  return (await Promise.all(weighed)).sort(byWeight);
}

function isUnlikely({ cue, sheet }: Filled, rivals: Filled[], { turn }: Hearing): boolean {
  const { card } = cue.profile;
  // A stray verb is seldom meant for a skill outside the user's scopes. One that is named is still refused by name.
  if (!cue.named && missingRight(card, turn.event.user) === "scope_required") return true;
  // With no verb for it and no such thing, nothing is being changed.
  const isLost = Object.values(sheet.request.gaps ?? {}).some(({ reason }) => reason === "no_match");
  if (isLost && cue.profile.act === "change" && cue.verb !== "agrees" && sheet.when.length > 0) return true;
  if (cue.strength > 0 || !sheet.pointsAtThing) return false;
  // That the user once ordered a thing makes neither "is it sold out?" nor "I have one, get me another" about the order.
  const looksUp = ({ echo, profile }: Cue) => echo > 0 && profile.body && profile.card.effect === "read";
  return rivals.some(
    (rival) => (sheet.said.head.start > 0 && rival.cue.strength > 0) || (card.effect === "read" && looksUp(rival.cue)),
  );
}

/** Runs the best skill, has it confirmed, or asks which was meant. */
function settle(best: Filled, second: Filled | undefined, hearing: Hearing): Choice {
  const { cue, sheet, candidate } = best;
  const { card } = cue.profile;
  const offer = (cards: SkillCard[], reason: string): Choice => {
    // Whichever skill it turns out to be, "it" will mean the thing named here.
    for (const entity of sheet.pointsAtThing ? sheet.entities.values() : []) hearing.point(card.name, entity);
    return { kind: "options", cards, reason };
  };
  if (second && best.weight < second.weight * CLEAR_LEAD[card.effect]) {
    const rival = second.cue.profile.card;
    if (cue.strength + second.cue.strength === 0 && cue.foreign > 0 && !sheet.pointsAtThing && !isEvident(sheet))
      return NONE;
    const areReads = card.effect === "read" && rival.effect === "read";
    if (!areReads || (cue.strength === 0 && sheet.spoken.size === 0))
      return offer([card, rival], "two skills fit about equally");
  }
  if (card.effect === "read") return request(sheet, "the best fit, and only a read");
  if (
    cue.verb === "contradicts" &&
    !sheet.slots("boolean").length &&
    (cue.profile.act === undefined || cue.profile.act === "create") &&
    sheet.said.verbs.every(({ act }) => act === "remove")
  )
    return { kind: "talk", card, reason: "the opposite of the skill is asked for" };

  if (isEvident(sheet) || !onlyHints(cue, sheet, candidate.score)) return request(sheet, "the best fit");
  // A question for the missing value suggests the skill as well as any, and a confirmation follows it.
  const asksAnyway =
    !cue.profile.body &&
    (candidate.score >= 0.6
      ? firstMissing({ request: sheet.request, card }) !== undefined ||
        (sheet.givesValue && sheet.said.mood !== "statement")
      : sheet.said.mood === "request" && cue.familiar > 0 && candidate.share > 0.5);
  if (!asksAnyway) return offer([card], "the words hint at a write without asking for it");
  sheet.doubt();
  return request(sheet, "the best fit, with some doubt");
}

/** "Take the freeze off" is for the skill that is named as freezing's opposite, and never for freezing itself. */
async function reversal(contenders: Contender[], { said }: Part, hearing: Hearing): Promise<Choice | undefined> {
  const undone = contenders.find(
    ({ cue }) => cue.verb === "contradicts" && hearing.profile(`un${cue.profile.card.name}`),
  );
  const profile = undone && undone.cue.familiar > 0 && hearing.profile(`un${undone.cue.profile.card.name}`);
  const isReversed =
    said.verbs.every(({ act }) => act === "remove") && ["bare", "request", "permission"].includes(said.mood);
  const isClaimed = contenders.some(({ cue }) => cue.verb === "agrees" && (cue.named || cue.profile === profile));
  if (!profile || !isReversed || isClaimed || undone.candidate.share < 0.1) return undefined;
  const sheet = await fill(profile, said, hearing);
  sheet.doubt();
  return request(sheet, "asks for the opposite of another skill");
}

/** Ends what the negated skill would have made, if the words name one such thing. */
async function withdrawal(top: Contender, contenders: Contender[], { said }: Part, hearing: Hearing): Promise<Choice> {
  // The thing's own name may point at another skill, as "buy milk" does.
  const standing = contenders.find(
    ({ cue }) => cue.profile.card.effect === "write" && cue.named && cue.profile.act === "create",
  );
  const { card, act } = (top.cue.profile.counts && standing ? standing : top).cue.profile;
  const ending = contenders.find(({ cue }) => cue.profile.act === "remove" && cue.profile.card.domain === card.domain);
  const isStanding = card.effect === "write" && (act === "create" || act === "remove");
  const sheet = ending && isStanding && (await fill(ending.cue.profile, said, hearing));
  if (!sheet || sheet.entities.size === 0) return { kind: "talk", card, reason: "nothing is asked for (negated)" };
  sheet.doubt();
  return request(sheet, "the user no longer wants something that exists");
}
