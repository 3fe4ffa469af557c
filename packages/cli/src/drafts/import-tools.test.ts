import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { startDeployment } from "../../../../test/support/deployment.ts";
import { scratchFolder } from "../../../../test/support/folders.ts";
import { startOutside } from "../../../../test/support/outside.ts";
import { importTools } from "./import-tools.ts";

const bookRoom = {
  name: "bookRoom",
  description: "Book a meeting room.",
  parameters: {
    type: "object",
    properties: { roomId: { type: "string" }, userId: { type: "string" }, note: { type: ["string", "null"] } },
    required: ["roomId", "userId", "note"],
    additionalProperties: false,
  },
};

async function importText(text, { name = "functions.json", out = scratchFolder() } = {}) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, text);
  const { drafts } = await importTools([file], { domain: "office", out });
  return drafts.map((draft) => ({ ...draft, text: readFileSync(draft.file, "utf8") }));
}

describe("a file of functions", () => {
  it("gives the same draft in each shape that people keep them in", async () => {
    const wrapped = { type: "function", function: bookRoom };
    const drafts = await Promise.all([
      importText(JSON.stringify([{ type: "Function", ...bookRoom }])),
      importText(`// exported\n${JSON.stringify(bookRoom, null, "\t").replace(/\n}$/, ",\n}")}`),
      importText(JSON.stringify([{ ...bookRoom, parameters: undefined, input_schema: bookRoom.parameters }])),
      importText(JSON.stringify({ model: "any", tools: [{ type: "web_search" }, wrapped] })),
      importText(`\ufeff${JSON.stringify({ functions: [bookRoom] }, null, 2).replaceAll("\n", "\r\n")}`),
      importText(`\ufeff\r\n${JSON.stringify(wrapped)}\r\n\r\n`, { name: "functions.JSONL" }),
    ]);
    expect(drafts.flat()).toHaveLength(6);
    expect(new Set(drafts.flat().map(({ text }) => text)).size).toBe(1);
  });

  it("asks before every call, takes the user from the caller, and makes a nullable field optional", async () => {
    const [{ text, problems }] = await importText(JSON.stringify([bookRoom]));
    expect(problems).toEqual([]);
    expect(parse(text).skill).toMatchObject({
      name: "book_room",
      effect: "irreversible",
      parameters: { required: ["room_id"] },
      steps: [{ args: { roomId: "$room_id", userId: "$user.id", note: "$note" } }],
    });
  });

  it("gives a draft that loads, in a file of its own inside the folder, for any names", () => {
    const name = fc.oneof(
      fc.string({ minLength: 1, maxLength: 80 }),
      fc.constantFrom("../up", "处理", "handle_it", "getX", "get_x", "user", "result", "constructor", "$x", "9"),
    );
    const tool = fc.record({ name, description: fc.string(), fields: fc.array(name, { maxLength: 4 }) });
    return fc.assert(
      fc.asyncProperty(fc.array(tool, { minLength: 1, maxLength: 4 }), async (tools) => {
        const out = scratchFolder();
        const functions = tools.map(({ fields, ...rest }) => ({
          ...rest,
          parameters: { properties: Object.fromEntries(fields.map((field) => [field, { type: "string" }])) },
        }));
        const drafts = await importText(JSON.stringify(functions), { out });
        expect(drafts.flatMap(({ problems }) => problems)).toEqual([]);
        expect(readdirSync(out)).toHaveLength(tools.length);
      }),
      { seed: 7, numRuns: 40 },
    );
  });

  it("keeps a draft that is already there", async () => {
    const out = scratchFolder();
    writeFileSync(join(out, "book_room.yaml"), "edited");
    expect(await importText(JSON.stringify([bookRoom]), { out })).toMatchObject([{ written: false, text: "edited" }]);
  });

  it.each([
    ['[\n{"name": "a_b"}\n{"name": "c_d"}]', "functions.json", /line 3/],
    ['{"name": "a_b"}\n{"name": ', "functions.jsonl", /line 2/],
    ['[{"name": "a_b"}, {"description": "x"}]', "functions.json", /function 2: name/],
    ["", "functions.json", /no tool or function/],
    [Buffer.from("\ufeff[]", "utf16le"), "functions.json", /utf-8/i],
  ])("names what is wrong with %j, and writes nothing", async (text, name, cause) => {
    const out = scratchFolder();
    await expect(importText(text, { name, out })).rejects.toThrow(cause);
    expect(readdirSync(out)).toEqual([]);
  });
});

