import { limits, type Reply, toJson } from "@skillbus/protocol";
import type { Memory } from "@skillbus/routing";
import type { Sql } from "@skillbus/store";
import { LEASE_MS, type NewTurn } from "./held-turn.ts";

export interface Arrival extends NewTurn {
  /** Events of the same conversation earlier in this batch. */
  ahead: number;
  /** Lease it to this router at once, if it is first in its conversation. */
  keep: boolean;
  /** Past its app's rights or rates: only look whether it is a repeat. */
  barred: boolean;
}

export interface Admission {
  /** The digest of the event that first used this id, if one did. */
  firstDigest: string | null;
  /** That event's reply, once it has one and until retention removes it. */
  reply: Reply | null;
  sequence: number | null;
  /** Set when the event entered the inbox. */
  seq: string | null;
  /** Unanswered events before it in its conversation. */
  backlog: number;
  memory: Memory | null;
}

/**
 * Copies events into the inbox in order. Returns nothing if the intake lease has passed to another router.
 *
 * A finishing turn moves from `inbox` to `turns` in one statement, and only the lease holder inserts, so this
 * statement's one snapshot finds every earlier use of an id. The batch itself must not hold an id twice.
 */
export function admit(sql: Sql, epoch: number, arrivals: Arrival[]): Promise<Admission[]> {
  const rows = arrivals.map((arrival, n) => ({
    ...arrival,
    n,
    eventId: arrival.event.id,
    userId: arrival.event.user?.id ?? "",
  }));
  return sql<Admission[]>`
    with seen as materialized (
      select e.*, coalesce(t.digest, open.digest) as first_digest, t.reply, t.sequence, open.count + e.ahead as backlog
      from json_to_recordset(${toJson(rows)}) as e (
        n int, id uuid, app text, conversation text, "eventId" text, "userId" text, digest text, event json,
        traceparent text, "receivedAt" float8, ahead int, keep boolean, barred boolean)
      -- Given a plain equality, a plan made while the table was small may read the whole conversation by sequence.
      left join lateral (
        select digest, reply, sequence from skillbus.turns
        where (app, conversation) = (e.app, e.conversation) and event_id between e."eventId" and e."eventId"
        order by event_id limit 1
      ) t on true
      cross join lateral (
        select count(*)::int, min(i.digest) filter (where i.event_id = e."eventId") as digest
        from skillbus.inbox i where (i.app, i.conversation) = (e.app, e.conversation)
      ) open
      where exists (select from skillbus.intake where epoch = ${epoch} for share)
    ), added as (
      insert into skillbus.inbox
        (id, app, conversation, event_id, user_id, digest, event, traceparent, received_at, version, lease_until)
      select id, app, conversation, "eventId", "userId", digest, event, traceparent, to_timestamp("receivedAt" / 1000), 0,
        case when keep and backlog = 0 then now() + ${LEASE_MS} * interval '1 ms' else '-infinity' end
      from seen where first_digest is null and not barred and backlog < ${limits.backlog}
      order by n
      returning id, seq
    )
    select first_digest as "firstDigest", reply, sequence, backlog,
      (select jsonb_object_agg(id, seq) from added) ->> id::text as seq,
      (select memory from skillbus.memories m
        where (m.app, m.conversation, m.user_id) = (seen.app, seen.conversation, seen."userId")) as memory
    from seen order by n`;
}
