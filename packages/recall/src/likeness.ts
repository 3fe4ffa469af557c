import type { Example } from "./lessons.ts";

/** How one message compares with a catalog, by words or by meaning. Every figure is a cosine. */
export interface Likeness {
  /** To the centre of each lesson's examples, in the lessons' order. */
  centres: Float32Array;
  /** Undefined for an example that this way of comparing leaves out. */
  to(example: Example): number | undefined;
  /** Compares one example with others. The function holds only until `from` is called again. */
  from(example: Example): (other: Example) => number;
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
