import { z } from "zod";
import { SkillCard } from "./card.ts";
import { digestOf } from "./read-event.ts";

export const ADVERT_INTERVAL_MS = 1000;

/** A worker's heartbeat. Cards travel only when a router asks for them, so a large domain stays cheap. */
export const Advert = z.object({
  /** The `digestOf` each card that the worker serves. */
  digests: z.array(z.string()),
  cards: z.array(SkillCard),
  /** The worker has a last good edition to keep, should one of `cards` be refused. */
  isEdit: z.boolean().optional(),
  /** The `revision` of stored definitions that the worker has loaded. */
  revision: z.string().optional(),
  /** Stored definitions that the worker could not load. */
  broken: z.array(z.object({ name: z.string(), problem: z.string() })).default([]),
});
export type Advert = z.infer<typeof Advert>;

export const AdvertAnswer = z.object({
  /** Digests whose cards the catalog lacks. The worker sends them at once. */
  wanted: z.array(z.string()),
  refused: z.array(z.object({ digest: z.string(), reason: z.string() })),
  /** The domain's definitions stored through the admin API, when they differ from the advert's `revision`. */
  stored: z
    .object({ revision: z.string(), definitions: z.array(z.object({ name: z.string(), yaml: z.string() })) })
    .optional(),
});
export type AdvertAnswer = z.infer<typeof AdvertAnswer>;

/** What callers rely on, less its wording. It may change only together with the version. */
export function interfaceOf({ effect, parameters }: SkillCard): string {
  const properties = Object.entries(parameters.properties).map(([name, parameter]) => {
    const { description, label, ask, words, candidates, relative_to, sensitive, ...rules } = parameter;
    return [name, rules];
  });
  return digestOf({ effect, required: parameters.required.toSorted(), properties: Object.fromEntries(properties) });
}
