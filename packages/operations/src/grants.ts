import { audit } from "./audit.ts";
import type { Operations } from "./context.ts";
import { findSkill } from "./skills.ts";

/** Voids the grants that a user's scheduled work holds now: for one skill, for `notice`, or all of them. */
export async function revokeGrants(
  { sql, catalog }: Operations,
  { user, skill = "*" }: { user: string; skill?: string | undefined },
  actor: string,
) {
  // A misspelt skill would revoke nothing, and look as if it had.
  if (skill !== "*" && skill !== "notice") findSkill(catalog.current, skill);
  await sql.begin(async (tx) => {
    await tx`
      insert into skillbus.revocations (user_id, skill) values (${user}, ${skill})
      on conflict (user_id, skill) do update set revoked_at = now()`;
    await audit(tx, actor, "revoke_grants", user, { skill });
  });
  return { user, skill };
}
