import type { Sql } from "@skillbus/store";
import type postgres from "postgres";
import { audit } from "../audit.ts";
import type { Operations } from "../context.ts";
import { Declined } from "../errors.ts";
import { lockHistory, rollUp } from "./roll-up.ts";
import { tag, textArray } from "./turn-index.ts";

const BATCH = 2000;

/**
 * Empties the turns that a query of `turn_index` finds. Each row stays, as its event's idempotency key: an app may
 * send an event again at any time, so no age makes a key safe to drop.
 */
async function emptyTurns(tx: Sql, found: postgres.Fragment): Promise<number> {
  const { count } = await tx`
    with unindexed as (
      delete from skillbus.turn_index where (finished_at, id) in (${found} limit ${BATCH}) returning id
    ), uncorrected as (
      delete from skillbus.corrections where turn = any(array(select id from unindexed))
    )
    update skillbus.turns set event = null, reply = null, why = null, runs = null, trace_id = null, user_id = ''
    where id = any(array(select id from unindexed))`;
  return count;
}

/** Forgets a batch of what is older than the retention period. True when more may be waiting. */
export function prune({ sql, settings }: Pick<Operations, "sql" | "settings">): Promise<boolean> {
  return sql.begin(async (tx) => {
    await lockHistory(tx);
    const cutoff = tx`now() - ${settings.retentionDays}::int * interval '1 day'`;
    // Whoever takes an open case needs its conversation, however long it has waited.
    const emptied = await emptyTurns(
      tx,
      tx`
        select finished_at, id from skillbus.turn_index where finished_at < ${cutoff} and not tags && array(
          select ${tag("conversation", "")} || conversation from skillbus.cases where closed_at is null)
        order by finished_at`,
    );
    if (emptied === BATCH) return true;
    await tx`delete from skillbus.memories where updated_at < ${cutoff}`;
    // A closed case is what stops a run that is still going from opening the same case again.
    await tx`
      delete from skillbus.cases c
      where closed_at < ${cutoff} and not exists (select from skillbus.followups f where f.key = c.key)`;
    await tx`
      delete from skillbus.tallies
      where grain = 'minute' and since < now() - interval '1 day' or grain = 'hour' and since < now() - interval '8 days'`;
    return false;
  });
}

/** Erases what a user said and was told, in every app. Safe to run again after an interruption. */
export async function eraseUser({ sql }: Pick<Operations, "sql">, user: string, actor: string) {
  const [{ unfinished }] = await sql<[{ unfinished: number }]>`
    select count(*)::int as unfinished from (
      select id::text from skillbus.inbox where user_id = ${user}
      union select key from skillbus.followups where user_id = ${user}
      union select key from skillbus.cases where user_id = ${user} and closed_at is null
    ) as work`;
  if (unfinished > 0) {
    const remedy = "Close their cases in the inbox, let the rest finish, and try again.";
    throw new Declined("conflict", `Nothing was erased: this user has unfinished work (${unfinished}). ${remedy}`);
  }

  // The index finds the user's turns, so it must first hold them all.
  while (await rollUp({ sql }));
  await sql.begin(async (tx) => {
    await tx`delete from skillbus.memories where user_id = ${user}`;
    await tx`delete from skillbus.cases where user_id = ${user} and closed_at is not null`;
    await tx`select skillbus.erase_runs(${user})`;
    await audit(tx, actor, "erase", user);
  });
  const theirs = sql`select finished_at, id from skillbus.turn_index where tags @> ${textArray(sql, [tag("user", user)])}`;
  for (let turns = 0; ; ) {
    const emptied = await sql.begin((tx) => lockHistory(tx).then(() => emptyTurns(tx, theirs)));
    turns += emptied;
    if (emptied < BATCH) return { user, turns };
  }
}
