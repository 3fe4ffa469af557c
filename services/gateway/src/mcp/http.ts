import { createMcpHandler } from "@modelcontextprotocol/server";
import type { Catalog } from "@skillbus/catalog";
import { ConversationId, digestOf, Locale, limits, TimeZone, toListing, User } from "@skillbus/protocol";
import type { Runtime, Service } from "@skillbus/runtime";
import { type App, overreach } from "@skillbus/store";
import type { Context } from "hono";
import { z } from "zod";
import { readPage } from "../history.ts";
import { Problem, rejected, toProblem } from "../problem.ts";
import { checked, traceparentOf } from "../request.ts";
import type { Turns } from "../turns.ts";
import type { Backend, Caller } from "./caller.ts";
import { createSkillServer } from "./server.ts";

/** Header values are ASCII, so other characters come percent-encoded. */
const decoded = z.string().transform((text, { addIssue }) => {
  try {
    return decodeURIComponent(text);
  } catch {
    addIssue("must be percent-encoded UTF-8");
    return z.NEVER;
  }
});

const CallerHeaders = z.object({
  "skillbus-user": decoded.pipe(User.shape.id).optional(),
  "skillbus-verified": z.stringbool().optional(),
  "skillbus-scopes": z
    .string()
    .transform((list) => list.split(/[,\s]+/).filter(Boolean))
    .optional(),
  "skillbus-timezone": TimeZone.optional(),
  "skillbus-locale": Locale.optional(),
  "skillbus-conversation": decoded.pipe(ConversationId).optional(),
});

function readCaller(c: Context): Caller {
  const headers = checked(CallerHeaders, c.req.header());
  const { "skillbus-user": id, "skillbus-verified": verified, "skillbus-scopes": scopes } = headers;
  if (!id && (verified || scopes)) {
    const field = "skillbus-user";
    throw new Problem(400, "invalid_request", `${field}: a guest has no scopes or verification`, { field });
  }
  return {
    user: id ? { id, verified, scopes } : undefined,
    timezone: headers["skillbus-timezone"],
    locale: headers["skillbus-locale"],
    conversation: headers["skillbus-conversation"],
  };
}

export interface McpEndpoint extends Service {
  handle(c: Context, app: App): Promise<Response>;
}

export function openMcpEndpoint({ database, log }: Runtime, catalog: Catalog, turns: Turns): McpEndpoint {
  const handler = createMcpHandler(
    ({ authInfo }) => createSkillServer(authInfo?.extra?.backend as Backend, authInfo?.extra?.caller as Caller),
    { maxRequestBodySize: 2 * limits.eventBytes },
  );

  // A change to any skill's stage can alter some user's list; a change to the apps alters none.
  const catalogDigest = () => {
    const { current } = catalog;
    return digestOf([...current.skills.values()].map((skill) => [skill, current.breaker(skill.name)]));
  };
  let announced = catalogDigest();
  const unwatch = catalog.onChange(() => {
    const before = announced;
    announced = catalogDigest();
    if (announced !== before) handler.notify.toolsChanged();
  });

  return {
    async handle(c, app) {
      const caller = readCaller(c);
      const refusal = overreach(app, caller.user);
      if (refusal) throw rejected(refusal);

      const backend: Backend = {
        skills: async () => catalog.current.advertised(caller.user?.id).map(toListing),
        send: (conversation, event, traceparent = traceparentOf(c)) =>
          turns.send({
            app: app.name,
            conversation,
            body: Buffer.from(JSON.stringify(event)),
            traceparent,
            route: "/mcp",
          }),
        history: (conversation, after) =>
          readPage(database.sql, { app: app.name, conversation }, { after, limit: 1000 }),
        explain: (error) => toProblem(error, log),
      };
      const authInfo = { token: app.keyHash, clientId: app.name, scopes: [], extra: { backend, caller } };
      return handler.fetch(c.req.raw, { authInfo });
    },
    async stop() {
      unwatch();
      await handler.close();
    },
  };
}
