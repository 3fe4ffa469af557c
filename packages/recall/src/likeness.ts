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
