import { setTimeout } from "node:timers/promises";
import type { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { httpClient, type Message, SkillbusError } from "@skillbus/client";
import { digestOf } from "@skillbus/protocol";
import type { Backend, Caller } from "./caller.ts";
import { createSkillServer } from "./server.ts";

const POLL_MS = 1000;
/** Under the 60 s after which MCP clients give up, so that the advice to repeat the call reaches the model. */
const CALL_MS = 45_000;

/** Serves until stdin ends. A gateway that is away, or a wrong key, fails the start. */
export async function serveMcpOverStdio({ url, key, ...caller }: Caller & { url: string; key: string }): Promise<void> {
  const client = httpClient({ url, key, timeoutMs: CALL_MS });
  let skills = await client.skills(caller.user?.id);
  const backend: Backend = {
    skills: async () => skills,
    send: (conversation, event, traceparent) => client.send(conversation, event as Message, { traceparent }),
    history: (conversation, after) => client.history(conversation, { after }),
    explain: (error) => (error instanceof SkillbusError ? error : { code: "internal_error", message: String(error) }),
  };

  let server: Server | undefined;
  serveStdio(() => {
    server = createSkillServer(backend, caller);
    return server;
  });

  async function poll(): Promise<void> {
    const before = digestOf(skills);
    skills = await client.skills(caller.user?.id);
    if (digestOf(skills) !== before) await server?.sendToolListChanged();
  }
  let open = true;
  for (const event of ["end", "close"]) process.stdin.once(event, () => (open = false));
  while (open) {
    await setTimeout(POLL_MS);
    // While the gateway is away the last list stands, and each call reports the outage itself.
    await poll().catch(() => {});
  }
  await client.close();
}
