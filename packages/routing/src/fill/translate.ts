import { setTimeout as sleep } from "node:timers/promises";
import { isHan, type Word } from "@skillbus/language";
import type { Entity } from "@skillbus/protocol";
import { EMBEDDING_MS, type Hearing } from "../hearing.ts";
import { MOST } from "../utterance.ts";

/** With the default model, a product's name and its translation were this close, and few unrelated words were. */
const CLOSE = 0.75;
const LEAD = 0.04;

/** Finds the thing whose English label some Chinese words translate: 台灯 for "desk lamp". It is only ever a guess. */
export async function byTranslation(
  words: Word[],
  pool: Entity[],
  { faculties }: Hearing,
): Promise<Entity | undefined> {
  const names = namesIn(words).slice(0, 3);
  const labels = [...new Set(pool.map(({ label }) => label))]
    .filter((label) => label && ![...label].some(isHan))
    .slice(0, MOST);
  if (!faculties.embedder || names.length === 0 || labels.length === 0) return undefined;
  const embedding = faculties.embedder.embed([...names, ...labels]).catch(() => undefined);
  const vectors = await Promise.race([embedding, sleep(EMBEDDING_MS, undefined, { ref: false })]);
  if (!vectors) return undefined;

  const closeness = (label?: Float32Array) =>
    Math.max(
      ...vectors.slice(0, names.length).map((name) => name.reduce((sum, x, at) => sum + x * (label?.[at] ?? 0), 0)),
    );
  const [best, second] = labels
    .map((label, index) => ({ label, score: closeness(vectors[names.length + index]) }))
    .sort((one, other) => other.score - one.score);
  if (!best || best.score < CLOSE || best.score - (second?.score ?? 0) < LEAD) return undefined;
  const [thing, twin] = pool.filter(({ label }) => label === best.label);
  return twin ? undefined : thing;
}

/** Each run of Chinese characters, as one name. */
function namesIn(words: Word[]): string[] {
  const marked = words.map((word, at) =>
    isHan(word.stem) ? (words[at - 1]?.end === word.start ? "" : " ") + word.stem : " ",
  );
  return marked.join("").split(" ").filter(Boolean);
}
