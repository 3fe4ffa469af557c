import type { SQL } from "drizzle-orm";
import type { PostgresJsDatabase } from "drizzle-orm/postgres-js";

interface Preparable<Rows> {
  prepare(name: string): { execute(values?: Record<string, unknown>): Promise<Rows> };
}

/** A query that is built once, then run in whichever transaction it is handed to. */
export interface Prepared<Rows = unknown> {
  source: SQL | ((db: PostgresJsDatabase) => Preparable<Rows>);
}

/** Call at module level, with `sql.placeholder("name")` where the values go. */
export function prepared<Rows = Record<string, unknown>[]>(source: Prepared<Rows>["source"]): Prepared<Rows> {
  return { source };
}

/** One transaction, in which row security shows only the caller's rows. */
export interface DatabaseAccess {
  readonly db: PostgresJsDatabase;
  query<Rows>(query: Prepared<Rows>, values?: Record<string, unknown>): Promise<Rows>;
  /** Travels with the next query or the commit, so it costs no round trip. If it fails, nothing commits. */
  write(query: Prepared, values?: Record<string, unknown>): void;
}
