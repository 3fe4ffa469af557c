export { createRecall, isSettled } from "./recall.ts";
export type { Candidate, Embedder, Ranking, RankOptions, Recall, SkillDocument } from "./types.ts";
