import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { defineTool } from "../define/tool.ts";
import { bindTool } from "./bind.ts";
import { McpServers } from "./mcp.ts";

const server = fileURLToPath(new URL("../testing/mcp-server.mjs", import.meta.url));

function toolAt(command) {
  const mcp = new McpServers();
  onTestFinished(() => mcp.close());
  const settings = { command, args: [server], env: { TOKEN: `\${LOCKER_TOKEN}` }, tool: "find-locker" };
  const { call } = bindTool(
    defineTool({ name: "find_locker", mcp: settings }),
    false,
    { env: { LOCKER_TOKEN: "t0" }, mcp },
    [],
  );
  return (parcel) => call({ parcel }, { key: "k", signal: new AbortController().signal });
}

it("calls an MCP server with only the secrets named for it, and starts it again after a crash", async () => {
  vi.stubEnv("SKILLBUS_DOMAIN_KEY", "private");
  const find = toolAt(process.execPath);

  expect(await find("P1")).toEqual({ parcel: "P1", token: "t0" });
  await expect(find("lost")).rejects.toMatchObject({ code: "tool_rejected" });
  await expect(find("crash")).rejects.toThrow();
  expect(await find("P2")).toMatchObject({ parcel: "P2" });
});

it("knows that a server which did not start did nothing", async () => {
  const failure = await toolAt(`${server}.missing`)("P1").catch((error) => error);

  expect(failure.code).toBe("tool_unavailable");
  expect(failure.facts.mayHaveActed).toBeUndefined();
});
