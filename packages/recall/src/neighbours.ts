import type { Example } from "./lessons.ts";
import type { Likeness } from "./likeness.ts";
import { ridgeWeights } from "./ridge.ts";

export interface Neighbour {
  example: Example;
  /** Its likeness to the message. */
  byWords: number;
  byMeaning: number | undefined;
}

/** The classifier sees only this many examples, so its cost does not grow with the catalog. */
const NEAREST = { words: 24, meaning: 32 };
const RIDGE = { words: 0.2, meaning: 0.05 };

const kernel = (byWords: number, byMeaning: number | undefined) =>
  byMeaning === undefined ? byWords : Math.exp(1.5 * (byMeaning - 1)) + 0.2 * byWords;

/** Fits a classifier to the examples nearest a message, and gives the part of the message that each one explains. */
export function explain(examples: Neighbour[], words: Likeness, meaning: Likeness | undefined): Map<Example, number> {
  const mode = meaning ? "meaning" : "words";
  const nearest = examples
    .filter(({ byWords, byMeaning }) => (meaning ? byMeaning !== undefined : byWords > 0))
    .map(({ example, byWords, byMeaning }) => ({ example, likeness: kernel(byWords, byMeaning) }))
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, NEAREST[mode]);
  const exampleAt = (at: number) => nearest[at]?.example as Example;
  const weights = ridgeWeights(
    nearest.map(({ likeness }) => likeness),
    (row) => {
      const [byWords, byMeaning] = [words.from(exampleAt(row)), meaning?.from(exampleAt(row))];
      return (column) => kernel(byWords(exampleAt(column)), byMeaning?.(exampleAt(column)));
    },
    RIDGE[mode],
  );
  return new Map(nearest.map(({ example }, at) => [example, weights[at] as number]));
}
