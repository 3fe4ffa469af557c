import { hash, timingSafeEqual } from "node:crypto";
import { unescape as percentDecode } from "node:querystring";
import { Declined } from "@skillbus/operations";
import { OPERATOR_HEADER } from "@skillbus/operations/client";
import { isStorable } from "@skillbus/protocol";
import type { Context } from "hono";
import { z } from "zod";
import { Problem } from "../problem.ts";
import { bearerKey, checked, readBody } from "../request.ts";
import type { Admin, Endpoint } from "./endpoint.ts";

/** The largest body is a skill file. */
const BODY_BYTES = 256 * 1024;

const statuses: Record<Declined["code"], number> = {
  invalid: 400,
  not_found: 404,
  conflict: 409,
  gate_closed: 409,
  regression: 409,
  unavailable: 503,
};

const Actor = z
  .string()
  .max(100)
  .regex(/^\P{Cc}*$/u, "must hold no control character");
const utf8 = new TextDecoder("utf-8", { fatal: true });

export async function serveEndpoint(c: Context, endpoint: Endpoint, admin: Admin, adminKey: string): Promise<Response> {
  // Hashes have one length, so the time taken tells nothing about the key, not even how long it is.
  if (!timingSafeEqual(hash("sha256", bearerKey(c) ?? "", "buffer"), hash("sha256", adminKey, "buffer"))) {
    throw new Problem(401, "unauthorized", "This needs the admin key, as `Authorization: Bearer <key>`.");
  }
  const operator = percentDecode(c.req.header(OPERATOR_HEADER) ?? "").trim();
  const request = {
    actor: checked(Actor, operator, OPERATOR_HEADER) || "admin",
    path: endpoint.path && storable(checked(endpoint.path, c.req.param())),
    input:
      endpoint.input &&
      storable(checked(endpoint.input, endpoint.method === "GET" ? c.req.query() : await readJson(c))),
  };
  const answer = await endpoint.answer(admin, request).catch((error) => {
    throw error instanceof Declined ? new Problem(statuses[error.code], error.code, error.message) : error;
  });
  const response = answer instanceof Response ? answer : Response.json(answer);
  response.headers.set("Cache-Control", "no-store");
  return response;
}

async function readJson(c: Context): Promise<unknown> {
  const bytes = await readBody(c, BODY_BYTES);
  try {
    return bytes.length === 0 ? {} : JSON.parse(utf8.decode(bytes));
  } catch {
    throw new Problem(400, "invalid_request", "The body is not UTF-8 JSON.");
  }
}

/** Postgres would turn such a value down, with an error that names nothing. */
function storable(values: Record<string, unknown>): Record<string, unknown> {
  for (const [field, value] of Object.entries(values)) {
    if ([value].flat().every((item) => typeof item !== "string" || isStorable(item))) continue;
    throw new Problem(400, "invalid_request", `${field}: holds a NUL or half a character`, { field });
  }
  return values;
}
