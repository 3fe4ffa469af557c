import { type Intent, type Outcome, toJson } from "@skillbus/protocol";
import { errorCode, isDatabaseOutage, pause } from "@skillbus/runtime";
import type { DatabaseAccess } from "@skillbus/skill";
import { Interrupted, type Journal, outcomeJson, type RunState, StatementFailed } from "@skillbus/skill/engine";
import type { Seat } from "../batch/batch.ts";
import { Access } from "../database/access.ts";
import { Transaction } from "../database/transaction.ts";
import type { Entry, RunTable } from "./table.ts";

const NOT_NULL_VIOLATION = "23502";
const IDLE_IN_TRANSACTION = "25P03";
const CONSTRAINT_OR_TRIGGER = /^(23|P0)/;
export const OUTAGE_PAUSE_MS = 200;

/** Another attempt holds the run, or has finished it. */
export class Superseded extends Interrupted {}

export interface Attempt {
  key: string;
  holder: string;
  intent: Intent;
  /** `preview` may lock rows as the real run would, but like `read` it commits nothing. */
  mode: "write" | "read" | "preview";
  /** Aborts when the worker stops waiting for the database. */
  signal: AbortSignal;
  /** Whether the table has this attempt down as running, so that its lease must be renewed. */
  leased: boolean;
}

/** Keeps one attempt's journal in Postgres. */
export class RunJournal implements Journal {
  readonly #table: RunTable;
  readonly #attempt: Attempt;
  #transaction: Transaction | undefined;
  /** Stands in for the first transaction. */
  #seat: Seat | undefined;
  #lastCall = "";
  #revision = 0;

  constructor(table: RunTable, attempt: Attempt, seat?: Seat) {
    this.#seat = seat;
    this.#table = table;
    this.#attempt = attempt;
  }

  get inTransaction(): boolean {
    return (this.#seat ?? this.#transaction)?.isOpen ?? false;
  }

  get failure(): Journal["failure"] {
    if (this.#seat) return this.#seat.dissolved;
    if (!this.#transaction?.failure) return undefined;
    const { error, statement } = this.#transaction.failure;
    const idle = idleTimeoutIn(error);
    if (!idle && isDatabaseOutage(error)) return new Interrupted("database outage", { cause: error });
    return new StatementFailed(statement?.owner ?? this.#lastCall, idle ?? error);
  }

  access(call: string): DatabaseAccess {
    this.#lastCall = call;
    if (this.#seat) return new Access(this.#seat, call);
    this.#transaction ??= this.#begin(this.#attempt.mode === "read");
    return new Access(this.#transaction, call);
  }

  rollback(): void {
    this.#seat?.rollback();
    // What a run saw in a batch that did not commit proves nothing, so it keeps the seat that will tell it to start again.
    if (!this.#seat?.dissolved) this.#seat = undefined;
    this.#transaction?.rollback();
    this.#transaction = undefined;
  }

  async save(state: RunState | undefined, outcome?: Outcome): Promise<void> {
    if (this.#attempt.mode === "write") return this.record(state, outcome);
    // A reader's queued writes are sent so that they fail, rather than vanish.
    if (this.#attempt.mode === "read" && this.inTransaction) {
      await this.#transaction?.commit().catch(() => Promise.reject(this.failure));
    }
    this.rollback();
  }

  /** Saves whatever the mode. */
  async record(state: RunState | undefined, outcome?: Outcome): Promise<void> {
    const { key, holder, intent } = this.#attempt;
    const entry: Entry = {
      key,
      holder,
      user: intent.user?.id,
      startBy: intent.startBy,
      revision: ++this.#revision,
      status: outcome ? (state ? "waiting" : "finished") : "running",
      state: state ? toJson(state) : null,
      outcome: outcome ? outcomeJson(outcome) : null,
    };
    await (this.#seat ? this.#seat.commit(entry) : this.#commit(entry));
    this.#seat = undefined;
    this.#attempt.leased = entry.status === "running";
  }

  async #commit(content: Entry): Promise<void> {
    const { signal } = this.#attempt;
    const hasWork = this.inTransaction;
    for (let { revision } = content; ; revision = ++this.#revision) {
      const entry = this.#table.save({ ...content, revision });
      this.#transaction ??= this.#begin(false);
      try {
        return await this.#transaction.commit(entry);
      } catch (error) {
        const blamed = this.#transaction.failure?.statement;
        if (blamed === entry && errorCode(error) === NOT_NULL_VIOLATION) throw new Superseded();
        // A tool's fault certainly committed nothing. Anything else may have.
        const failedAtCommit = hasWork && (idleTimeoutIn(error) || CONSTRAINT_OR_TRIGGER.test(errorCode(error) ?? ""));
        if (blamed?.owner !== undefined || failedAtCommit) throw this.failure;
        if (hasWork || signal.aborted || !isDatabaseOutage(error))
          throw new Interrupted("could not commit", { cause: error });
      } finally {
        this.rollback();
      }
      // An entry alone can safely be sent twice, and may be all that knows how an outside call ended.
      await pause(OUTAGE_PAUSE_MS, signal);
    }
  }

  #begin(readOnly: boolean): Transaction {
    return new Transaction(this.#table.database, { user: this.#attempt.intent.user?.id ?? "", readOnly });
  }
}

/** The server hangs up on a transaction that a tool keeps waiting. That is no outage, and would happen again. */
function idleTimeoutIn(error: unknown): unknown {
  return [error, (error as Error).cause].find((one) => errorCode(one) === IDLE_IN_TRANSACTION);
}
