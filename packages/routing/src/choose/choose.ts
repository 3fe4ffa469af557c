import type { SkillCard } from "@skillbus/protocol";
import { fill } from "../fill/fill.ts";
import type { Hearing } from "../hearing.ts";
import type { Profile } from "../skills/profile.ts";
import { firstMissing } from "../verify/admit.ts";
import { type Choice, NONE, request } from "./choice.ts";
import { isEvident } from "./coverage.ts";
import { isThin } from "./cue.ts";
import { isReversed, reversal, withdrawal } from "./opposites.ts";
import { byCount, namesSomething } from "./probe.ts";
import { recall } from "./recall.ts";
import { isInScope } from "./scope.ts";
import type { Part } from "./split.ts";
import { moodAllows, onlyHints, withdraws } from "./stance.ts";
import { type Contender, contendersFor, type Filled, weighValues } from "./weigh.ts";

/** The lead over the runner-up below which the user is asked. */
const CLEAR_LEAD = { read: 1.15, write: 2, irreversible: 1.5 };

/** Chooses the skill for one request, cheapest signal first, and reads its values. */
export async function choose(part: Part, hearing: Hearing): Promise<Choice> {
  const { said, cue } = part;
  if (cue?.inherited) return again(cue.profile, part, hearing);
  const { candidates, none } = await recall(part, hearing);
  const contenders = contendersFor(candidates, part, hearing);
  const opener = cue?.frame && contenders.find((one) => one.cue.profile === cue.profile);
  // "Get tickets for Hamlet" opens as a support ticket does, and another skill's triggers may say it better.
  const isOutdone = ({ candidate, cue }: Contender) =>
    isThin(cue.profile) &&
    cue.strength > 0 &&
    cue.profile.card.effect !== "read" &&
    candidate.share > (opener?.candidate.share ?? 1) / 4;
  const framed =
    opener && (cue.frame?.addressed || !contenders.some((one) => one !== opener && isOutdone(one)))
      ? opener
      : undefined;
  const top = framed || contenders[0];
  if (!top) return NONE;
  if (withdraws(said, top.cue)) return withdrawal(top, contenders, part, hearing);
  const opposite = await reversal(contenders, part, hearing);
  if (opposite) return opposite;

  if (framed && moodAllows(said, framed.cue) && said.mood !== "statement") {
    const sheet = await hearing.stage("fill", () => fill(framed.cue.profile, said, hearing));
    const isPlain = framed.cue.frame?.addressed || framed.cue.verb === "agrees";
    if (!isPlain && (framed.candidate.notFor || none > 0.5)) sheet.doubt();
    return request(sheet, "the message opens with the skill's own words");
  }

  const [best, second] = await hearing.stage("fill", () => weighValues(contenders, part, hearing));
  const counted = await byCount(contenders, best?.sheet, said, hearing);
  if (counted) return request(counted, "the words count something that the skill knows");
  const isTalk = !moodAllows(said, top.cue) && (top.cue.strength > 0 || none < 0.5);
  if (isTalk) {
    const talk: Choice = { kind: "talk", card: top.cue.profile.card, reason: `nothing is asked for (${said.mood})` };
    if (!best) return talk;
    const isGeneral =
      top.cue.named && said.mood !== "feature" && best.sheet.slots("whole").length > 0 && best.candidate.share >= 0.03;
    if (isGeneral) return request(best.sheet, "a question about a skill goes to the one that answers questions");
    // A question about a write may be answered by a read, but only by one that is itself a fair reading.
    const answersIt = said.mood === "question" && (best.sheet.pointsAtThing || best.cue.named || best.cue.chooses);
    return ((answersIt || best.candidate.share >= 0.2) && (await judge(best, second, none, hearing))) || talk;
  }
  return (best && (await judge(best, second, none, hearing))) || NONE;
}

/** A clause that goes on with a list holds none of the skill's own words, so it is read as an answer would be. */
async function again(profile: Profile, { said }: Part, hearing: Hearing): Promise<Choice> {
  const { card, body } = profile;
  const earlier = { skill: card.name, version: card.version, params: {}, sources: {} };
  const sheet = await fill(
    profile,
    said,
    hearing,
    body && card.effect === "write" ? { earlier, asked: body.name } : undefined,
  );
  sheet.doubt();
  return request(sheet, "goes on with a list");
}

/** Undefined when even the best skill does not fit. `none` is recall's belief in that. */
async function judge(best: Filled, second: Filled | undefined, none: number, hearing: Hearing) {
  const { cue, sheet, candidate } = best;
  const { mood } = sheet.said;
  const isPlain = cue.strength === 2 || (cue.named && candidate.score >= 0.5);
  const isProven = !isPlain && (cue.strength > 0 || mood !== "statement") && (await namesSomething(sheet, hearing));
  const isAsked = cue.strength > 0 || cue.profile.card.effect === "read" || mood === "request" || mood === "permission";
  if (isProven && isAsked) return request(sheet, "the words name something that the skill knows");
  return isProven || isEvident(sheet) || isInScope(cue, candidate, sheet, none)
    ? settle(best, second, hearing)
    : undefined;
}

/** Takes the best skill, suggests it, or asks which of two was meant. */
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
  if (isReversed(cue, sheet.said)) return { kind: "talk", card, reason: "the opposite of the skill is asked for" };

  if ((isEvident(sheet) && cue.profile.act !== "remove") || !onlyHints(cue, sheet, candidate.score))
    return request(sheet, "the best fit");
  if (second && isEvident(second.sheet) && isThin(second.cue.profile) && second.cue.profile.card.effect !== "read") {
    second.sheet.doubt();
    return request(second.sheet, "the words only hint at the likeliest skill, and fill another's values");
  }
  if (!isWorthAsking(best)) return offer([card], "the words hint at a write without asking for it");
  sheet.doubt();
  return request(sheet, "the best fit, with some doubt");
}

/** A question for the missing value, or a confirmation of those given, suggests the skill as well as any. */
function isWorthAsking({ cue, sheet, candidate }: Filled): boolean {
  const { card, body, act } = cue.profile;
  const { mood } = sheet.said;
  if (body || (isThin(cue.profile) && act === "remove" && cue.strength === 0 && sheet.pointsAtThing)) return false;
  if (isThin(cue.profile) && sheet.spoken.size > 1 && (mood === "bare" || mood === "request")) return true;
  if (candidate.score < 0.5) return mood === "request" && cue.familiar > 0 && candidate.share > 0.5;
  return firstMissing({ request: sheet.request, card }) !== undefined || (sheet.givesValue && mood !== "statement");
}
