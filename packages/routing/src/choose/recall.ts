import { without } from "@skillbus/language";
import type { Ranking } from "@skillbus/recall";
import { type Hearing, RECALLED } from "../hearing.ts";
import type { Part } from "./split.ts";

/** From this score on, the embedder would not change the answer. */
const WORDS_DECIDE = 0.9;
/** After this long the words decide alone. */
const EMBEDDING_MS = 2000;
const SHADOW_SCORE = 0.5;

/** Ranks the skills for one request, and records the best five. */
export function recall({ said, cue }: Part, hearing: Hearing): Promise<Ranking> {
  const { faculties, visible, why } = hearing;
  const text = said.denied.length > 0 ? without(said.text, said.denied) : said.text;
  return hearing.stage("recall", async ({ span }) => {
    let ranking = hearing.rankByWords(text);
    const [top] = ranking.candidates;
    if (faculties.embeds && !cue?.frame && top && (top.score < WORDS_DECIDE || top.notFor)) {
      ranking = await faculties.recall.rank(text, {
        visible,
        limit: RECALLED,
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
