import { without } from "@skillbus/language";
import type { SkillCard } from "@skillbus/protocol";
import type { Candidate, Ranking } from "@skillbus/recall";
import { fill } from "../fill/fill.ts";
import type { Sheet } from "../fill/sheet.ts";
import type { Hearing } from "../hearing.ts";
import { type Cue, cueFor, weightOf } from "./cue.ts";
import { ownership, typedId } from "./owner.ts";
import { namesSomething } from "./probe.ts";
import type { Part } from "./split.ts";
import { certaintyOf, moodAllows, withdraws } from "./stance.ts";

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

const RECALLED = 12;
const FILLED = 3;
/** After this long the words decide alone. */
const EMBEDDING_MS = 2000;
/** A rival this far behind is not worth a look-up. */
const HOPELESS = 1 / 40;
/** The lead over the runner-up below which the user is asked. */
const CLEAR_LEAD = { read: 1.15, write: 2, irreversible: 1.5 };

async function recall({ said, cue }: Part, hearing: Hearing): Promise<Ranking> {
  const { faculties, visible, why, around } = hearing;
  const text = said.denied.length > 0 ? without(said.text, said.denied) : said.text;
  return hearing.stage("recall", async ({ span }) => {
    const options = { visible, limit: RECALLED };
    const ranking = cue?.frame
      ? faculties.recall.rankByWords(text, options)
      : await faculties.recall.rank(text, { ...options, signal: AbortSignal.timeout(EMBEDDING_MS) });
    const best = ranking.candidates.slice(0, 5).map(({ skill, score }) => ({ skill, score: Number(score.toFixed(3)) }));
    if (why.candidates.length === 0) why.candidates = best;
    if (why.decidedBy !== "embedding") why.decidedBy = ranking.decidedBy;
    span.setAttribute(
      "skillbus.candidates",
      best.map(({ skill, score }) => `${skill} ${score}`),
    );

    const [top] = faculties.recall.rankByWords(text, {
      visible: (skill) => !!around.offers.find(skill),
      limit: 1,
    }).candidates;
    const offer = top && around.offers.find(top.skill);
    if (
      top &&
      offer?.standing === "shadow" &&
      top.score >= 0.5 &&
      ["request", "bare", "question", "permission", "statement"].includes(said.mood)
    ) {
      why.shadow = { skill: top.skill, version: offer.card.version, score: top.score };
    }
    return ranking;
  });
}

