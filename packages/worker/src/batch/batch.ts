import { Interrupted } from "@skillbus/skill/engine";
import { fixed, type Statement, Transaction } from "../database/transaction.ts";
import type { Entry, RunTable } from "../runs/table.ts";
import { findSharedRows } from "./shared-rows.ts";

/** A batch that waits, for a row or for a slow tool, holds up every run in it. Apart, each waits only for itself. */
const LOCK_TIMEOUT = "select set_config('lock_timeout', '200ms', true)";
const LONGEST_MS = 1000;

/** The batch is off, and its runs start again. A run that was not to blame may join another. */
export class Dissolved extends Interrupted {
  readonly blameless: boolean;

  constructor(blameless: boolean) {
    super("the batch was dissolved");
    this.blameless = blameless;
  }
}

/** One run's place in a batch. To the run it is a transaction of its own. */
export class Seat {
  readonly user: string;
  readonly #batch: Batch;
  queue: Statement[] = [];
  /** Whether the batch's transaction holds anything of this run's. */
  hasSent = false;
  hasLeft = false;

  constructor(batch: Batch, user: string) {
    this.#batch = batch;
    this.user = user;
  }

  get isOpen(): boolean {
    return this.hasSent || this.queue.length > 0;
  }

  /** Set once nothing that this run has seen or done can be relied on. */
  get dissolved(): Dissolved | undefined {
    return this.#batch.dissolvedFor(this);
  }

  write(statement: Statement): void {
    if (this.hasLeft) throw new Error("The transaction has ended.");
    this.queue.push(statement);
  }

  async query(statement: Statement): Promise<unknown> {
    this.write(statement);
    await this.#batch.nextRound(this);
    return statement.rows;
  }

  async commit(entry: Entry): Promise<void> {
    if (this.dissolved) throw this.dissolved;
    this.hasLeft = true;
    await this.#batch.finish(this, entry).catch(() => Promise.reject(this.dissolved));
  }

  rollback(): void {
    if (this.hasLeft) return;
    this.hasLeft = true;
    this.#batch.leave(this);
  }
}

/**
 * Runs of different users that share one transaction, and each round trip in it. The engine sets a run's user just
 * before each of its statements, so row security is what it would be alone, whatever the tool does.
 */
export class Batch {
  readonly #table: RunTable;
  readonly #onShared: (names: string[]) => void;
  readonly #transaction: Transaction;
  readonly #seats = new Set<Seat>();
  readonly #asking = new Set<Seat>();
  readonly #entries = new Map<Seat, Entry>();
  readonly #blamed = new Set<Seat>();
  readonly #deadline = setTimeout(() => this.#dissolve(this.#seats), LONGEST_MS);
  readonly #end = deferred();
  #round: Promise<void> | undefined;
  #state: "open" | "committing" | "dissolved" = "open";

  constructor(table: RunTable, onShared: (names: string[]) => void) {
    this.#table = table;
    this.#onShared = onShared;
    this.#transaction = new Transaction(table.database, { user: "" });
    this.#transaction.write(fixed(LOCK_TIMEOUT));
  }

  /** Resolves once it has committed or been dissolved. */
  get ended(): Promise<void> {
    return this.#end.promise.catch(() => {});
  }

  seat(user: string): Seat {
    const seat = new Seat(this, user);
    this.#seats.add(seat);
    return seat;
  }

  dissolvedFor(seat: Seat): Dissolved | undefined {
    return this.#state === "dissolved" && this.#seats.has(seat) ? new Dissolved(!this.#blamed.has(seat)) : undefined;
  }

  /** The runs wake together from each round trip, so one turn of the event loop gathers their next queries. */
  nextRound(seat: Seat): Promise<void> {
    seat.hasSent = true;
    this.#asking.add(seat);
    this.#round ??= new Promise(setImmediate).then(() => {
      const seats = [...this.#asking];
      this.#round = undefined;
      this.#asking.clear();
      return this.#send(seats, []);
    });
    return this.#round;
  }

  finish(seat: Seat, entry: Entry): Promise<void> {
    this.#entries.set(seat, entry);
    this.#commitIfReady();
    return this.#end.promise;
  }

  /** One run's work cannot be taken out of the transaction, so leaving after any query ends it for all. */
  leave(seat: Seat): void {
    if (seat.hasSent) {
      this.#blamed.add(seat);
      this.#dissolve([]);
      return;
    }
    this.#seats.delete(seat);
    this.#commitIfReady();
  }

  #commitIfReady(): void {
    if (this.#state !== "open" || this.#entries.size < this.#seats.size) return;
    if (this.#seats.size === 0) this.#dissolve([]);
    else this.#commit().then(this.#end.resolve, () => this.#dissolve(this.#seats));
  }

  async #commit(): Promise<void> {
    const shared = findSharedRows();
    await this.#send([...this.#seats], [this.#table.insertAll([...this.#entries.values()]), shared]);
    const names = (shared.rows as { name: string }[]).map(({ name }) => name);
    // The records must be listed too: that is the proof that this server reports its locks.
    const isApart = names.length === 1 && names[0] === this.#table.name;
    if (!isApart) this.#onShared(names.filter((name) => name !== this.#table.name));
    if (!isApart || this.#state !== "open") throw new Dissolved(false);
    this.#state = "committing";
    clearTimeout(this.#deadline);
    await this.#transaction.commit();
  }

  async #send(seats: Seat[], after: Statement[]): Promise<void> {
    const transaction = this.#transaction;
    const parts = seats.map((seat) =>
      seat.queue.length > 0 ? [transaction.identify(seat.user), ...seat.queue.splice(0)] : [],
    );
    try {
      for (const statement of [...parts.flat(), ...after]) transaction.write(statement);
      await transaction.flush();
    } catch (error) {
      const culprit = seats.find((_, index) =>
        parts[index]?.some((statement) => statement === transaction.failure?.statement),
      );
      if (this.#state === "open") this.#dissolve(culprit ? [culprit] : this.#seats);
      throw error;
    }
  }

  #dissolve(blamed: Iterable<Seat>): void {
    if (this.#state === "dissolved") return;
    for (const seat of blamed) this.#blamed.add(seat);
    this.#state = "dissolved";
    clearTimeout(this.#deadline);
    this.#transaction.rollback();
    this.#end.reject();
  }
}

function deferred() {
  let resolve = () => {};
  let reject = () => {};
  const promise = new Promise<void>((...settle) => ([resolve, reject] = settle));
  // A batch may be dissolved before any run has come to wait for its end.
  promise.catch(() => {});
  return { promise, resolve, reject };
}
