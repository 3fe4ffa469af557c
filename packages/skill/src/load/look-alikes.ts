import type { SkillCard } from "@skillbus/protocol";
import type { CompiledSkill } from "./compiled.ts";
import { type Problem, problemWith } from "./problem.ts";

/** Two skills that share this much of their words are easy for a router to confuse. */
const ALIKE = 0.5;
const SETS_A_LIMIT = /\b(do not|don't|not for|never|unlike|instead)\b|不要|不用于|不能用|请勿|而不是/i;

/** Warns of each skill that reads like another and does not say how it differs. */
export function findLookAlikes(skills: CompiledSkill[]): Problem[] {
  const words = skills.map(({ card }) => wordsOf(card));
  const skillsByWord = new Map<string, number[]>();
  for (const [index, own] of words.entries()) {
    for (const word of own) if (!skillsByWord.get(word)?.push(index)) skillsByWord.set(word, [index]);
  }

  return skills.flatMap((skill, index) => {
    const { name, description } = skill.card;
    const own = words[index] ?? [];
    if (SETS_A_LIMIT.test(description)) return [];
    const shared = new Uint32Array(skills.length);
    for (const word of own) for (const other of skillsByWord.get(word) ?? []) shared[other] = (shared[other] ?? 0) + 1;
    const twin = skills.find(({ card }, other) => {
      const overlap = (2 * (shared[other] ?? 0)) / (own.length + (words[other]?.length ?? 0));
      return overlap >= ALIKE && card.name !== name && !description.includes(card.name);
    });
    if (!twin) return [];
    const message = `reads like ${twin.card.name}. Say how they differ: "Do NOT use it to … (${twin.card.name})".`;
    return { ...problemWith(skill, ["description"], message), severity: "warning" as const };
  });
}

/** Chinese has no spaces, so there each pair of characters stands for a word. */
function wordsOf({ name, description, aliases, triggers }: SkillCard): string[] {
  const text = [name, description, ...aliases, ...triggers]
    .join(" ")
    .toLowerCase()
    .replace(/\{\w+\}/g, " ");
  const pairs = [...text.matchAll(/(?=(\p{Script=Han}{2}))/gu)].map(([, pair]) => pair ?? "");
  return [...new Set([...(text.match(/[a-z]{3,}/g) ?? []), ...pairs])];
}
