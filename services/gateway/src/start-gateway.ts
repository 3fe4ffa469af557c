import { watchCatalog } from "@skillbus/catalog";
import { openReplyFeed } from "@skillbus/client/reply-feed";
import { type Runtime, readSettings, type Service, setting } from "@skillbus/runtime";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { adminPaths, startAdmin } from "./admin/index.ts";
import { appApi } from "./app-api.ts";
import { authenticate } from "./authenticate.ts";
import { openFollowers } from "./followers.ts";
import { serveHistory } from "./history.ts";
import { listen } from "./listen.ts";
import type { McpEndpoint } from "./mcp/http.ts";
import { describeApi } from "./openapi.ts";
import { Problem, toProblem } from "./problem.ts";
import { openTurns } from "./turns.ts";

const DRAIN_MS = 10_000;

export interface Gateway extends Required<Service> {
  url: string;
}

export async function startGateway(runtime: Runtime): Promise<Gateway> {
  const settings = readSettings(runtime.env, {
    PORT: setting.port.default(8080),
    HOST: z.string().default("127.0.0.1"),
    SKILLBUS_REPLY_TIMEOUT_MS: setting.count(30_000),
    SKILLBUS_MAX_WAITING: setting.count(10_000),
    SKILLBUS_MAX_STREAMS: setting.count(10_000),
  });
  const feed = await openReplyFeed(runtime.bus.nats, "*");
  const catalog = await watchCatalog(runtime);
  const followers = openFollowers(runtime, feed, settings.SKILLBUS_MAX_STREAMS);
  const turns = openTurns(runtime, feed, {
    timeoutMs: settings.SKILLBUS_REPLY_TIMEOUT_MS,
    maxWaiting: settings.SKILLBUS_MAX_WAITING,
  });
  const parts: Service[] = [followers, serveHistory(runtime, catalog)];

  // The MCP SDK costs start-up time and memory that most gateways never need to pay.
  let mcp: Promise<McpEndpoint> | undefined;
  async function serveMcp(c: Context): Promise<Response> {
    const app = authenticate(c, catalog);
    mcp ??= import("./mcp/http.ts").then(({ openMcpEndpoint }) => openMcpEndpoint(runtime, catalog, turns));
    return (await mcp).handle(c, app);
  }

  let stopping = false;
  async function stopParts(): Promise<void> {
    stopping = true;
    await turns.drain(DRAIN_MS);
    await Promise.all([...parts, await mcp].map((part) => part?.stop()));
    feed.close();
    await catalog.stop();
  }

  // No middleware: each one would put every message through Hono's slower, composed dispatch.
  const app = new Hono()
    .route("/", appApi({ runtime, catalog, turns, followers }))
    .all("/mcp", serveMcp)
    .get("/openapi.json", (c) => c.json(describeApi(adminPaths)))
    .get("/healthz", (c) => c.json({ status: "alive" }))
    .get("/readyz", async (c) => {
      if (!stopping && (await runtime.isReady(catalog))) return c.json({ status: "ready" });
      throw new Problem(503, "unavailable", stopping ? "This gateway is stopping." : "NATS or Postgres is away.");
    });
  app.notFound((c) => noRoute(app, c));
  app.onError((error) => toProblem(error, runtime.log).toResponse(stopping ? { Connection: "close" } : {}));

  try {
    const admin = await startAdmin({ runtime, catalog, turns });
    parts.push(admin);
    app.route("/", admin.app);
    const listener = await listen(app, settings.HOST, settings.PORT);
    return { url: listener.url, refresh: catalog.refresh, stop: () => listener.close(stopParts()) };
  } catch (error) {
    await stopParts();
    throw error;
  }
}

function noRoute(app: Hono, c: Context): Response {
  const allowed = ["GET", "POST", "PUT", "DELETE"].filter((method) =>
    app.router.match(method, c.req.path)[0].some(([[, route]]) => route.method === method),
  );
  if (allowed.length === 0 || allowed.includes(c.req.method === "HEAD" ? "GET" : c.req.method)) {
    return new Problem(404, "not_found", "Nothing is at this path. /openapi.json lists what there is.").toResponse();
  }
  const Allow = allowed.join(", ");
  return new Problem(405, "method_not_allowed", `This path takes ${Allow}.`).toResponse({ Allow });
}
