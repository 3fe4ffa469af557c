import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { limits, type Params } from "@skillbus/protocol";
import type { Environment } from "@skillbus/runtime";
import type { z } from "zod";
import type { Context } from "../define/context.ts";
import { Mistake, type Path } from "../load/problem.ts";
import type { HttpSettings } from "../load/tool-schema.ts";
import { Failure } from "./failure.ts";
import { parseResult } from "./result.ts";
import { allWithSecrets } from "./secrets.ts";
import { asText, compileUrl, namesIn } from "./url.ts";

/** Answers that blame the worker's own set-up, where any other 4xx blames the user's values. */
const MISCONFIGURED = [401, 403, 405, 407, 415];

// A server that closes an idle socket just as it is reused leaves the call unknown, so we always close it first.
const POOLING = { keepAlive: true, timeout: 1000 };
const agents = { plain: new http.Agent(POOLING), secure: new https.Agent(POOLING) };

export function httpTool(settings: z.output<typeof HttpSettings>, env: Environment, at: Path) {
  const { method } = settings;
  const urlFor = compileUrl(settings.url, env, [...at, "url"]);
  const inUrl = namesIn(settings.url);
  const ownHeaders = allWithSecrets(settings.headers, env, [...at, "headers"]);
  for (const [name, value] of Object.entries(ownHeaders)) {
    try {
      http.validateHeaderName(name);
      http.validateHeaderValue(name, value);
    } catch {
      throw new Mistake([...at, "headers", name], "holds a character that HTTP does not allow in a header. Remove it.");
    }
  }

  return async (given: unknown, { key, traceparent, signal }: Context): Promise<unknown> => {
    const args = given as Params;
    const url = urlFor(args);
    const body = method === "GET" || method === "DELETE" ? undefined : JSON.stringify(args);
    for (const [name, value] of body === undefined ? Object.entries(args) : []) {
      if (!inUrl.includes(name)) url.searchParams.append(name, asText(value));
    }
    const headers = {
      accept: "application/json",
      ...(body !== undefined && { "content-type": "application/json" }),
      ...ownHeaders,
      "Idempotency-Key": key,
      traceparent,
    };
    const response = await send(url, { method, headers, signal }, body);
    const status = response.statusCode ?? 0;
    if (status >= 200 && status < 300) return readBody(response);
    response.destroy();
    throw failureFor(status, Number(response.headers["retry-after"]) * 1000 || 0);
  };
}

function send(url: URL, options: http.RequestOptions, body: string | undefined): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const secure = url.protocol === "https:";
    let connected = false;
    (secure ? https : http)
      .request(url, { ...options, agent: secure ? agents.secure : agents.plain }, resolve)
      .on("socket", (socket) => {
        connected = !socket.connecting && !socket.destroyed;
        if (!connected) socket.once(secure ? "secureConnect" : "connect", () => (connected = true));
      })
      .on("error", (error: NodeJS.ErrnoException) => {
        const facts = { transient: true, mayHaveActed: connected };
        reject(new Failure(connected ? "tool_error" : "tool_unavailable", error.code ?? "connection failed", facts));
      })
      .end(body);
  });
}

function failureFor(status: number, retryAfterMs: number): Failure {
  const message = `HTTP ${status}`;
  if (status === 429 || status === 503)
    return new Failure("tool_unavailable", message, { transient: true, retryAfterMs });
  if (status >= 400 && status < 500 && status !== 408)
    return new Failure("tool_rejected", message, { fault: MISCONFIGURED.includes(status) });
  // A redirect is not followed, since it could lead to any host. It is also how some services say "created".
  return new Failure("tool_error", message, { mayHaveActed: true, transient: status >= 400 });
}

async function readBody(response: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > limits.resultBytes)
      throw new Failure("result_too_large", `the response is over ${limits.resultBytes} bytes`, { mayHaveActed: true });
    chunks.push(chunk);
  }
  return parseResult(new TextDecoder().decode(Buffer.concat(chunks)));
}