/** Chooses the skill for one request, cheapest signal first, and reads its values. */
export async function choose(part: Part, hearing: Hearing): Promise<Choice> {
  const { said } = part;
  if (part.cue?.inherited) {
    return { kind: "request", sheet: await fill(part.cue.profile, said, hearing), reason: "goes on with a list" };
  }
  const ranking = await recall(part, hearing);
  const contenders = ranking.candidates
    .flatMap((candidate) => {
      const profile = hearing.profile(candidate.skill);
      const cue = profile && cueFor(profile, said);
      return cue ? [{ candidate, cue, weight: weightOf(candidate, cue) }] : [];
    })
    .sort((one, other) => other.weight - one.weight);
  const framed = part.cue?.frame && contenders.find(({ cue }) => cue.profile === part.cue?.profile);
  const top = framed || contenders[0];
  if (!top) return { kind: "none", reason: "no skill is offered" };
  if (withdraws(said)) return withdrawal(top, contenders, part, hearing);

  if (framed && moodAllows(said, framed.cue) && said.mood !== "statement") {
    const sheet = await hearing.stage("fill", () => fill(framed.cue.profile, said, hearing));
    const isUnlike =
      !part.cue?.frame?.addressed && framed.cue.verb !== "agrees" && (framed.candidate.notFor || ranking.none > 0.5);
    if (part.qualified || isUnlike) sheet.doubt();
    return { kind: "request", sheet, reason: "the message opens with the skill's own words" };
  }

  const fits = ({ candidate, cue }: Contender) =>
    !candidate.notFor || cue.strength === 2 || (cue.verb === "agrees" && cue.profile.act !== "create");
  const allowed = contenders.filter((contender) => fits(contender) && moodAllows(said, contender.cue));
  const floor = (allowed[0]?.weight ?? 0) * HOPELESS;
  const filled = await hearing.stage("fill", () =>
    Promise.all(
      allowed
        .filter(({ weight }, index) => index < FILLED && weight >= floor)
        .map(async (contender) => {
          const sheet = await fill(contender.cue.profile, said, hearing);
          return { ...contender, sheet, weight: contender.weight * sheet.fit };
        }),
    ),
  );
  for (const { sheet } of filled) hearing.keepSecrets(sheet);
  const kinds = new Set(filled.map(({ sheet }) => typedId(sheet)?.name ?? (sheet.profile.body && "body")));
  kinds.delete(undefined);
  if (kinds.size > 1) {
    await Promise.all(filled.map(async (contender) => (contender.weight *= await ownership(contender.sheet, hearing))));
  }
  const [best, second] = filled.sort((one, other) => other.weight - one.weight);
  const isTalk = !moodAllows(said, top.cue) && (top.cue.strength > 0 || ranking.none < 0.5);
  const talk: Choice = { kind: "talk", card: top.cue.profile.card, reason: `a ${said.mood} starts nothing` };
  if (!best) return isTalk ? talk : { kind: "none", reason: "no skill fits" };

  const { cue, sheet, candidate } = best;
  const { card } = cue.profile;
  const pointsAtThing = sheet.slots("id").some(({ name }) => sheet.spoken.has(name));
  // A question about a write may be answered by a read, but only by one that is itself a fair reading.
  if (
    isTalk &&
    !(pointsAtThing && said.mood === "question") &&
    candidate.share < 0.2 &&
    !(said.mood === "question" && cue.named)
  )
    return talk;
  const isPlain = cue.strength === 2 || (cue.named && candidate.score >= 0.5);
  const isProven =
    !isPlain && (cue.strength > 0 || said.mood !== "statement") && (await namesSomething(sheet, hearing));
  if (isProven && (cue.strength > 0 || card.effect === "read"))
    return { kind: "request", sheet, reason: "the words name something that the skill knows" };
  if (!isProven && !isInScope(best, sheet, pointsAtThing, ranking))
    return isTalk ? talk : { kind: "none", reason: "no skill fits" };

  if (second && best.weight < second.weight * CLEAR_LEAD[card.effect]) {
    const rival = second.cue.profile.card;
    if (cue.strength + second.cue.strength === 0 && cue.foreign > 0 && !pointsAtThing)
      return { kind: "none", reason: "no skill fits" };
    if (card.effect !== "read" || rival.effect !== "read" || cue.strength === 0) {
      // Whichever skill it turns out to be, "it" will mean the thing named here.
      for (const entity of pointsAtThing ? sheet.entities.values() : []) hearing.point(card.name, entity);
      return { kind: "options", cards: [card, rival], reason: "two skills fit about equally" };
    }
  }
  if (card.effect === "read") return { kind: "request", sheet, reason: "the best fit, and only a read" };

  const certainty = certaintyOf(said, cue, sheet, candidate.score);
  if (certainty === "suggest")
    return { kind: "options", cards: [card], reason: "the words hint at a write without asking" };
  if (certainty === "confirm" || part.qualified) sheet.doubt();
  return {
    kind: "request",
    sheet,
    reason: certainty === "run" ? "the best fit, in the skill's own words" : "the best fit, with some doubt",
  };
}

function isInScope({ cue, candidate }: Contender, sheet: Sheet, pointsAtThing: boolean, { none }: Ranking): boolean {
  if (pointsAtThing && (cue.strength > 0 || candidate.share > 0.3 || cue.profile.card.effect === "read")) return true;
  if (cue.strength > 0 && sheet.slots("address", "phone").some(({ name }) => sheet.spoken.has(name))) return true;
  // "I'm seeing Jo tomorrow" tells, and asks for no look-up.
  const isTelling =
    sheet.said.mood === "statement" && cue.profile.card.effect === "read" && sheet.said.times.length > 0;
  if (isTelling && cue.echoInMood === 0 && cue.foreign > 0) return false;
  const matchedNothing = Object.values(sheet.request.gaps ?? {}).some(({ reason }) => reason === "no_match");
  if (matchedNothing) return cue.named || cue.echo > 1 || (cue.strength > 0 && sheet.said.times.length > 0);
  if (cue.strength > 0 && cue.foreign === 0) return true;
  if (cue.profile.body && cue.echo > 0 && candidate.share > 0.5 && none < 0.9) return true;
  if (cue.strength === 0)
    return none < (cue.familiar > cue.foreign || (cue.terms === 0 && sheet.spoken.size > 0) ? 0.5 : 0.15);
  return none < (cue.strength === 2 ? 0.9 : 0.6);
}

/** Ends what the negated skill would have made, if the words name one such thing. */
async function withdrawal(top: Contender, contenders: Contender[], { said }: Part, hearing: Hearing): Promise<Choice> {
  const { card, act } = top.cue.profile;
  const ending = contenders.find(({ cue }) => cue.profile.act === "remove" && cue.profile.card.domain === card.domain);
  const sheet =
    ending &&
    card.effect === "write" &&
    (act === "create" || act === "remove") &&
    (await fill(ending.cue.profile, said, hearing));
  if (!sheet || sheet.entities.size === 0) return { kind: "talk", card, reason: "a negation starts nothing" };
  sheet.doubt();
  return { kind: "request", sheet, reason: "the user no longer wants something that exists" };
}
