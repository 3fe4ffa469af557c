import { digestOf, type Intent, type Outcome } from "@skillbus/protocol";
import type { Sql } from "@skillbus/store";
import type { Catalog } from "./watch.ts";

/** The wait doubles with each failed probe, up to this many times the first. */
const LONGEST_WAIT = 16;
/** A probe whose router died must not hold the breaker half open for ever. */
const PROBE_MS = 30_000;

export type Passage = "free" | "probe" | "barred";

/** Circuit breakers, kept in Postgres so that all replicas count and probe as one. */
export class Breakers {
  readonly #sql: Sql;
  readonly #catalog: Catalog;

  constructor(sql: Sql, catalog: Catalog) {
    this.#sql = sql;
    this.#catalog = catalog;
  }

  /** Whether a run may start. Of all who meet a half-open breaker, one gets to be its probe. */
  async pass(skill: string): Promise<Passage> {
    const state = this.#catalog.current.breaker(skill);
    if (state !== "half_open") return state === "closed" ? "free" : "barred";
    const { count } = await this.#sql`
      update skillbus.breakers set probe_until = now() + ${PROBE_MS} * interval '1 ms'
      where name = ${skill} and open_until <= now() and coalesce(probe_until < now(), true)`;
    if (count > 0) return "probe";
    await this.#catalog.refresh();
    return this.#catalog.current.breaker(skill) === "closed" ? "free" : "barred";
  }

  async report(
    call: Pick<Intent, "skill" | "version" | "params" | "user">,
    { status, fault }: Pick<Outcome, "status" | "fault">,
    passage: Passage,
  ): Promise<void> {
    const sql = this.#sql;
    const { skill } = call;
    if (fault) {
      await this.#count(call, passage);
    } else if (passage === "probe") {
      // A refusal says nothing about the skill's health, so the next request probes instead.
      await (status === "done"
        ? sql`delete from skillbus.breakers where name = ${skill}`
        : sql`update skillbus.breakers set probe_until = null where name = ${skill}`);
    } else if (status === "done" && this.#catalog.current.hasFailures(skill)) {
      await sql`delete from skillbus.breakers where name = ${skill} and open_until is null`;
    } else {
      return;
    }
    await this.#catalog.refresh();
  }

  async #count(call: Pick<Intent, "skill" | "version" | "params" | "user">, passage: Passage): Promise<void> {
    const sql = this.#sql;
    const versions = this.#catalog.current.skills.get(call.skill)?.versions;
    const rule = versions?.find(({ card }) => card.version === call.version)?.card.breaker;
    if (!rule) return;
    if (passage === "probe") {
      const wait = sql`least(wait_ms * 2::bigint, ${Math.min(rule.waitMs * LONGEST_WAIT, 2 ** 31 - 1)})`;
      await sql`
        update skillbus.breakers set wait_ms = ${wait}, open_until = now() + ${wait} * interval '1 ms', probe_until = null
        where name = ${call.skill}`;
      return;
    }
    // Failures are keyed by request, so one user who keeps trying the same thing counts once.
    const request = digestOf([call.user?.id, call.params]);
    await sql`
      insert into skillbus.breakers as b (name, failures) values (${call.skill}, jsonb_build_object(${request}::text, now()))
      on conflict (name) do update set failures = excluded.failures || (
        select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each_text(b.failures)
        where key <> ${request} and value::timestamptz > now() - ${rule.windowMs} * interval '1 ms')
      where b.open_until is null`;
    await sql`
      update skillbus.breakers
      set wait_ms = ${rule.waitMs}, open_until = now() + ${rule.waitMs} * interval '1 ms', failures = '{}'
      where name = ${call.skill} and open_until is null
        and (select count(*) from jsonb_object_keys(failures)) >= ${rule.failures}`;
  }
}
