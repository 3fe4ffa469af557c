import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { eventually } from "../../../../test/support/eventually.ts";
import { startLedger } from "../testing/ledger.ts";

const CURRENT = "2026-07-28";
const PREVIOUS = "2025-11-25";
const source = fileURLToPath(new URL("../../../../packages/cli/src/main.ts", import.meta.url));
const program = process.env.SKILLBUS_TEST_PROGRAM ? [process.env.SKILLBUS_TEST_PROGRAM] : ["--import", "tsx", source];

let ledger;
const clients = [];
beforeAll(async () => {
  ledger = await startLedger();
});
afterAll(async () => {
  await Promise.all(clients.map((client) => client.close()));
  await ledger?.stop();
});

const overHttp = (headers = { "Skillbus-User": "ann" }, key = ledger.appKey) =>
  new StreamableHTTPClientTransport(new URL("/mcp", ledger.url), {
    requestInit: { headers: { authorization: `Bearer ${key}`, ...headers } },
  });

const overStdio = () =>
  new StdioClientTransport({
    command: process.execPath,
    args: [...program, "mcp", "--user", "ann"],
    env: { SKILLBUS_URL: ledger.url, SKILLBUS_APP_KEY: ledger.appKey },
  });

async function connect(transport, revision = CURRENT, { canAsk = true } = {}) {
  const person = { questions: [], answer: () => ({ action: "accept", content: { confirm: true } }) };
  const changes = [];
  const client = new Client(
    { name: "test", version: "1.0.0" },
    {
      capabilities: canAsk ? { elicitation: { form: {} } } : {},
      versionNegotiation: { mode: revision === CURRENT ? { pin: CURRENT } : "legacy" },
      listChanged: {
        tools: { debounceMs: 0, onChanged: (_error, tools) => changes.push(tools?.map(({ name }) => name)) },
      },
    },
  );
  if (canAsk) {
    client.setRequestHandler("elicitation/create", ({ params }) => {
      person.questions.push(params.message);
      return person.answer(params.message);
    });
  }
  clients.push(client);
  await client.connect(transport);
  return {
    client,
    person,
    changes,
    names: async () => (await client.listTools()).tools.map(({ name }) => name),
    call: (name, args) => client.callTool({ name, arguments: { idempotency_key: randomUUID(), ...args } }),
  };
}

const setStage = (name, stage) =>
  ledger.request("PUT", `/v1/admin/skills/${name}/stage`, { key: ledger.adminKey, body: { stage, force: true } });

describe.each([
  ["HTTP", CURRENT, overHttp],
  ["HTTP", PREVIOUS, overHttp],
  ["stdio", CURRENT, overStdio],
  ["stdio", PREVIOUS, overStdio],
])("over %s, on revision %s", (channel, revision, transport) => {
  // There each request stands alone, so the server can neither ask nor announce anything.
  const isOneWay = channel === "HTTP" && revision === PREVIOUS;
  const own = (mark) => `${mark} ${channel} ${revision}`;
  let agent;
  beforeAll(async () => {
    agent = await connect(transport(), revision);
  });

  it("lists what this user may use, with plain schemas and hints", async () => {
    const tools = Object.fromEntries((await agent.client.listTools()).tools.map((tool) => [tool.name, tool]));
    expect(agent.client.getNegotiatedProtocolVersion()).toBe(revision);
    expect(tools).not.toHaveProperty("seal_book");
    expect(tools.count_entries.annotations).toMatchObject({ readOnlyHint: true, destructiveHint: false });
    expect(tools.burn_page.annotations).toMatchObject({ readOnlyHint: false, destructiveHint: true });
    expect(tools.add_entry.inputSchema.required).toEqual(["mark", "idempotency_key"]);
    expect(tools.add_entry.inputSchema.properties.mark).toEqual({
      type: "string",
      maxLength: 100,
      description: "mark",
    });
  });

  it("acts once for each key, as the connection's user", async () => {
    const args = { mark: own("once"), idempotency_key: own("key") };
    const [first, second] = await Promise.all([agent.call("add_entry", args), agent.call("add_entry", args)]);
    const other = await agent.call("add_entry", { ...args, mark: "other" });

    expect(first.structuredContent).toMatchObject({ status: "done", result: { mark: args.mark } });
    expect(second).toEqual(first);
    expect(other).toMatchObject({ isError: true, structuredContent: { error: { code: "id_reused" } } });
    expect(ledger.effectsOf(args.mark)).toEqual([{ name: "add_entry", mark: args.mark, user: "ann" }]);
  });

  if (isOneWay) {
    it("runs nothing irreversible, since it cannot ask the user", async () => {
      expect(await agent.call("burn_page", { mark: own("page") })).toMatchObject({ isError: true });
      expect(ledger.effectsOf(own("page"))).toEqual([]);
    });
    return;
  }

  it("asks the user before an irreversible call, once, and keeps parallel answers apart", async () => {
    const [agreed, declined] = [own("agreed"), own("declined")];
    agent.person.answer = (question) =>
      question.includes(agreed) ? { action: "accept", content: { confirm: true } } : { action: "decline" };
    const args = { mark: agreed, idempotency_key: agreed };
    const results = await Promise.all([agent.call("burn_page", args), agent.call("burn_page", { mark: declined })]);

    expect(results.map(({ isError }) => isError)).toEqual([false, true]);
    expect(await agent.call("burn_page", args)).toEqual(results[0]);
    expect(agent.person.questions).toHaveLength(2);
    expect([ledger.effectsOf(agreed).length, ledger.effectsOf(declined).length]).toEqual([1, 0]);
  });

  it("announces a skill that is switched off, and does not run it", async () => {
    await setStage("add_entry", "off");
    await eventually(() => expect(agent.changes.at(-1) ?? ["add_entry"]).not.toContain("add_entry"));
    expect(await agent.call("add_entry", { mark: "off" })).toMatchObject({ isError: true });
    await setStage("add_entry", "live");
    await eventually(() => expect(agent.changes.at(-1)).toContain("add_entry"));
    await eventually(async () => expect((await agent.call("add_entry", { mark: "on" })).isError).toBe(false));
    expect(ledger.effectsOf("off")).toEqual([]);
  });
});

