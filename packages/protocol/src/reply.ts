import { z } from "zod";
import { Params } from "./names.ts";

export const ActionError = z.object({
  code: z.string(),
  step: z.string().optional(),
  message: z.string(),
  param: z.string().optional().describe("The parameter at fault, where another value could succeed."),
});
export type ActionError = z.infer<typeof ActionError>;

export const Action = z.object({
  skill: z.string(),
  version: z.string(),
  status: z.enum(["done", "waiting", "refused", "failed", "unknown", "skipped"]),
  params: Params,
  result: z.unknown().optional(),
  error: ActionError.optional(),
});
export type Action = z.infer<typeof Action>;

/** Why an event was turned away before it became a turn. Nothing is stored, so its id stays free. */
export const Rejection = z.object({
  code: z.enum(["invalid_event", "too_large", "id_reused", "not_allowed", "rate_limited", "backlog_full"]),
  field: z.string().optional(),
  message: z.string(),
  retryAfterSeconds: z.int().optional(),
});
export type Rejection = z.infer<typeof Rejection>;

export const ReplyStatus = z.enum([
  "done",
  "question",
  "confirm",
  "pending",
  "handoff",
  "refused",
  "failed",
  "chat",
  "notice",
  "invalid",
]);
export type ReplyStatus = z.infer<typeof ReplyStatus>;

export const Reply = z.object({
  id: z.string(),
  conversation: z.string(),
  inReplyTo: z.string().nullable().describe("The event's id; null for a notice."),
  status: ReplyStatus,
  text: z.string(),
  actions: z.array(Action),
  traceId: z.string(),
  sequence: z.int().optional().describe("Counts the conversation's stored replies from 1, with no gaps."),
  error: Rejection.optional().describe("Set when the event was turned away and not stored."),
});
export type Reply = z.infer<typeof Reply>;
