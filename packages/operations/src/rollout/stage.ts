import { type SkillVersion, Stage } from "@skillbus/catalog";
import type { Sql } from "@skillbus/store";
import { z } from "zod";
import { audit } from "../audit.ts";
import type { Operations } from "../context.ts";
import { Declined } from "../errors.ts";
import { countsAtStage, periodOf } from "../metrics/tallies.ts";
import { findSkill, findVersion } from "../skills.ts";
import { describeFailures, runTrial } from "../trial.ts";
import { type Check, gatesBetween, measuredChecks, stages } from "./gates.ts";

export const EVIDENCE_WINDOW = "7d";

export const StageChange = z.strictObject({
  // People write 5 and 50 as numbers.
  stage: z.union([Stage, z.literal([5, 50]).transform((share) => Stage.parse(String(share)))], {
    error: `must be one of ${stages.join(", ")}`,
  }),
  version: z.string().max(100).optional().describe("By default the newest."),
  force: z.boolean().optional().describe("Passes over the gates, and says so in the audit log."),
});
export type StageChange = z.infer<typeof StageChange>;

/** How a version stands against the gates up to a stage, regression cases aside. */
async function checksUpTo({ sql, settings }: Operations, { card, stage }: SkillVersion, to: Stage): Promise<Check[]> {
  const period = periodOf(EVIDENCE_WINDOW, Date.now());
  const counts = await countsAtStage(sql, { skill: card.name, version: card.version }, period);
  return measuredChecks(counts, settings.thresholds).filter(({ gate }) => gatesBetween(stage, to).includes(gate));
}

/** A version's card, and how far it is from its next stage. */
export async function readRollout(operations: Operations, name: string, version?: string) {
  const found = findVersion(findSkill(operations.catalog.current, name), version);
  const next = gatesBetween(found.stage, "live")[0] ?? null;
  return { card: found.card, stage: found.stage, next, checks: next ? await checksUpTo(operations, found, next) : [] };
}

export async function setStage(operations: Operations, name: string, change: StageChange, actor: string) {
  const { sql, catalog } = operations;
  const { stage, force = false } = change;
  await catalog.refresh();
  const skill = findSkill(catalog.current, name);
  const current = findVersion(skill, change.version);
  const { version } = current.card;

  const checks = await checksUpTo(operations, current, stage);
  const unmet = checks.filter(({ state }) => state !== "passed").map(({ detail }) => detail);
  if (!force && unmet.length === 0 && checks.some(({ gate }) => gate === "5")) {
    const trial = await runTrial(operations, { release: { skill: name, version } });
    if (trial.failures.length > 0) unmet.push(`regression cases fail: ${describeFailures(trial)}`);
  }
  if (!force && unmet.length > 0) {
    throw new Declined("gate_closed", `${name} ${version} cannot go to ${stage}: ${unmet.join("; ")}.`);
  }

  await sql.begin(async (tx) => {
    // A version keeps its stage while the skill is off, so switching it back on passes no gate.
    if (stage === "off") await tx`insert into skillbus.switched_off values (${name}) on conflict do nothing`;
    else await switchOn(tx, name, version);
    if (stage !== "off" && stage !== current.stage) {
      const { count } = await tx`
        update skillbus.skills set stage = ${stage}, staged_at = now()
        where name = ${name} and version = ${version} and stage = ${current.stage}`;
      if (count === 0) throw new Declined("conflict", `The stage of ${name} changed meanwhile. Look again.`);
    }
    const from = skill.off ? "off" : current.stage;
    await audit(tx, actor, "stage", name, { version, from, to: stage, ...(force && { force, unmet }) });
  });
  await catalog.refresh();
  return { name, version, stage };
}

/** The other versions stay off: one of them may be why the skill was switched off. */
async function switchOn(tx: Sql, name: string, version: string): Promise<void> {
  const { count } = await tx`delete from skillbus.switched_off where name = ${name}`;
  if (count === 0) return;
  await tx`update skillbus.skills set stage = 'off', staged_at = now() where name = ${name} and version <> ${version}`;
}