describe("a call", () => {
  it("can neither confirm itself nor choose its user through an argument", async () => {
    const { call } = await connect(overHttp(), CURRENT, { canAsk: false });
    for (const extra of [{}, { confirmed: true }, { confirm: true }, { inputResponses: { confirm: true } }]) {
      expect((await call("burn_page", { mark: "forged", ...extra })).isError).toBe(true);
    }
    await call("add_entry", { mark: "borrowed", user: { id: "bob" } });
    expect(ledger.effectsOf("forged")).toEqual([]);
    expect(ledger.effectsOf("borrowed").filter(({ user }) => user !== "ann")).toEqual([]);
  });

  it("takes a form sent back unticked as a no", async () => {
    const { call, person } = await connect(overHttp());
    person.answer = () => ({ action: "accept", content: { confirm: false } });
    expect((await call("burn_page", { mark: "unticked" })).isError).toBe(true);
    expect(ledger.effectsOf("unticked")).toEqual([]);
  });

  it("does nothing without a key, with a bad value, or without the scope", async () => {
    const { call } = await connect(overHttp());
    const results = await Promise.all([
      call("add_entry", { mark: "refused", idempotency_key: undefined }),
      call("add_entry", { mark: "x".repeat(101) }),
      call("seal_book", { mark: "refused" }),
    ]);
    expect(results.map(({ isError }) => isError)).toEqual([true, true, true]);
    expect(results[0].content[0].text).toContain("idempotency_key");
    expect(ledger.effectsOf("refused")).toEqual([]);
  });

  it("keeps two users' equal keys apart, even in one conversation", async () => {
    for (const user of ["张三", "bob"]) {
      const headers = { "Skillbus-User": encodeURIComponent(user), "Skillbus-Conversation": "room" };
      await (await connect(overHttp(headers))).call("add_entry", { mark: "equal", idempotency_key: "1" });
    }
    expect(ledger.effectsOf("equal").map(({ user }) => user)).toEqual(["张三", "bob"]);
  });

  it("reports the end of an approval to a repeat of the call, however much came between", async () => {
    const { call } = await connect(overHttp());
    const args = { mark: "loan", idempotency_key: "loan" };
    const { status, conversation } = (await call("lend_book", args)).structuredContent;
    expect(status).toBe("pending");
    await ledger.storeNotices(conversation, Array(1001).fill("meanwhile"));
    const key = ledger.adminKey;
    const { cases } = (await ledger.request("GET", "/v1/admin/cases", { key })).body;
    await ledger.request("POST", `/v1/admin/cases/${cases[0].id}/approve`, { key, body: {} });

    await eventually(async () => expect((await call("lend_book", args)).structuredContent.status).toBe("done"));
    expect(ledger.effectsOf("loan")).toHaveLength(1);
  });
});

describe("a connection", () => {
  it("gives a guest only what serves guests, and a keeper more", async () => {
    expect(await (await connect(overHttp({}))).names()).toEqual(["count_entries"]);
    const keeper = await connect(overHttp({ "Skillbus-User": "kim", "Skillbus-Scopes": "keeper" }));
    expect(await keeper.names()).toContain("seal_book");
  });

  it("cannot claim what its app may not vouch for", async () => {
    const { key } = await ledger.platform.addApp("plain");
    const headers = { authorization: `Bearer ${key}`, "Skillbus-User": "kim", "Skillbus-Scopes": "keeper" };
    await eventually(async () =>
      expect((await fetch(`${ledger.url}/mcp`, { method: "POST", headers })).status).toBe(403),
    );
  });

  it("loses a tool when its breaker opens", async () => {
    const { call, changes } = await connect(overHttp());
    expect((await call("copy_page", { mark: "crash" })).isError).toBe(true);
    await eventually(() => expect(changes).toContainEqual(expect.not.arrayContaining(["copy_page"])));
  });
});
