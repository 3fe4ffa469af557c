import type { Example } from "./lessons.ts";

/** How one message compares with a catalog, by words or by meaning. Every figure is a cosine. */
export interface Likeness {
  /** To the centre of each lesson's examples, in the lessons' order. */
  centres: Float32Array;
  /** Undefined for an example that this way of comparing leaves out. */
  to(example: Example): number | undefined;
  between(one: Example, other: Example): number;
}

export interface Meaning extends Likeness {
  /** In the lessons' order. */
  traits: Traits[];
}

/** What makes a given likeness to one skill worth less than the same likeness to another. */
export interface Traits {
  /** Its examples lie close together, so its messages should lie close too. */
  tightness: number;
  /** It resembles everyday talk, and so a little of every message. */
  plainness: number;
}

const MOST_BITS = 17;

/** Keeps the likeness of recent pairs in a table of fixed size, since similar messages meet the same examples. */
export function remembered(examples: number, between: Likeness["between"]): Likeness["between"] {
  const size = 2 ** Math.min(MOST_BITS, 2 * Math.ceil(Math.log2(examples + 1)));
  const pairs = new Float64Array(size).fill(-1);
  const values = new Float32Array(size);
  return (one, other) => {
    const high = Math.max(one.place, other.place);
    const pair = (high * (high + 1)) / 2 + Math.min(one.place, other.place);
    const slot = pair & (size - 1);
    if (pairs[slot] !== pair) {
      pairs[slot] = pair;
      values[slot] = between(one, other);
    }
    return values[slot] as number;
  };
}
