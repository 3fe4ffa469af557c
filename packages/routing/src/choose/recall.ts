import { without } from "@skillbus/language";
import { isSettled, type Ranking } from "@skillbus/recall";
import { EMBEDDING_MS, type Hearing, RANKED } from "../hearing.ts";
import { within } from "../utterance.ts";
import type { Part } from "./split.ts";

const SHADOW_SCORE = 0.5;

/** Ranks the skills for one request, and records the best five. */
export function recall({ said, cue }: Part, hearing: Hearing): Promise<Ranking> {
  const { faculties, visible, why } = hearing;
  // A request that speaks for itself is ranked alone, since the talk around it names other things.
  const isSelfContained =
    cue !== undefined &&
    (cue.named ||
      cue.echo > 1 ||
      cue.frame !== undefined ||
      (cue.verb === "agrees" && said.ids.some((id) => within(id, said.head))));
  const text = isSelfContained
    ? said.text.slice(said.head.start, said.head.end)
    : said.denied.length > 0
      ? without(said.text, said.denied)
      : said.text;
  return hearing.stage("recall", async ({ span }) => {
    let ranking = hearing.rankByWords(text);
    if (faculties.embedder && !cue?.frame && !isSettled(ranking)) {
      ranking = await faculties.recall.rank(text, {
        visible,
        limit: RANKED,
        signal: AbortSignal.timeout(EMBEDDING_MS),
      });
    }
    const best = ranking.candidates.slice(0, 5).map(({ skill, score }) => ({ skill, score: Number(score.toFixed(3)) }));
    if (why.candidates.length === 0) why.candidates = best;
    if (why.decidedBy !== "embedding") why.decidedBy = ranking.decidedBy;
    span.setAttribute(
      "skillbus.candidates",
      best.map(({ skill, score }) => `${skill} ${score}`),
    );
    if (hearing.hasShadows && ["request", "bare", "question", "permission", "statement"].includes(said.mood))
      noteShadow(text, hearing);
    return ranking;
  });
}

function noteShadow(text: string, { faculties, around, why }: Hearing): void {
  const exists = (skill: string) => around.offers.find(skill) !== undefined;
  const [top] = faculties.recall.rankByWords(text, { visible: exists, limit: 1 }).candidates;
  const offer = top && around.offers.find(top.skill);
  if (top && offer?.standing === "shadow" && top.score >= SHADOW_SCORE) {
    why.shadow = { skill: top.skill, version: offer.card.version, score: top.score };
  }
}
