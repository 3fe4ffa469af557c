import { drizzle, type PostgresJsDatabase } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { z } from "zod";
import { type Environment, readSettings, setting } from "./settings.ts";

export interface Database {
  /** drizzle has replaced this client's JSON and date handling: send JSON as text, and expect times as text. */
  sql: postgres.Sql;
  db: PostgresJsDatabase;
  /** Set where services share one connection, as on PGlite: a worker assumes this role in each transaction. */
  role?: string;
  close(): Promise<void>;
}

export function connectDatabase(env: Environment, options: postgres.Options<Record<string, never>> = {}): Database {
  const settings = readSettings(env, {
    DATABASE_URL: setting.databaseUrl,
    SKILLBUS_DB_POOL: setting.count(10),
    SKILLBUS_DB_PREPARE: z.stringbool().default(true),
  });
  const sql = postgres(settings.DATABASE_URL, {
    max: settings.SKILLBUS_DB_POOL,
    prepare: settings.SKILLBUS_DB_PREPARE,
    connect_timeout: 5,
    query_timeout: 30,
    backoff: () => 0.25,
    onnotice: () => {},
    ...options,
  });
  return { sql, db: drizzle(sql), close: () => sql.end({ timeout: 5 }) };
}

/** The SQLSTATE or driver code of an error, through drizzle's wrapper. */
export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : errorCode(error.cause);
}

/** The database could not be reached, or asked for another try. A commit in flight may have landed. */
export function isDatabaseOutage(error: unknown): boolean {
  return /^(08|53|57P|40001|40P01|25P03|CONNECT|QUEUE_TIMEOUT|QUERY_TIMEOUT|CANCEL_|E(?!RR_)[A-Z_]{3,}$)/.test(
    errorCode(error) ?? "",
  );
}
