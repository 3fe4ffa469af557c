import type { SkillCard } from "./card.ts";
import type { User } from "./event.ts";

export type MissingRight = "login_required" | "verification_required" | "scope_required";

/** Asked by the router to explain early, and again by the worker, whose answer is the one that counts. */
export function missingRight(
  skill: Pick<SkillCard, "guests" | "verified" | "scopes">,
  user: User | undefined,
): MissingRight | undefined {
  if (!user && !skill.guests) return "login_required";
  if (skill.scopes.some((scope) => !user?.scopes?.includes(scope))) return "scope_required";
  if (skill.verified && !user?.verified) return "verification_required";
  return undefined;
}
