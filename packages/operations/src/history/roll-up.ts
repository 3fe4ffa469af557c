import type { Sql } from "@skillbus/store";
import compareVersions from "semver/functions/compare-loose.js";
import type { Operations } from "../context.ts";
import { noteCorrections } from "../corrections/note.ts";
import { addTallies } from "../metrics/tallies.ts";
import { type StagedVersion, tallyTurns, type VersionsOf } from "../metrics/tally.ts";
import { indexTurns } from "./turn-index.ts";
import { type TurnRow, turnColumns } from "./turn-row.ts";

/** Few enough that reading them holds up the gateway's event loop for only a few milliseconds. */
const BATCH = 1000;

/** Held by whatever changes the tallies and the index, so that gateways take turns. */
export async function lockHistory(tx: Sql): Promise<void> {
  await tx`select pg_advisory_xact_lock(hashtext('skillbus.history'))`;
}

/** Counts and indexes a batch of new turns, and notes their corrections. True when more may be waiting. */
export async function rollUp({ sql }: Pick<Operations, "sql">): Promise<boolean> {
  if ((await sql`select from skillbus.fresh_turns order by seq limit 1`).count === 0) return false;
  return sql.begin(async (tx) => {
    await lockHistory(tx);
    // A crash that loses this commit puts the turns back in the queue too, so the disk need not be waited for.
    await tx`set local synchronous_commit = off`;
    // Turns leave the queue in the transaction that counts them, so each is counted once.
    const turns: TurnRow[] = await tx<TurnRow[]>`
      with taken as (
        delete from skillbus.fresh_turns where seq = any(array(
          select seq from (
            select seq, sum(cardinality(ids)) over (order by seq) - cardinality(ids) as ahead
            from skillbus.fresh_turns order by seq limit ${BATCH}
          ) as queue where ahead < ${BATCH}))
        returning ids
      )
      select ${turnColumns(tx)} from skillbus.turns t where id = any(array(select unnest(ids) from taken))`;
    const kept = turns.filter(({ traceId }) => traceId !== null);
    await addTallies(tx, tallyTurns(kept, await readVersions(tx)));
    await indexTurns(tx, kept);
    await noteCorrections(tx, kept);
    return turns.length >= BATCH;
  });
}

async function readVersions(tx: Sql): Promise<VersionsOf> {
  const rows = await tx<StagedVersion[]>`
    select name as skill, version, stage, floor(extract(epoch from staged_at) * 1000)::float8 as "stagedAt"
    from skillbus.skills`;
  const bySkill = new Map<string, StagedVersion[]>();
  for (const row of rows) bySkill.set(row.skill, [...(bySkill.get(row.skill) ?? []), row]);
  for (const versions of bySkill.values()) versions.sort((a, b) => compareVersions(b.version, a.version));
  return (skill) => bySkill.get(skill) ?? [];
}
