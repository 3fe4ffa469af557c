import { ProblemDetails, Reply, ReplyPage, SkillList } from "@skillbus/protocol";
import { createParser } from "eventsource-parser";
import type { z } from "zod";
import { createClient, type Transport } from "./create-client.ts";
import { asSkillbusError, fromProblem, SkillbusError } from "./error.ts";
import { readJson } from "./read-json.ts";
import { openScope } from "./scope.ts";
import type { ClientOptions, HttpClient } from "./types.ts";

/** Past the gateway's own deadline of 30 s, so that its answer is heard first. */
const ATTEMPT_MS = 35_000;
const READ_MS = 15_000;
/** The gateway writes to a stream every few seconds, so this much silence is a dead connection. */
const SILENCE_MS = 15_000;

export interface HttpClientOptions extends ClientOptions {
  /** The gateway, such as `http://127.0.0.1:8080`. It may have a path. */
  url: string;
  /** The app's key. */
  key: string;
}

export function httpClient({ url, key, ...options }: HttpClientOptions): HttpClient {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) throw new TypeError("url must look like http://host:8080");
  if (!/^[!-~]+$/.test(key ?? "")) throw new TypeError("key must be an app's key, such as sb_…");
  const base = url.replace(/\/$/, "");
  const pathOf = (conversation: string) => `/v1/conversations/${encodeURIComponent(conversation)}`;

  async function request(path: string, init: RequestInit): Promise<Response> {
    const response = await fetch(base + path, {
      ...init,
      headers: { ...init.headers, authorization: `Bearer ${key}` },
    });
    if (response.ok) return response;
    const problem = readJson(ProblemDetails, await response.text());
    if (problem) throw fromProblem(problem);
    // A proxy on the way answered.
    const retryable = response.status >= 500 || response.status === 408 || response.status === 429;
    throw retryable ? new Error(`HTTP ${response.status}`) : notSkillbus(`HTTP ${response.status}`);
  }

  async function read<Schema extends z.ZodType>(schema: Schema, path: string, init?: RequestInit) {
    const response = await request(path, init ?? { signal: AbortSignal.timeout(READ_MS) });
    return parse(schema, await response.text());
  }

  const transport: Transport = {
    attemptMs: ATTEMPT_MS,
    deliver: ({ conversation, body, headers }, signal) =>
      read(Reply, `${pathOf(conversation)}/messages`, {
        method: "POST",
        headers: { ...headers, "content-type": "application/json" },
        body,
        signal,
      }),
    readPage: (conversation, { after, limit }) =>
      read(ReplyPage, `${pathOf(conversation)}/replies?after=${after}&limit=${limit}`),

    async *follow(conversation, after, signal) {
      const connection = openScope(signal);
      const arrived: string[] = [];
      const parser = createParser({ onEvent: ({ data }) => arrived.push(data) });
      try {
        connection.expireIn(SILENCE_MS);
        const { body } = await request(`${pathOf(conversation)}/replies?after=${after}`, {
          headers: { accept: "text/event-stream" },
          signal: connection.signal,
        });
        for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
          connection.expireIn(SILENCE_MS);
          parser.feed(text);
          for (const data of arrived.splice(0)) yield parse(Reply, data);
        }
      } finally {
        connection.end();
      }
    },
    close: async () => {},
  };

  return {
    ...createClient(transport, options),
    skills: (userId) =>
      read(SkillList, userId ? `/v1/skills?user=${encodeURIComponent(userId)}` : "/v1/skills").then(
        ({ skills }) => skills,
        (error) => Promise.reject(asSkillbusError(error)),
      ),
  };
}

function parse<Schema extends z.ZodType>(schema: Schema, text: string): z.infer<Schema> {
  const value = readJson(schema, text);
  if (value === undefined) throw notSkillbus("a body of another shape");
  return value;
}

function notSkillbus(answer: string): SkillbusError {
  const message = `The server answered with ${answer}. Is the URL that of a skillbus gateway?`;
  return new SkillbusError({ code: "unexpected_response", message });
}
