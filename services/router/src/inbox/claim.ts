import { toJson } from "@skillbus/protocol";
import type { Sql } from "@skillbus/store";
import { type Conversation, type HeldTurn, LEASE_MS } from "./held-turn.ts";

/** Leases the oldest turns that are first in their conversation and that nobody holds, optionally `among` some. */
export function claim(sql: Sql, limit: number, among?: Conversation[]): Promise<HeldTurn[]> {
  const isFirst = among
    ? sql`seq = any(array(
        select (select min(seq) from skillbus.inbox e where (e.app, e.conversation) = (c.app, c.conversation))
        from json_to_recordset(${toJson(among)}) as c (app text, conversation text)))`
    : sql`not exists (
        select from skillbus.inbox e where (e.app, e.conversation) = (h.app, h.conversation) and e.seq < h.seq)`;
  return sql<HeldTurn[]>`
    update skillbus.inbox i set version = version + 1, lease_until = now() + ${LEASE_MS} * interval '1 ms'
    where seq = any(array(
      select seq from skillbus.inbox h where lease_until < now() and ${isFirst}
      order by seq limit ${limit} for update skip locked))
    returning seq, version, id, app, conversation, event, digest, traceparent, decision as plan,
      (extract(epoch from received_at) * 1000)::float8 as "receivedAt",
      (select memory from skillbus.memories m
        where (m.app, m.conversation, m.user_id) = (i.app, i.conversation, i.user_id)) as memory`;
}
