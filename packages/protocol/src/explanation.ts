import { z } from "zod";

export const Source = z.object({
  from: z.enum(["words", "result", "context", "default", "invoke"]),
  /** The user's words, masked, or the skill whose result held the value. */
  quote: z.string().optional(),
});
export type Source = z.infer<typeof Source>;

/** Why a turn went as it did. Stored with every turn, and free of personal data. */
export const Explanation = z.object({
  /** The message with personal data masked. */
  message: z.string().optional(),
  decidedBy: z.enum(["invoke", "words", "embedding", "model", "dialogue"]),
  reason: z.string(),
  candidates: z.array(z.object({ skill: z.string(), score: z.number() })),
  /** The skills that this message newly asked for, whether they ran, were asked about or were refused. */
  chosen: z.array(z.object({ skill: z.string(), version: z.string(), sources: z.record(z.string(), Source) })),
  /** What verification sent back. */
  rejections: z.array(z.object({ skill: z.string().optional(), code: z.string(), message: z.string() })),
  /** The skill in shadow that would have been chosen. */
  shadow: z.object({ skill: z.string(), version: z.string(), score: z.number() }).optional(),
  /** The user put an earlier choice right. `message` is that earlier message, masked. */
  correction: z
    .object({
      kind: z.enum(["other_skill", "declined", "did_you_mean"]),
      message: z.string(),
      chosen: z.object({ skill: z.string(), version: z.string() }).nullable(),
      wanted: z.string().nullable(),
    })
    .optional(),
  /** The message read like a request, and no skill fitted. */
  unmatched: z.boolean().optional(),
  /** No clear local answer: the case for a language model, whether or not one is set. */
  unclear: z.boolean().optional(),
  model: z.object({ calls: z.int(), inputTokens: z.int(), outputTokens: z.int() }).optional(),
});
export type Explanation = z.infer<typeof Explanation>;