it("drafts from an MCP server on stdio, and passes its variables by name", async () => {
  const script = `
    import { McpServer } from "@modelcontextprotocol/server";
    import { serveStdio } from "@modelcontextprotocol/server/stdio";
    serveStdio(() => {
      const server = new McpServer({ name: "office", version: "1.0.0" });
      server.registerTool("open_" + process.env.OFFICE_DOOR, {}, () => ({ content: [] }));
      return server;
    });`;
  vi.stubEnv("OFFICE_DOOR", "porch");
  onTestFinished(vi.unstubAllEnvs);
  const command = [process.execPath, "--input-type=module", "--eval", script];
  const options = { domain: "office", out: scratchFolder(), stdio: true, passEnv: ["OFFICE_DOOR"] };
  const { drafts } = await importTools(command, options);

  expect(drafts).toMatchObject([{ skill: "open_porch", problems: [] }]);
  expect(parse(readFileSync(drafts[0].file, "utf8")).tools.open_porch.mcp.env.OFFICE_DOOR).toMatch(
    /^\$\{OFFICE_DOOR\}$/,
  );
});

it("drafts skills that run unedited, from an MCP server and from functions, and holds no secret", async () => {
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "office", version: "1.0.0" });
    const inputSchema = z.object({ deskId: z.string() });
    const answer = ({ deskId }) => ({ content: [{ type: "text", text: JSON.stringify({ desk: deskId }) }] });
    server.registerTool("find-desk", { inputSchema, annotations: { readOnlyHint: true } }, answer);
    server.registerTool("hold-desk", { inputSchema, annotations: { destructiveHint: false } }, answer);
    server.registerTool("scrap-desk", { inputSchema }, answer);
    return server;
  });
  const guarded = (request) =>
    request.headers.get("authorization") === "Bearer sesame"
      ? handler.fetch(request)
      : new Response("", { status: 401 });
  const server = serve({ fetch: guarded, port: 0, hostname: "127.0.0.1" });
  await once(server, "listening");
  const outside = await startOutside();
  onTestFinished(() => {
    server.close();
    outside.stop();
    vi.unstubAllEnvs();
  });

  const out = scratchFolder();
  vi.stubEnv("OFFICE_TOKEN", "sesame");
  const url = `http://127.0.0.1:${server.address().port}/mcp`;
  const { drafts } = await importTools([url], { domain: "office", out, tokenEnv: "OFFICE_TOKEN" });
  await importText(JSON.stringify([bookRoom]), { out });
  expect(drafts.map(({ effect }) => effect)).toEqual(["read", "write", "irreversible"]);
  expect(readFileSync(drafts[0].file, "utf8")).not.toContain("sesame");

  const deployment = await startDeployment({ builtIn: [], skills: out, env: { OFFICE_URL: outside.url } });
  onTestFinished(deployment.stop);
  const invoke = (skill, params) =>
    deployment.send("a", { user: { id: "ann" }, invoke: { skill, params, confirmed: true } });
  expect((await invoke("find_desk", { desk_id: "D4" })).actions).toMatchObject([{ result: { desk: "D4" } }]);
  expect((await invoke("book_room", { room_id: "R2" })).status).toBe("done");
  expect(outside.calls).toMatchObject([{ path: "/bookRoom", body: { roomId: "R2", userId: "ann" } }]);
});
