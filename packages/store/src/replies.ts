import { headerNames, type Outcome, type Reply, subjects, toJson } from "@skillbus/protocol";
import { type Bus, toHeaders } from "@skillbus/runtime";
import type { Sql } from "./sql.ts";

/** Just under NATS's default `max_payload`. */
const LARGEST_MESSAGE = 1_000_000;

/** One call, as `turns.runs` keeps it. */
export interface RunRecord extends Pick<Outcome, "status" | "fault" | "steps"> {
  key: string;
  skill: string;
  version: string;
  domain: string;
  code?: string;
  /** From sending the intent to its outcome. */
  ms: number;
}

/** Who a reply is for. A guest's `userId` is "". */
export interface Audience {
  app: string;
  conversation: string;
  userId: string;
}

export interface LaterReply extends Audience {
  reply: Reply;
  runs?: RunRecord[];
}

export async function readReplies(
  sql: Sql,
  { app, conversation, after = 0, limit = 1000 }: { app: string; conversation: string; after?: number; limit?: number },
): Promise<Reply[]> {
  const rows = await sql<{ reply: Reply; sequence: number }[]>`
    select reply, sequence from skillbus.turns
    where app = ${app} and conversation = ${conversation} and sequence > ${after} and reply is not null
    order by sequence limit ${limit}`;
  return rows.map(({ reply, sequence }) => ({ ...reply, sequence }));
}

/**
 * The last two CTEs of a statement whose `finished` holds rows of `turns` less their sequence; `stored` has each id
 * and sequence. Conversations are locked in key order, so two batches cannot deadlock.
 */
export const storeFinished = (sql: Sql) => sql`
  counted as (
    insert into skillbus.conversations as c (app, conversation, replies)
    select app, conversation, count(*) from finished group by 1, 2 order by 1, 2
    on conflict (app, conversation) do update set replies = c.replies + excluded.replies
    returning app, conversation, replies
  ), stored as (
    insert into skillbus.turns
      (id, app, conversation, sequence, event_id, user_id, digest, event, status, reply, why, runs, trace_id, received_at)
    select id, app, conversation, replies + 1 - row_number() over (partition by app, conversation order by id desc),
      event_id, user_id, digest, event, status, reply, why, runs, trace_id, received_at
    from finished join counted using (app, conversation)
    returning id, sequence
  )`;

/**
 * Stores notices, final replies and people's answers, and gives them back with their sequence. Call it in the
 * transaction that makes it happen once, and `publishReply` after the commit. Each reply's id must be a UUID.
 */
export async function storeLaterReplies(sql: Sql, replies: LaterReply[]): Promise<LaterReply[]> {
  if (replies.length === 0) return [];
  const rows = await sql<{ id: string; sequence: number }[]>`
    with finished as (
      select (reply->>'id')::uuid as id, app collate "C", conversation collate "C", null as event_id,
        "userId" as user_id, null as digest, null::json as event, reply->>'status' as status, reply,
        null::json as why, runs, reply->>'traceId' as trace_id, now() as received_at
      from json_to_recordset(${toJson(replies)}) as r (app text, conversation text, "userId" text, reply json, runs json)
    ), ${storeFinished(sql)}
    select id, sequence from stored`;
  const sequences = new Map(rows.map(({ id, sequence }) => [id, sequence]));
  return replies.map((later) => ({ ...later, reply: { ...later.reply, sequence: sequences.get(later.reply.id) } }));
}

/** At most once: an app that missed a reply sends its event again, or reads the conversation's replies. */
export function publishReply(
  bus: Bus,
  { app, reply, digest }: { app: string; reply: Reply; digest?: string | undefined },
): void {
  const options = digest ? { headers: toHeaders({ [headerNames.digest]: digest }) } : undefined;
  let body = Buffer.from(toJson(reply));
  if (body.length > LARGEST_MESSAGE) {
    // Several large results together. The stored reply stays whole, for `readReplies`.
    const actions = reply.actions.map(({ result, ...action }) => action);
    body = Buffer.from(toJson({ ...reply, text: reply.text.slice(0, LARGEST_MESSAGE / 10), actions }));
  }
  bus.nats.publish(subjects.chatOut(app, reply.conversation), body, options);
}
