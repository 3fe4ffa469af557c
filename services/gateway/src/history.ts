import type { Msg } from "@nats-io/transport-node";
import type { Catalog } from "@skillbus/catalog";
import { ConversationId, PageRequest, type ReplyPage, subjects } from "@skillbus/protocol";
import { type Runtime, readMessage, type Service } from "@skillbus/runtime";
import { readReplies, type Sql } from "@skillbus/store";
import { Problem, toProblem } from "./problem.ts";
import { checked } from "./request.ts";

const ROWS_A_QUERY = 100;
/** A page ends before it passes this size, so that it fits in one NATS message. It always holds its first reply. */
const PAGE_BYTES = 900 * 1024;

export interface Conversation {
  app: string;
  conversation: string;
}

/** The newest sequence of each conversation, in the order given. */
export async function latestSequences(sql: Sql, wanted: Conversation[]): Promise<number[]> {
  const rows = await sql<{ latest: number }[]>`
    select coalesce(replies, 0) as latest
    from unnest(${wanted.map(({ app }) => app)}::text[], ${wanted.map(({ conversation }) => conversation)}::text[])
      with ordinality as wanted (app, conversation, place)
    left join skillbus.conversations using (app, conversation)
    order by place`;
  return rows.map(({ latest }) => latest);
}

/** Without `hasMore`, the page holds every reply up to `latest` that is still kept. */
export async function readPage(sql: Sql, where: Conversation, { after, limit }: PageRequest): Promise<ReplyPage> {
  const [latest = 0] = await latestSequences(sql, [where]);
  const replies: ReplyPage["replies"] = [];
  let bytes = 0;
  for (let position = after; position < latest; ) {
    const wanted = Math.min(ROWS_A_QUERY, limit + 1 - replies.length);
    const rows = await readReplies(sql, { ...where, after: position, limit: wanted });
    for (const reply of rows) {
      position = reply.sequence ?? latest;
      if (position > latest) break;
      bytes += Buffer.byteLength(JSON.stringify(reply));
      const full = replies.length === limit || (replies.length > 0 && bytes > PAGE_BYTES);
      if (full) return { replies, latest, hasMore: true };
      replies.push(reply);
    }
    if (rows.length < wanted) break;
  }
  return { replies, latest, hasMore: false };
}

/** Gives apps on NATS the same pages. The subject names the app, and NATS lets each use only its own. */
export function serveHistory({ bus, database, log }: Runtime, catalog: Catalog): Service {
  async function answer(message: Msg): Promise<ReplyPage> {
    const [app = "", conversation] = message.subject.split(".").slice(-2);
    if (catalog.current.app(app)?.revoked !== false) throw new Problem(403, "not_allowed", "This app was revoked.");
    const request = message.data.length === 0 ? PageRequest.parse({}) : readMessage(PageRequest, message);
    if (!request) throw new Problem(400, "invalid_request", 'The request must be JSON such as {"after": 12}.');
    return readPage(
      database.sql,
      { app, conversation: checked(ConversationId, conversation, "conversation") },
      request,
    );
  }

  const subscription = bus.nats.subscribe(subjects.history("*", "*"), {
    queue: "gateways",
    callback(error, message) {
      if (error) return void log.warn({ err: error }, "apps on NATS cannot read stored replies");
      answer(message)
        .catch((failure) => toProblem(failure, log).details)
        .then((body) => message.respond(JSON.stringify(body)))
        .catch((err) => log.warn({ err }, "a page of replies could not be sent"));
    },
  });
  return { stop: async () => subscription.unsubscribe() };
}
