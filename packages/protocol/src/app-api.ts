import { z } from "zod";
import { SkillCard } from "./card.ts";
import { Reply } from "./reply.ts";

/** The body of every HTTP error (RFC 9457). */
export const ProblemDetails = z.object({
  title: z.string(),
  status: z.int(),
  code: z.string().describe("Stable, for programs: id_reused, rate_limited, no_reply_yet and so on."),
  detail: z.string(),
  field: z.string().optional().describe("The field at fault."),
  retryAfterSeconds: z.int().optional(),
});
export type ProblemDetails = z.infer<typeof ProblemDetails>;

export const PageRequest = z.object({
  after: z.int().min(0).default(0).describe("Only replies with a higher sequence."),
  limit: z.int().min(1).max(1000).default(1000),
});
export type PageRequest = z.infer<typeof PageRequest>;

export const ReplyPage = z.object({
  replies: z.array(Reply),
  latest: z.int().describe("The sequence of the conversation's newest reply; 0 when it has none."),
  hasMore: z.boolean().describe("Ask again, with `after` set to the last sequence here."),
});
export type ReplyPage = z.infer<typeof ReplyPage>;

/** What an app may know of a skill. */
export const SkillListing = SkillCard.pick({
  name: true,
  version: true,
  domain: true,
  description: true,
  parameters: true,
  effect: true,
  title: true,
  guests: true,
  verified: true,
  scopes: true,
}).extend({ examples: z.array(z.string()).describe("A few things that a user might say.") });
export type SkillListing = z.infer<typeof SkillListing>;

export const SkillList = z.object({ skills: z.array(SkillListing) });

const EXAMPLES = 4;

export function toListing(card: SkillCard): SkillListing {
  const { name, version, domain, description, parameters, effect, title, guests, verified, scopes, cases } = card;
  // Taken from the skill's tests, because its triggers come to include what real users wrote.
  const examples = cases.flatMap(({ skill, text }) => (skill === name ? [text] : [])).slice(0, EXAMPLES);
  return { name, version, domain, description, parameters, effect, title, guests, verified, scopes, examples };
}
