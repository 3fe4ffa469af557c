import type { Database } from "@skillbus/runtime";
import { runsSchema } from "./table.ts";

const PRUNE_BATCH = 5000;

/**
 * Deletes records of runs that ended before `olderThan`. It keeps every unfinished run, and every record whose
 * intent could still be started, so that no repeat can ever run twice.
 */
export async function pruneRuns({ sql }: Database, domain: string, olderThan: Date): Promise<number> {
  const runs = sql.identifier(runsSchema(domain), "runs");
  for (let total = 0; ; ) {
    const { count } = await sql`
      delete from ${runs} where key in (
        select key from ${runs}
        where status = 'finished' and needed_until < least(${olderThan.toISOString()}::timestamptz, now() - interval '1 hour')
        limit ${PRUNE_BATCH} for update skip locked)`;
    total += count;
    if (count < PRUNE_BATCH) return total;
  }
}

/** Takes all that is the user's out of their finished runs. The key and the status stay, so a repeat still does nothing. */
export async function eraseRuns({ sql }: Pick<Database, "sql">, domain: string, userId: string): Promise<number> {
  const { count } = await sql`
    update ${sql.identifier(runsSchema(domain), "runs")} set user_id = null, outcome = json_build_object(
      'key', key, 'status', outcome::json->>'status', 'text', '', 'entities', '[]'::json, 'steps', '[]'::json)::text
    where user_id = ${userId} and status = 'finished'`;
  return count;
}

/** Erases in every domain whose records this role may change. */
export async function eraseAllRuns(database: Pick<Database, "sql">, userId: string): Promise<number> {
  const prefix = runsSchema("");
  const schemas = await database.sql<{ name: string }[]>`
    select nspname as name from pg_namespace where starts_with(nspname, ${prefix}) and has_schema_privilege(oid, 'usage')`;
  let total = 0;
  for (const { name } of schemas) total += await eraseRuns(database, name.slice(prefix.length), userId);
  return total;
}
