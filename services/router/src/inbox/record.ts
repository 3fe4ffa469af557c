import { toJson } from "@skillbus/protocol";
import type { Sql } from "@skillbus/store";
import { type Lease, leaseKey, type Plan } from "./held-turn.ts";

/** Stores each plan. False means that another router has taken the turn, and nothing may be sent. */
export async function recordPlans(sql: Sql, plans: (Lease & { plan: Plan })[]): Promise<boolean[]> {
  const rows = await sql<Lease[]>`
    update skillbus.inbox i set decision = p.plan
    from json_to_recordset(${toJson(plans)}) as p (seq bigint, version int, plan json)
    where i.seq = p.seq and i.version = p.version
    returning i.seq, i.version`;
  const stored = new Set(rows.map(leaseKey));
  return plans.map((plan) => stored.has(leaseKey(plan)));
}
