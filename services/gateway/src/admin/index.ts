import type { Catalog } from "@skillbus/catalog";
import { listSkills, prometheusText, readOperationsSettings, startJobs } from "@skillbus/operations";
import { type Runtime, readSettings, type Service, setting } from "@skillbus/runtime";
import type { Hono } from "hono";
import type { Turns } from "../turns.ts";
import { serveConsole } from "./console.ts";
import { type Admin, describeEndpoints } from "./endpoint.ts";
import { endpoints } from "./endpoints.ts";
import { serveEndpoint } from "./serve-endpoint.ts";

export const adminPaths = describeEndpoints(endpoints);

/** The admin API, the console and the Prometheus metrics, with the jobs that keep them up to date. */
export async function startAdmin(parts: {
  runtime: Runtime;
  catalog: Catalog;
  turns: Turns;
}): Promise<Service & { app: Hono }> {
  const { runtime, catalog, turns } = parts;
  const { env, bus, log, tracer, database } = runtime;
  const { SKILLBUS_ADMIN_KEY: adminKey } = readSettings(env, { SKILLBUS_ADMIN_KEY: setting.secret });
  const admin: Admin = { sql: database.sql, bus, log, tracer, catalog, turns, settings: readOperationsSettings(env) };

  const app = serveConsole();
  for (const endpoint of endpoints) {
    app.on(endpoint.method, endpoint.route.replace(/{(\w+)}/g, ":$1"), (c) =>
      serveEndpoint(c, endpoint, admin, adminKey),
    );
  }
  app.get("/metrics", async () => {
    const text = await prometheusText(admin.sql, (await listSkills(admin, "1h")).skills);
    return new Response(text, { headers: { "Content-Type": "text/plain; version=0.0.4; charset=utf-8" } });
  });
  return { app, ...startJobs(admin) };
}
