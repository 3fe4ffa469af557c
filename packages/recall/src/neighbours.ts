import { highest } from "./highest.ts";
import type { Example } from "./lessons.ts";
import type { Likeness } from "./likeness.ts";
import { ridgeWeights } from "./ridge.ts";

export interface Neighbour {
  example: Example;
  /** Its likeness to the message. */
  byWords: number;
  byMeaning: number | undefined;
  /** The part of the message that it explains, once `explain` has run. */
  part: number;
}

/** The classifier sees only this many examples, so its cost does not grow with the catalog. */
const NEAREST = { words: 24, meaning: 32 };
const RIDGE = { words: 0.2, meaning: 0.05 };

const kernel = (byWords: number, byMeaning: number | undefined) =>
  byMeaning === undefined ? byWords : Math.exp(1.5 * (byMeaning - 1)) + 0.2 * byWords;

/** Fits a classifier to the examples nearest a message, and sets the `part` of each. */
export function explain(neighbours: Neighbour[], words: Likeness, meaning: Likeness | undefined): void {
  const mode = meaning ? "meaning" : "words";
  const usable = meaning ? neighbours.filter(({ byMeaning }) => byMeaning !== undefined) : neighbours;
  const likeness = usable.map(({ byWords, byMeaning }) => kernel(byWords, byMeaning));
  const nearest = highest(likeness, NEAREST[mode]).map((at) => usable[at] as Neighbour);
  const exampleAt = (at: number) => (nearest[at] as Neighbour).example;
  const weights = ridgeWeights(
    nearest.map(({ byWords, byMeaning }) => kernel(byWords, byMeaning)),
    (row) => {
      const [byWords, byMeaning] = [words.from(exampleAt(row)), meaning?.from(exampleAt(row))];
      return (column) => kernel(byWords(exampleAt(column)), byMeaning?.(exampleAt(column)));
    },
    RIDGE[mode],
  );
  for (const [at, neighbour] of nearest.entries()) neighbour.part = weights[at] as number;
}
