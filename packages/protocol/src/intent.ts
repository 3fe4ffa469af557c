import { z } from "zod";
import { User } from "./event.ts";
import { Locale, Params } from "./names.ts";
import { ActionError } from "./reply.ts";

/**
 * One call of one skill. The router sends it again until an outcome comes back, and again whenever a suspended run
 * should move on, so a worker must answer every copy and act on one.
 */
export const Intent = z.object({
  /** The idempotency key: the same for every copy, and never used for other work. */
  key: z.string(),
  /** The router that waits for the outcome. */
  router: z.string().regex(/^[\w-]+$/),
  skill: z.string(),
  version: z.string(),
  params: Params,
  user: User.optional(),
  /** Changes nothing: checks the call, and words the question that asks the user to confirm it. */
  preview: z.boolean().optional(),
  /** Without this, an irreversible skill is refused. */
  confirmed: z.boolean().optional(),
  locale: Locale,
  timezone: z.string(),
  sentAt: z.string(),
  /** Epoch milliseconds. A write that has not begun by then is recorded as failed with the code `expired`. */
  startBy: z.number(),
  /** A person's answer for the step on which the run is suspended. */
  approval: z
    .object({ step: z.string(), approved: z.boolean(), by: z.string(), note: z.string().optional() })
    .optional(),
  /** Tokens for a `Post`, by skill name and under `notice`. */
  grants: z.record(z.string(), z.string()).optional(),
});
export type Intent = z.infer<typeof Intent>;

/** A thing in a result that the user may refer to later: "it", "the second", "my keyboard order". */
export const Entity = z.object({
  /** The parameter that takes this id, such as `order_id`. */
  param: z.string(),
  id: z.string(),
  /** The words that name it: a task's title, an order's products. */
  label: z.string(),
  /** The instant that belongs to it, as ISO 8601. */
  time: z.string().optional(),
  /** One line in the user's language that answers questions about it. Holds no sensitive field. */
  summary: z.string(),
});
export type Entity = z.infer<typeof Entity>;

export const StepReport = z.object({
  name: z.string(),
  status: z.enum(["done", "refused", "failed", "unknown", "waiting", "queued", "undone", "undo_failed"]),
  attempts: z.int(),
  ms: z.number(),
});
export type StepReport = z.infer<typeof StepReport>;

export const Outcome = z.object({
  key: z.string(),
  /** `waiting` is a suspended run. `refused` and `failed` left nothing changed, unless `person` says otherwise. */
  status: z.enum(["done", "waiting", "refused", "failed", "unknown"]),
  /** What to tell the user, in their language. For a preview that passed, the values to confirm. */
  text: z.string(),
  result: z.unknown().optional(),
  /** From a preview: the parameters as they will run, with names and defaults resolved. */
  params: Params.optional(),
  /** With `error.param`, these are the values to choose from. */
  entities: z.array(Entity).default([]),
  error: ActionError.optional(),
  /** Something in the system broke, which counts against the skill's breaker. A `done` run never sets it. */
  fault: z.boolean().optional(),
  /** Send the intent again after this long. With `done`, only queued side work remains and the user is not told. */
  resumeInMs: z.number().optional(),
  /** A person must look at this run. */
  person: z
    .object({
      kind: z.enum(["approval", "handoff", "unknown", "undo_failed", "dead_letter"]),
      step: z.string().optional(),
      reason: z.string(),
    })
    .optional(),
  steps: z.array(StepReport).default([]),
});
export type Outcome = z.infer<typeof Outcome>;
