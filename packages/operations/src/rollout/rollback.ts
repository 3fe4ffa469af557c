import { audit } from "../audit.ts";
import type { Operations } from "../context.ts";
import { countsAtStage, periodOf, type Version } from "../metrics/tallies.ts";
import { measuredChecks } from "./gates.ts";
import { EVIDENCE_WINDOW } from "./stage.ts";

/** The short window sees a sudden fall that a long good record would hide. The long one suits a quiet skill. */
const WINDOWS = ["15m", EVIDENCE_WINDOW];

/** Sends back to shadow each version on trial that has fallen below a gate since it reached its stage. */
export async function rollBackFailing(operations: Operations): Promise<void> {
  const { sql, catalog, log } = operations;
  const onTrial = await sql<(Version & { stage: string; stagedAt: string })[]>`
    select name as skill, version, stage, staged_at::text as "stagedAt" from skillbus.skills
    where stage in ('5', '50') or stage = 'live' and staged_at > greatest(first_seen, now() - interval '1 day')`;

  for (const { skill, version, stage, stagedAt } of onTrial) {
    if (stage === "live" && !hasOtherLiveVersion(operations, { skill, version })) continue;
    const reason = await findFailure(operations, { skill, version });
    if (!reason) continue;
    await sql.begin(async (tx) => {
      // Another gateway, or an operator, may have moved it since.
      const { count } = await tx`
        update skillbus.skills set stage = 'shadow', staged_at = now()
        where name = ${skill} and version = ${version} and staged_at::text = ${stagedAt}`;
      if (count === 0) return;
      await audit(tx, "skillbus", "roll_back", skill, { version, from: stage, to: "shadow", reason });
      log.warn({ skill, version, reason }, "rolled back to shadow");
    });
    await catalog.refresh();
  }
}

/** With no other version to serve its users, a live skill is left to its breaker, which recovers unaided. */
function hasOtherLiveVersion({ catalog }: Operations, { skill, version }: Version): boolean {
  const versions = catalog.current.skills.get(skill)?.versions ?? [];
  return versions.some(
    (other) => other.card.version !== version && other.stage === "live" && other.presence === "served",
  );
}

async function findFailure({ sql, settings }: Operations, version: Version): Promise<string | undefined> {
  for (const window of WINDOWS) {
    const counts = await countsAtStage(sql, version, periodOf(window, Date.now()));
    const failed = measuredChecks(counts, settings.thresholds).find(({ state }) => state === "failed");
    if (failed) return failed.detail;
  }
  return undefined;
}
