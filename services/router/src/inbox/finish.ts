import { type Explanation, type Reply, toJson } from "@skillbus/protocol";
import type { Memory } from "@skillbus/routing";
import { type RunRecord, type Sql, storeFinished } from "@skillbus/store";
import { type Lease, leaseKey } from "./held-turn.ts";

export interface Ending extends Lease {
  reply: Reply;
  why: Explanation | undefined;
  runs: RunRecord[];
  memory: Memory | undefined;
}

export interface Finished {
  sequence: number;
  /** The conversation has another event waiting. */
  more: boolean;
}

/** Moves turns from the inbox to the history, with their replies and memories. Undefined: no longer ours. */
export async function finishTurns(sql: Sql, endings: Ending[]): Promise<(Finished | undefined)[]> {
  const rows = endings.map((ending) => ({ ...ending, status: ending.reply.status, trace_id: ending.reply.traceId }));
  const stored = await sql<(Finished & Lease)[]>`
    with finished as (
      delete from skillbus.inbox i
      using json_to_recordset(${toJson(rows)})
        as e (seq bigint, version int, status text, trace_id text, reply json, why json, runs json, memory json)
      where i.seq = e.seq and i.version = e.version
      returning i.seq, i.version, i.id, i.app, i.conversation, i.event_id, i.user_id, i.digest, i.event, i.received_at,
        e.status, e.trace_id, e.reply, e.why, e.runs, e.memory
    ), remembered as (
      insert into skillbus.memories (app, conversation, user_id, memory)
      select app, conversation, user_id, memory from finished where memory is not null
      on conflict (app, conversation, user_id) do update set memory = excluded.memory, updated_at = now()
    ), ${storeFinished(sql)}
    select seq, version, (select jsonb_object_agg(id, sequence) from stored) -> id::text as sequence, exists (
      select from skillbus.inbox n where (n.app, n.conversation) = (f.app, f.conversation) and n.seq > f.seq) as more
    from finished f`;
  const byLease = new Map(stored.map((row) => [leaseKey(row), row]));
  return endings.map((ending) => byLease.get(leaseKey(ending)));
}
