import { toJson } from "@skillbus/protocol";
import type { Sql } from "@skillbus/store";
import type { Lease } from "./held-turn.ts";

/** Sets leases to end `ms` from now, and returns the seq of each that is still ours. Zero hands the turns back. */
export async function extendLeases(sql: Sql, leases: Lease[], ms: number): Promise<Set<string>> {
  const rows = await sql<{ seq: string }[]>`
    with ours as (
      select i.seq, l.version from json_to_recordset(${toJson(leases.map(({ seq, version }) => ({ seq, version })))})
        as l (seq bigint, version int)
      join skillbus.inbox i using (seq, version)
    ), extended as (
      update skillbus.inbox set lease_until = now() + ${ms} * interval '1 ms'
      -- A locked row is being written by us just now. Waiting for it could deadlock with that batch.
      where seq = any(array(
        select i.seq from ours join skillbus.inbox i using (seq, version) for update of i skip locked))
    )
    select seq from ours`;
  return new Set(rows.map(({ seq }) => seq));
}
