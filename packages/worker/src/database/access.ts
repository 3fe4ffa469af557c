import type { DatabaseAccess, Prepared } from "@skillbus/skill";
import { fillPlaceholders, type Query } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import { drizzle, PostgresJsDatabase, PostgresJsSession } from "drizzle-orm/postgres-js";
import type postgres from "postgres";
import type { Statement, Transaction } from "./transaction.ts";

interface Built {
  query: Query;
  /** drizzle's prepared query, which maps rows. Absent for raw SQL. */
  mapper?: { execute(values?: Record<string, unknown>): Promise<unknown> };
}

const MAX_PREPARED_TEXTS = 500;
const dialect = new PgDialect();
const built = new WeakMap<Prepared, Built>();
const preparedTexts = new Set<string>();

function build(prepared: Prepared): Built {
  const known = built.get(prepared);
  if (known) return known;
  const { source } = prepared;
  const mapper = typeof source === "function" ? source(drizzle.mock()).prepare("") : undefined;
  const query =
    typeof source === "function" ? (mapper as unknown as { getQuery(): Query }).getQuery() : dialect.sqlToQuery(source);
  built.set(prepared, { query, mapper });
  return { query, mapper };
}

/** Queries built per call are prepared too, which halves their round trips, until there are too many kinds. */
function isWorthPreparing(text: string): boolean {
  if (preparedTexts.size < MAX_PREPARED_TEXTS) preparedTexts.add(text);
  return preparedTexts.has(text);
}

/** drizzle switches off the driver's handling of dates, and converts only those that it can tie to a column. */
const datesAsText = (value: unknown) => (value instanceof Date ? value.toISOString() : value);

const refuseNesting = () => Promise.reject(new Error("A tool is already inside its run's transaction."));

/** drizzle's view of one transaction. Every statement made through it is marked with its `owner`. */
export class Access implements DatabaseAccess {
  readonly #transaction: Pick<Transaction, "query" | "write">;
  readonly #owner: string | undefined;
  #db: PostgresJsDatabase | undefined;

  constructor(transaction: Pick<Transaction, "query" | "write">, owner?: string) {
    this.#transaction = transaction;
    this.#owner = owner;
  }

  get db(): PostgresJsDatabase {
    this.#db ??= new PostgresJsDatabase(
      dialect,
      new PostgresJsSession(this.#client as unknown as postgres.Sql, dialect, undefined),
      undefined,
    );
    return this.#db;
  }

  readonly query = <Rows>(prepared: Prepared<Rows>, values: Record<string, unknown> = {}): Promise<Rows> => {
    const { query, mapper } = build(prepared);
    if (!mapper) return this.#transaction.query(this.#statement(query, values)) as Promise<Rows>;
    // drizzle ties a prepared query to one client. This is the same query, seen with another.
    const bound: typeof mapper = Object.assign(Object.create(mapper), { client: this.#client });
    return bound.execute(values) as Promise<Rows>;
  };

  readonly write = (prepared: Prepared, values: Record<string, unknown> = {}): void => {
    this.#transaction.write(this.#statement(build(prepared).query, values));
  };

  #statement({ sql, params }: Query, values: Record<string, unknown>): Statement {
    return { text: sql, params: fillPlaceholders(params, values).map(datesAsText), prepare: true, owner: this.#owner };
  }

  /** As much of postgres.js as drizzle calls. */
  readonly #client = {
    begin: refuseNesting,
    unsafe: (text: string, params: unknown[], options?: { prepare?: boolean }) => {
      const statement: Statement = {
        text,
        params: params.map(datesAsText),
        prepare: options?.prepare || isWorthPreparing(text),
        owner: this.#owner,
      };
      const rows = this.#transaction.query(statement);
      return Object.assign(rows, {
        values() {
          statement.arrays = true;
          return rows;
        },
      });
    },
  };
}
