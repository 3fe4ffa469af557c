import type { Catalog } from "@skillbus/catalog";
import { ConversationId, limits, PageRequest, type Reply, toListing, User } from "@skillbus/protocol";
import type { Runtime } from "@skillbus/runtime";
import { type Context, Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { z } from "zod";
import { authenticate } from "./authenticate.ts";
import type { Followers } from "./followers.ts";
import { type Conversation, readPage } from "./history.ts";
import { checked, readBody, traceparentOf } from "./request.ts";
import type { Turns } from "./turns.ts";

interface Parts {
  runtime: Runtime;
  catalog: Catalog;
  turns: Turns;
  followers: Followers;
}

export const LastEventId = z
  .string()
  .regex(/^[0-9]{0,15}$/, "must be a reply's sequence")
  .optional();

const JSON_HEADERS = { "Content-Type": "application/json" };

/** Anything but digits stays text, for the schema to refuse by name. */
const asNumber = (text: string | undefined) => (text && /^\d+$/.test(text) ? Number(text) : text);

const asEvent = (reply: Reply) => `id: ${reply.sequence}\ndata: ${JSON.stringify(reply)}\n\n`;

export function appApi({ runtime: { database, log }, catalog, turns, followers }: Parts): Hono {
  function streamReplies(c: Context, where: Conversation, after: number): Response {
    followers.admit();
    const key = authenticate(c, catalog).keyHash;
    c.header("X-Accel-Buffering", "no");
    return streamSSE(c, async (stream) => {
      const left = new AbortController();
      stream.onAbort(() => left.abort());
      try {
        for await (const replies of followers.follow(where, after, left)) {
          const app = catalog.current.app(where.app);
          if (app?.keyHash !== key || app.revoked) return;
          await stream.write(replies.map(asEvent).join("") || ": alive\n\n");
        }
      } catch (err) {
        log.warn({ err }, "a stream of replies ended early; its client can resume");
      }
    });
  }

  return new Hono()
    .post("/v1/conversations/:conversation/messages", async (c) => {
      const reply = await turns.send({
        app: authenticate(c, catalog).name,
        conversation: c.req.param("conversation"),
        traceparent: traceparentOf(c),
        body: await readBody(c, limits.eventBytes),
      });
      return new Response(JSON.stringify(reply), { headers: JSON_HEADERS });
    })
    .get("/v1/conversations/:conversation/replies", async (c) => {
      const app = authenticate(c, catalog).name;
      const conversation = checked(ConversationId, c.req.param("conversation"), "conversation");
      const page = checked(PageRequest, {
        after: asNumber(c.req.query("after")),
        limit: asNumber(c.req.query("limit")),
      });
      // An EventSource reconnects to the same URL, so the header is newer than the query.
      const resumed = checked(LastEventId, c.req.header("last-event-id"), "Last-Event-ID");
      if (resumed) page.after = Number(resumed);
      const wantsStream = c.req.method === "GET" && c.req.header("accept")?.toLowerCase().includes("text/event-stream");
      if (wantsStream) return streamReplies(c, { app, conversation }, page.after);
      return c.json(await readPage(database.sql, { app, conversation }, page));
    })
    .get("/v1/skills", (c) => {
      authenticate(c, catalog);
      const user = checked(User.shape.id.optional(), c.req.query("user"), "user");
      return c.json({ skills: catalog.current.advertised(user).map(toListing) });
    });
}
