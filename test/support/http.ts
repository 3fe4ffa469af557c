import { randomUUID } from "node:crypto";
import type { ChatEventInput, Reply } from "@skillbus/protocol";

/** Plain HTTP with no retries, so that a test sees just what the gateway said. */
export function httpCalls(url: string, appKey: string) {
  async function request(method: string, path: string, { body, key = appKey }: { body?: unknown; key?: string } = {}) {
    const response = await fetch(new URL(path, url), {
      method,
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      body: typeof body === "object" ? JSON.stringify(body) : (body as string | undefined),
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  /** Makes an id if the event has none, and throws unless the status is 200. */
  async function send(conversation: string, event: Partial<ChatEventInput>): Promise<Reply> {
    const path = `/v1/conversations/${encodeURIComponent(conversation)}/messages`;
    const { status, body } = await request("POST", path, { body: { id: randomUUID(), ...event } });
    if (status !== 200) throw new Error(`HTTP ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  return { request, send };
}
