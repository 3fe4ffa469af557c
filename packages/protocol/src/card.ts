import { z } from "zod";
import { DomainName, Localized, Params, SkillName } from "./names.ts";

/** One parameter: JSON Schema, plus the keywords that teach the router to find and ask for it. */
export const Parameter = z.looseObject({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  description: z.string().optional(),
  /** Read from words: date-time, date, time, rrule, timezone, phone, email, address and person. */
  format: z.string().optional(),
  pattern: z.string().optional(),
  enum: z.array(z.unknown()).optional(),
  default: z.unknown().optional(),
  /** What a reply calls the value: "order number". */
  label: Localized.optional(),
  /** The question to ask when it is missing. */
  ask: Localized.optional(),
  /** For an enum, the words that people use for each value. */
  words: z.record(z.string(), z.array(z.string())).optional(),
  sensitive: z.boolean().optional(),
  /**
   * A read skill whose entities are the values that this parameter can take. `search` names a parameter of that
   * skill to be given the user's words, for sets too large to list.
   */
  candidates: z.object({ skill: SkillName, params: Params.optional(), search: z.string().optional() }).optional(),
  /** For a time: the parameter whose entity supplies the day or hour that the user left out. */
  relative_to: z.string().optional(),
});
export type Parameter = z.infer<typeof Parameter>;

export const Parameters = z.looseObject({
  type: z.literal("object").default("object"),
  properties: z.record(z.string(), Parameter).default({}),
  required: z.array(z.string()).default([]),
});
export type Parameters = z.infer<typeof Parameters>;

export const Effect = z.enum(["read", "write", "irreversible"]);
export type Effect = z.infer<typeof Effect>;

/** All that the router knows of a skill. Steps, tools and secrets stay in the worker. */
export const SkillCard = z.object({
  name: SkillName,
  version: z.string(),
  domain: DomainName,
  effect: Effect,
  description: z.string(),
  /** A verb phrase for menus and questions: "change a delivery address". */
  title: Localized.optional(),
  aliases: z.array(z.string()).default([]),
  triggers: z.array(z.string()).default([]),
  not_for: z.array(z.string()).default([]),
  parameters: Parameters.prefault({}),
  /** Optional parameters of which a call needs at least one. The first is the one asked for. */
  needs_one_of: z.array(z.string()).default([]),
  guests: z.boolean().default(false),
  verified: z.boolean().default(false),
  scopes: z.array(z.string()).default([]),
  /** Skills without which this one is not offered. In a plan they run first. */
  depends_on: z.array(SkillName).default([]),
  /** In a plan, these run first, and this one is skipped unless they are done. */
  after: z.array(SkillName).default([]),
  /** Skills that cannot share a plan with this one; with `same`, only where that parameter's values are equal. */
  conflicts: z.array(z.object({ skill: SkillName, same: z.string().optional() })).default([]),
  /** Present when the skill speaks or acts later: its intents carry a grant for notices and for each skill listed. */
  schedules: z.array(SkillName).optional(),
  breaker: z
    .object({
      failures: z.int().min(1).default(5),
      windowMs: z.int().min(1).default(300_000),
      waitMs: z.int().min(1).default(30_000),
    })
    .prefault({}),
  /** Opening messages from the skill's regression tests, with the skill that each must reach. */
  cases: z.array(z.object({ text: z.string(), skill: SkillName.nullable() })).default([]),
});
export type SkillCard = z.infer<typeof SkillCard>;
export type SkillCardInput = z.input<typeof SkillCard>;

/**
 * How one skill stands for one user. `unavailable` is known but pulled, so a request for it is told so and no
 * neighbour steps in. `shadow` is only noted in the explanation. A skill with no offer does not exist.
 */
export interface Offer {
  card: SkillCard;
  standing: "offered" | "unavailable" | "shadow";
}
