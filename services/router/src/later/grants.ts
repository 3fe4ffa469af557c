import { isSigned, Locale, missingRight, type SkillCard, sign, User } from "@skillbus/protocol";
import { z } from "zod";
import type { Router } from "../router.ts";

export const NOTICE = "notice";

/** Leave for one domain to speak to one user in one conversation, or to run one skill as them. */
const Grant = z.object({
  domain: z.string(),
  skill: z.string(),
  app: z.string(),
  conversation: z.string(),
  user: User.optional(),
  locale: Locale,
  issuedAt: z.number(),
});
export type Grant = z.infer<typeof Grant>;

/** A grant for notices, and one for each scheduled skill that this user could run now. */
export function issueGrants(
  { settings, catalog }: Router,
  { domain, schedules = [] }: SkillCard,
  holder: Omit<Grant, "domain" | "skill">,
): Record<string, string> {
  const allowed = schedules.filter((skill) => {
    const offer = catalog.current.offer(skill, holder.user?.id);
    return offer && offer.standing !== "shadow" && !missingRight(offer.card, holder.user);
  });
  return Object.fromEntries(
    [NOTICE, ...allowed].map((skill) => {
      const body = Buffer.from(JSON.stringify({ ...holder, domain, skill } satisfies Grant)).toString("base64url");
      return [skill, `${body}.${sign(settings.signingKey, `grant:${body}`)}`];
    }),
  );
}

/** Undefined unless a router signed the token. */
export function readGrant(signingKey: string, token: string): Grant | undefined {
  const [body = "", signature = ""] = token.split(".");
  if (!isSigned(signingKey, `grant:${body}`, signature)) return undefined;
  return Grant.parse(JSON.parse(Buffer.from(body, "base64url").toString()));
}
