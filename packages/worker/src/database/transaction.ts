import type { Database } from "@skillbus/runtime";
import type postgres from "postgres";

export interface Statement {
  text: string;
  params: unknown[];
  /** False for text that may never come again, which would only fill the server's memory. */
  prepare: boolean;
  /** Rows as arrays, which is how drizzle maps them. */
  arrays?: boolean;
  /** Whose statement this is, for blame. */
  owner?: string | undefined;
  rows?: unknown;
}

export const fixed = (text: string, params: unknown[] = []): Statement => ({ text, params, prepare: true });

const SET_USER = "select set_config('skillbus.user_id', $1, true)";

interface Identity {
  user: string;
  readOnly?: boolean;
}

/**
 * A transaction that costs as few round trips as its queries allow: BEGIN and the user travel with the first query,
 * and queued writes with the next one or with COMMIT. It holds a connection only from its first query on, and once
 * it has ended it sends nothing more, so a tool that outlives it cannot reach another run's transaction.
 */
export class Transaction {
  /** The first statement that failed, if that is known, and its error. */
  failure: { error: unknown; statement: Statement | undefined } | undefined;
  readonly #sql: postgres.Sql;
  readonly #identity: Statement;
  readonly #readOnly: boolean;
  #queue: Statement[] = [];
  #connection: Promise<postgres.ReservedSql> | undefined;
  #sending: Promise<void> | undefined;
  #inFlight = 0;
  #ended = false;

  constructor({ sql, role }: Database, { user, readOnly = false }: Identity) {
    this.#sql = sql;
    this.#readOnly = readOnly;
    const text = readOnly ? `${SET_USER}, set_config('transaction_read_only', 'on', true)` : SET_USER;
    this.#identity = role ? fixed(`${text}, set_config('role', $2, true)`, [user, role]) : fixed(text, [user]);
  }

  /** Makes the statements that follow it those of another user. */
  identify(user: string): Statement {
    return fixed(SET_USER, [user]);
  }

  /** Whether there is anything to commit or roll back. */
  get isOpen(): boolean {
    return this.#connection !== undefined || this.#queue.length > 0;
  }

  write(statement: Statement): void {
    if (this.#ended) throw new Error("The transaction has ended.");
    this.#queue.push(statement);
  }

  async query(statement: Statement): Promise<unknown> {
    this.write(statement);
    await this.flush();
    return statement.rows;
  }

  /** Sends all that is queued. */
  flush(): Promise<void> {
    this.#sending ??= this.#flush();
    return this.#sending;
  }

  async commit(...last: Statement[]): Promise<void> {
    try {
      if (this.#sending) await this.#sending;
      if (this.failure) throw this.failure.error;
      this.#ended = true;
      const statements = [...this.#queue.splice(0), ...last];
      if (!this.#connection)
        return await (statements.length > 0 ? this.#send(this.#sql, [this.#identity, ...statements]) : undefined);
      const connection = await this.#connection;
      await this.#send(connection, [...statements, fixed("commit")]);
      this.#connection = undefined;
      connection.release();
    } finally {
      this.rollback();
    }
  }

  /** Does not wait: until the server has rolled back, it holds the locks and the pool holds the connection. */
  rollback(): void {
    const pending = this.#connection;
    this.#ended = true;
    this.#queue = [];
    this.#connection = undefined;
    void pending
      ?.then(async (connection) => {
        try {
          if (this.#inFlight > 0) await connection.cancel();
          await connection.unsafe("rollback");
        } finally {
          connection.release();
        }
      })
      .catch(() => {});
  }

  async #flush(): Promise<void> {
    const first = this.#connection === undefined;
    // At READ COMMITTED each query has its own snapshot anyway, so a reader needs no connection of its own.
    if (!this.#readOnly) this.#connection ??= this.#sql.reserve();
    let client: postgres.ISql;
    try {
      client = (await this.#connection) ?? this.#sql;
    } catch (error) {
      this.failure ??= { error, statement: undefined };
      throw error;
    } finally {
      this.#sending = undefined;
    }
    if (this.#ended) throw new Error("The transaction has ended.");
    const opening = this.#readOnly ? [this.#identity] : first ? [fixed("begin"), this.#identity] : [];
    await this.#send(client, [...opening, ...this.#queue.splice(0)]);
  }

  /** One round trip. After a statement fails the server skips the rest, COMMIT included. On the pool, a batch is a transaction. */
  async #send(client: postgres.ISql, statements: Statement[]): Promise<void> {
    const mayPrepare = this.#sql.options.prepare;
    this.#inFlight++;
    try {
      const results = await client.batch(
        statements.map(({ text, params, prepare, arrays }) => {
          const query = client.unsafe(text, params as never[], { prepare: prepare && mayPrepare, simple: false });
          if (arrays) query.values();
          return query;
        }),
      );
      for (const [index, statement] of statements.entries()) statement.rows = results[index];
    } catch (error) {
      this.failure ??= { error, statement: statements[(error as { index?: number }).index ?? -1] };
      throw error;
    } finally {
      this.#inFlight--;
    }
  }
}
