import { z } from "zod";

export const Example = z.object({ skill: z.string(), kind: z.enum(["trigger", "not_for"]), text: z.string() });
export type Example = z.infer<typeof Example>;

/** Asks a router, on `subjects.control("trial")`, what a change to the catalog would do to the regression cases. */
export const Trial = z.object({
  /** A version to offer to everyone. Its own cases must all pass. */
  release: z.object({ skill: z.string(), version: z.string() }).optional(),
  examples: z.array(Example).default([]),
});
export type Trial = z.input<typeof Trial>;

export const TrialAnswer = z.object({
  cases: z.int(),
  /** The first few cases that the change would break. One that is broken already does not count. */
  failures: z.array(z.object({ text: z.string(), expected: z.string().nullable(), got: z.string().nullable() })),
});
export type TrialAnswer = z.infer<typeof TrialAnswer>;
