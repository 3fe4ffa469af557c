import { batched, type Runtime, repeat } from "@skillbus/runtime";
import { listApps } from "@skillbus/store";
import { currentAdverts, loadSkills } from "./load-skills.ts";
import { type BreakerState, Snapshot } from "./snapshot.ts";

/** Short enough that a breaker, stage or revoked key is in force everywhere within a second. */
const POLL_MS = 250;

export interface Catalog {
  readonly current: Snapshot;
  /** Resolves once `current` holds everything committed before the call. */
  refresh(): Promise<void>;
  /** Returns the function that ends the subscription. */
  onChange(listener: (snapshot: Snapshot) => void): () => void;
  stop(): Promise<void>;
}

interface Pulse {
  revision: string;
  breakers: Record<string, BreakerState> | null;
}

/** Follows the catalog in Postgres. While Postgres is away, the last snapshot stands. */
export async function watchCatalog({ database: { sql }, log }: Pick<Runtime, "database" | "log">): Promise<Catalog> {
  const listeners = new Set<(snapshot: Snapshot) => void>();
  let current = new Snapshot(new Map(), [], new Map());
  let last: Pulse | undefined;

  async function poll(): Promise<void> {
    const [pulse] = await sql<[Pulse]>`
      select
        concat(revision, ':', (
          select md5(string_agg(concat(digest, served), '' order by domain, digest)) from (${currentAdverts(sql)}) a
        )) as revision,
        (select json_object_agg(name, case
          when open_until is null then 'closed' when open_until > now() then 'open' else 'half_open' end order by name)
        from skillbus.breakers) as breakers
      from skillbus.revision`;
    if (JSON.stringify(pulse) === JSON.stringify(last)) return;
    const breakers = new Map(Object.entries(pulse.breakers ?? {}));
    current =
      pulse.revision === last?.revision
        ? current.withBreakers(breakers)
        : new Snapshot(await loadSkills(sql), await listApps(sql), breakers);
    last = pulse;
    for (const listener of listeners) listener(current);
  }

  // One poll at a time, so that an older reading never replaces a newer one.
  const refresh = batched<void, void>(() => poll().then(() => []));
  await refresh();
  const stopping = new AbortController();
  const polling = repeat({ what: "reading the catalog", everyMs: POLL_MS, signal: stopping.signal, log }, refresh);

  return {
    get current() {
      return current;
    },
    refresh,
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async stop() {
      stopping.abort();
      await polling;
    },
  };
}
