import { z } from "zod";
import { limits } from "./limits.ts";
import { Locale, Params } from "./names.ts";

const Id = z.string().max(limits.idLength).regex(/\S/, "must not be empty");

const knownZones = new Set<string>();

export function isTimeZone(name: string): boolean {
  // Building a formatter costs more than the rest of an event's checks together.
  const key = name.toLowerCase();
  if (knownZones.has(key)) return true;
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
  } catch {
    return false;
  }
  knownZones.add(key);
  return true;
}

export const TimeZone = z.string().max(64).refine(isTimeZone, "must be an IANA time zone, such as Asia/Shanghai");

export const User = z.strictObject({
  id: Id,
  verified: z.boolean().optional(),
  scopes: z.array(z.string().max(100)).max(100).optional(),
});
export type User = z.infer<typeof User>;

export const Invoke = z.strictObject({
  skill: z.string().min(1).max(64),
  params: Params.default({}),
  confirmed: z.boolean().optional().describe("The app vouches that the user has already agreed."),
});
export type Invoke = z.infer<typeof Invoke>;

/** Strict, because a misspelt `timezone` or `user` that was ignored would cause a wrong action. */
export const ChatEvent = z
  .strictObject({
    id: Id.describe("Unique within the conversation. Sending it again returns the first reply."),
    text: z.string().max(limits.textLength).regex(/\S/, "must not be empty").optional(),
    invoke: Invoke.optional(),
    user: User.optional().describe("Absent for a guest."),
    timezone: TimeZone.optional(),
    locale: Locale.optional(),
    sentAt: z.iso.datetime({ offset: true, error: "must be an ISO 8601 time with an offset" }).optional(),
    context: Params.optional().describe("Values the app knows, by parameter name."),
  })
  .refine((event) => (event.text === undefined) !== (event.invoke === undefined), {
    path: ["text"],
    error: "give either text or invoke",
  });
export type ChatEvent = z.infer<typeof ChatEvent>;
export type ChatEventInput = z.input<typeof ChatEvent>;
