import type { Catalog } from "@skillbus/catalog";
import type { App } from "@skillbus/store";
import type { Context } from "hono";
import { Problem } from "./problem.ts";
import { bearerKey } from "./request.ts";

/** The app comes from the key alone, and everything a request can reach is named under it. */
export function authenticate(c: Context, catalog: Catalog): App {
  const key = bearerKey(c);
  const app = key && catalog.current.appByKey(key);
  if (app) return app;
  const detail = key ? "This is not the key of an app, or it was revoked." : "Send Authorization: Bearer <app key>.";
  throw new Problem(401, "unauthorized", detail);
}
