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
