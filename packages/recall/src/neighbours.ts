import { highest } from "./highest.ts";
import type { Example, Lesson } from "./lessons.ts";
import type { Likeness } from "./likeness.ts";
import { ridgeWeights } from "./ridge.ts";

/** How the examples of one skill compare with a message. */
export interface Closeness {
  /** The likeness of its nearest example by words, by meaning, and by the mean of both. */
  byWords: number;
  byMeaning: number;
  overall: number;
  /** The part of the message that its examples explain. */
  explained: number;
}

/** The classifier sees only this many examples, so its cost does not grow with the catalog. */
const NEAREST = { words: 24, meaning: 32 };
const RIDGE = { words: 0.2, meaning: 0.05 };

const kernel = (byWords: number, byMeaning: number | undefined) =>
  byMeaning === undefined ? byWords : Math.exp(1.5 * (byMeaning - 1)) + 0.2 * byWords;

export const overall = (byWords = 0, byMeaning = byWords) => (byWords + byMeaning) / 2;

/** Compares a message with every example of these skills, then fits a classifier to the nearest. */
export function closenessOf(lessons: Lesson[], words: Likeness, meaning: Likeness | undefined): Closeness[] {
  const examples: Example[] = [];
  const owners: Closeness[] = [];
  const toMessage: number[] = [];
  const skills = lessons.map((lesson) => {
    const skill = { byWords: 0, byMeaning: 0, overall: 0, explained: 0 };
    for (const example of lesson.examples) {
      const byWords = words.to(example) ?? 0;
      if (byWords === 0 && !meaning) continue;
      const byMeaning = meaning?.to(example);
      skill.byWords = Math.max(skill.byWords, byWords);
      skill.byMeaning = Math.max(skill.byMeaning, byMeaning ?? 0);
      skill.overall = Math.max(skill.overall, overall(byWords, byMeaning));
      if (meaning && byMeaning === undefined) continue;
      examples.push(example);
      owners.push(skill);
      toMessage.push(kernel(byWords, byMeaning));
    }
    return skill;
  });

  const mode = meaning ? "meaning" : "words";
  const nearest = highest(toMessage, NEAREST[mode]);
  const chosen = nearest.map((at) => examples[at] as Example);
  const between = (row: number, column: number) => {
    const one = chosen[row] as Example;
    const other = chosen[column] as Example;
    return kernel(words.between(one, other), meaning?.between(one, other));
  };
  const parts = ridgeWeights(
    nearest.map((at) => toMessage[at] as number),
    between,
    RIDGE[mode],
  );
  for (const [row, at] of nearest.entries()) (owners[at] as Closeness).explained += parts[row] as number;
  return skills;
}
