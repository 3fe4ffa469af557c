import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  Server,
  TRACEPARENT_META_KEY,
} from "@modelcontextprotocol/server";
import { missingRight } from "@skillbus/protocol";
import manifest from "../../../../package.json" with { type: "json" };
import { callSkill } from "./call.ts";
import type { Backend, Caller } from "./caller.ts";
import { toTool } from "./tools.ts";

/** As long as a breaker or a stage takes to reach every replica. */
const LIST_TTL_MS = 1000;

const instructions =
  "Each tool acts for the one user of this connection. Use only values that the user gave or that a tool " +
  "returned. Times are ISO 8601 with an offset. Report an action as done only when its status is `done`.";

/** The SDK's lower-level server, because the tools change with the catalog and the workers validate the arguments. */
export function createSkillServer(backend: Backend, caller: Caller): Server {
  const server = new Server(
    { name: "skillbus", version: manifest.version },
    {
      instructions,
      capabilities: { tools: { listChanged: true } },
      cacheHints: { "tools/list": { ttlMs: LIST_TTL_MS, cacheScope: "private" } },
    },
  );

  server.setRequestHandler("tools/list", async () => {
    const skills = await backend.skills();
    return { tools: skills.filter((skill) => !missingRight(skill, caller.user)).map(toTool) };
  });

  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const traceparent = mcpReq._meta?.[TRACEPARENT_META_KEY];
    // The current revision declares capabilities with each request, and the previous one at the start.
    const envelope: { [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities } = mcpReq.envelope ?? {};
    const { elicitation } = envelope[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities() ?? {};
    return callSkill(backend, caller, {
      skill: (await backend.skills()).find(({ name }) => name === params.name),
      args: params.arguments ?? {},
      traceparent: typeof traceparent === "string" && /^[\w-]+$/.test(traceparent) ? traceparent : undefined,
      canAsk: elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined),
      answers: mcpReq.inputResponses,
    });
  });
  return server;
}
