import { batched, type Database } from "@skillbus/runtime";
import { fixed, type Statement } from "../database/transaction.ts";

/** Shorter than the consumer's ack wait, so that a dead worker's run is free by the time its intent comes round again. */
export const LEASE_MS = 4000;
const LEASE = `interval '${LEASE_MS} ms'`;
/** While Postgres was down nobody could renew, so after a restart each holder has one lease's time to show that it lives. */
const EXPIRED = `greatest(lease_until, pg_postmaster_start_time() + ${LEASE}) < now()`;
const YEAR_MS = 365 * 86_400_000;

export const runsSchema = (domain: string) => `skillbus_runs_${domain}`;

export interface RunRecord {
  key: string;
  status: "running" | "waiting" | "finished";
  /** The attempt that last held the run. Only it may write to the record. */
  holder: string;
  expired: boolean;
  /** How many holders vanished without a word. */
  strikes: number;
  state: string | null;
  outcome: string | null;
}

export interface Entry extends Pick<RunRecord, "key" | "status" | "holder" | "state" | "outcome"> {
  user: string | undefined;
  startBy: number;
  /** Counts the holder's saves, so that one which arrives late cannot replace a newer one. */
  revision: number;
}

export function createRunsTable(domain: string): string {
  return `
    create schema if not exists ${runsSchema(domain)};
    create table if not exists ${runsSchema(domain)}.runs (
      key text collate "C" primary key,
      user_id text,
      status text not null,
      holder text not null,
      revision integer not null,
      strikes integer not null default 0,
      lease_until timestamptz,
      needed_until timestamptz not null,
      state text,
      outcome text
    );
    create index if not exists runs_needed_until on ${runsSchema(domain)}.runs using brin (needed_until)`;
}

/** In epoch seconds. A record must outlast the time by which a copy of its intent could still start. */
const neededUntil = (startBy: number) => Math.max(0, Math.min(startBy, Date.now() + YEAR_MS)) / 1000;

/** One domain's run records. */
export class RunTable {
  readonly database: Database;
  readonly name: string;
  readonly #save: string;

  constructor(database: Database, domain: string) {
    this.database = database;
    this.name = `${runsSchema(domain)}.runs`;
    this.#save = `
      insert into ${this.name} as run (key, user_id, status, holder, revision, lease_until, needed_until, state, outcome)
      values ($1, $2, $3, $4, $5, case when $3 = 'running' then now() + ${LEASE} end, greatest(now(), to_timestamp($6)), $7, $8)
      on conflict (key) do update set
        holder = case when run.holder = excluded.holder and run.revision < excluded.revision then run.holder end,
        strikes = case when excluded.status = 'running' then run.strikes else 0 end,
        status = excluded.status, revision = excluded.revision, lease_until = excluded.lease_until,
        needed_until = excluded.needed_until, state = excluded.state, outcome = excluded.outcome`;
  }

  /** One query serves all the intents that arrive together. The `limit` keeps its plan on the index however small the table was. */
  readonly find = batched(async (keys: string[]) => {
    const rows = await this.#query<RunRecord>(
      `select run.* from unnest($1::text[]) as wanted (key), lateral (
         select key, status, holder, ${EXPIRED} as expired, strikes, state, outcome
         from ${this.name} where key = wanted.key collate "C" limit 1) as run`,
      [keys],
    );
    const byKey = new Map(rows.map((row) => [row.key, row]));
    return keys.map((key) => byKey.get(key));
  });

  /**
   * The fence. For anyone but the holder this breaks `holder not null`, and an error is what it takes to stop the
   * COMMIT that travels right behind it.
   */
  save({ key, user, status, holder, revision, startBy, state, outcome }: Entry): Statement {
    return fixed(this.#save, [key, user ?? null, status, holder, revision, neededUntil(startBy), state, outcome]);
  }

  /** First entries of new runs. A key that is already there fails them all. */
  insertAll(entries: Entry[]): Statement {
    const columns = (["key", "user", "status", "holder", "revision", "state", "outcome"] as const).map((name) =>
      entries.map((entry) => entry[name] ?? null),
    );
    return fixed(
      `insert into ${this.name} (key, user_id, status, holder, revision, state, outcome, lease_until, needed_until)
       select entry.*, case when status = 'running' then now() + ${LEASE} end, greatest(now(), to_timestamp($8))
       from unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::int[], $6::text[], $7::text[])
         as entry (key, user_id, status, holder, revision, state, outcome)`,
      [...columns, neededUntil(Math.max(...entries.map(({ startBy }) => startBy)))],
    );
  }

  /** Takes a run over, unless it has moved on since it was `seen`. `isOwn` needs no expiry and counts no strike. */
  async claim(seen: RunRecord, holder: string, isOwn: boolean): Promise<RunRecord | undefined> {
    const [claimed] = await this.#query<RunRecord>(
      `update ${this.name} set holder = $4, status = 'running', revision = 0, lease_until = now() + ${LEASE},
         strikes = strikes + (status = 'running' and not $5)::int
       where key = $1 and holder = $2 and status = $3 and (status = 'waiting' or $5 or ${EXPIRED})
       returning key, status, holder, false as expired, strikes, state, outcome`,
      [seen.key, seen.holder, seen.status, holder, isOwn],
    );
    return claimed;
  }

  /** Skips a record that is being saved, since that renews it too and waiting could cost the others their leases. */
  async renew(leases: { key: string; holder: string }[]): Promise<void> {
    await this.#query(
      `update ${this.name} set lease_until = now() + ${LEASE} where key in (
         select key from ${this.name} where key = any($1) and holder = any($2) and status = 'running' for update skip locked)`,
      [leases.map(({ key }) => key), leases.map(({ holder }) => holder)],
    );
  }

  /** The holder who was taken for dead is alive, so the intent did not kill it. */
  async forgive(key: string): Promise<void> {
    await this.#query(`update ${this.name} set strikes = strikes - 1 where key = $1 and strikes > 0`, [key]);
  }

  async remove(key: string, holder: string): Promise<void> {
    await this.#query(`delete from ${this.name} where key = $1 and holder = $2`, [key, holder]);
  }

  async #query<Row extends object>(text: string, params: unknown[]): Promise<Row[]> {
    const { sql } = this.database;
    return sql.unsafe<Row[]>(text, params as never[], { prepare: sql.options.prepare });
  }
}
