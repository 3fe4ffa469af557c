import { ops } from "@skillbus/ops";
import { loadStore, orders, type Store } from "@skillbus/orders";
import { queries } from "@skillbus/queries";
import type { Environment } from "@skillbus/runtime";
import type { Domain } from "@skillbus/skill";
import { tasks } from "@skillbus/tasks";
import { openHarness } from "@skillbus/worker";
import { startPlatform } from "../support/platform.ts";

/** The built-in domains on real Postgres, each under its own role, with no router between the test and them. */
export async function startBuiltIn(store?: Store) {
  const platform = await startPlatform({ domains: [tasks, orders, queries, ops] });
  if (store) await loadStore(platform.owner.db, store);
  const harnesses: Awaited<ReturnType<typeof openHarness>>[] = [];
  return {
    platform,
    /** As a superuser, who sees every row. */
    sql: platform.owner.sql,
    async open(domain: Domain, env: Environment = {}) {
      const { database } = await platform.openRuntime({ domain: domain.name });
      const harness = await openHarness(database, domain, env);
      harnesses.push(harness);
      return harness;
    },
    async stop() {
      await Promise.all(harnesses.map((harness) => harness.close()));
      await platform.stop();
    },
  };
}

export const as = (id: string, more = {}) => ({ user: { id, verified: true, ...more } });
