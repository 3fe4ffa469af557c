import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { jetstreamManager } from "@nats-io/jetstream";
import { streams } from "@skillbus/protocol";
import { connectBus } from "@skillbus/runtime";
import { revokeApp } from "@skillbus/store";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { httpCalls } from "../../../test/support/http.ts";
import { startGateway } from "./index.ts";
import { entry, startLedger } from "./testing/ledger.ts";

let ledger;
beforeAll(async () => {
  ledger = await startLedger();
});
afterAll(() => ledger?.stop());

const messages = (conversation) => `/v1/conversations/${encodeURIComponent(conversation)}/messages`;
const replies = (conversation, query = "") => `/v1/conversations/${conversation}/replies${query}`;
const post = (conversation, body, key?) => ledger.request("POST", messages(conversation), { body, key });
const eventually = (check) => vi.waitFor(check, { timeout: 90_000 });

async function addApp(name, rights?) {
  const { key } = await ledger.platform.addApp(name, rights);
  await eventually(async () => expect((await post("hello", { id: "0", text: "hi" }, key)).status).toBe(200));
  return key;
}

async function anotherGateway(env = {}) {
  const gateway = await startGateway(await ledger.platform.openRuntime("gateway", { PORT: "0", ...env }));
  return { ...gateway, ...httpCalls(gateway.url, ledger.appKey) };
}

async function openStream(conversation, { headers = {}, url = ledger.url, key = ledger.appKey } = {}) {
  const leaving = new AbortController();
  const response = await fetch(url + replies(conversation), {
    headers: { authorization: `Bearer ${key}`, accept: "text/event-stream", ...headers },
    signal: leaving.signal,
  });
  let text = "";
  const ended = (async () => {
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) text += chunk;
  })().catch(() => {});
  const ids = () => [...text.matchAll(/^id: (\d+)$/gm)].map(([, id]) => Number(id));
  return { status: response.status, ids, ended, leave: () => leaving.abort() };
}

describe("posting a message", () => {
  it("acts once and gives every copy the first reply, whatever the key order", async () => {
    const event = { id: "m1", ...entry("once") };
    const copies = await Promise.all([post("a", event), post("a", event), post("a", { ...entry("once"), id: "m1" })]);
    copies.push(await post("a", event));

    expect(copies[0].body).toMatchObject({ status: "done", inReplyTo: "m1", conversation: "a", sequence: 1 });
    for (const { body } of copies) expect(body).toEqual(copies[0].body);
    expect(ledger.effectsOf("once")).toHaveLength(1);
  });

  it("gives 422 to a reused id, while the first use is still running and gets its own reply", async () => {
    const gate = ledger.hold("first");
    const first = post("b", { id: "m1", ...entry("first") });
    await gate.reached;
    const second = await post("b", { id: "m1", ...entry("second") });
    gate.open();

    expect(second).toMatchObject({ status: 422, body: { code: "id_reused" } });
    expect((await first).body.text).toBe("Noted first.");
    expect(ledger.effectsOf("second")).toEqual([]);
  });

  it.each([
    [{ text: "hi" }, "id"],
    [{ id: " ", text: "hi" }, "id"],
    [{ id: "1", text: "a\0b" }, "text"],
    [{ id: "1", text: "hi", timeZone: "UTC" }, "timeZone"],
    [{ id: "1", text: "hi", user: { id: 7 } }, "user.id"],
  ])("names the field at fault in %j", async (event, field) => {
    const { status, headers, body } = await post("c", event);
    expect([status, headers.get("content-type"), body.field]).toEqual([400, "application/problem+json", field]);
  });

  it.each(["a.b", "a b", "*", ">", "a\r\nPUB x", "x".repeat(201)])("refuses the conversation id %j", async (id) => {
    expect(await post(id, { id: "1", text: "hi" })).toMatchObject({ status: 400, body: { field: "conversation" } });
  });

  it.each(["会话一", "team/7?x=1#y", "100%", "😀"])("keeps the conversation id %j as it is", async (id) => {
    expect((await ledger.send(id, entry("named"))).conversation).toBe(id);
    expect((await ledger.request("GET", replies(encodeURIComponent(id)))).body.replies).toHaveLength(1);
  });

  it("refuses an endless body while it is still being sent", async () => {
    const headers = { authorization: `Bearer ${ledger.appKey}` };
    const request = httpRequest(ledger.url + messages("d"), { method: "POST", headers }).on("error", () => {});
    request.write(Buffer.alloc(70_000, " "));
    const [response] = await once(request, "response");
    request.destroy();
    expect(response.statusCode).toBe(413);
  });

  it("continues the app's trace", async () => {
    const traceId = "4bf92f3577b34da6a3ce929d0e0e4736";
    const response = await fetch(ledger.url + messages("e"), {
      method: "POST",
      headers: { authorization: `bearer ${ledger.appKey}`, traceparent: `00-${traceId}-00f067aa0ba902b7-01` },
      body: `\ufeff${JSON.stringify({ id: "1", ...entry("traced") })}`,
    });
    expect((await response.json()).traceId).toBe(traceId);
  });

  it("answers 429 with Retry-After past the app's rate", async () => {
    const key = await addApp("hasty", { rate: 2 });
    const answers = await Promise.all([1, 2, 3, 4].map((id) => post("f", { id: `${id}`, text: "hi" }, key)));
    const refused = answers.find(({ status }) => status === 429);
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  });

  it("says to send the same id again at its deadline, and that gets the one reply", async () => {
    const impatient = await anotherGateway({ SKILLBUS_REPLY_TIMEOUT_MS: "1" });
    const gate = ledger.hold("slow");
    const event = { id: "m1", ...entry("slow") };
    const late = await impatient.request("POST", messages("g"), { body: event });
    gate.open();
    await impatient.stop();

    expect(late).toMatchObject({ status: 504, body: { detail: expect.stringContaining("same id") } });
    expect((await post("g", event)).body.status).toBe("done");
    expect(ledger.effectsOf("slow")).toHaveLength(1);
  });

  it("answers 503 while the stream takes nothing, and takes the same id afterwards", async () => {
    const admin = await connectBus({ NATS_URL: ledger.platform.adminNatsUrl }, "test");
    const manager = await jetstreamManager(admin.nats);
    const { max_msg_size } = (await manager.streams.info(streams.chat)).config;
    const event = { id: "m1", ...entry("turned away") };
    await manager.streams.update(streams.chat, { max_msg_size: 1 });
    const refused = await post("full", event);
    await manager.streams.update(streams.chat, { max_msg_size });
    await admin.close();

    expect(refused).toMatchObject({ status: 503, body: { code: "unavailable" } });
    expect((await post("full", event)).body.status).toBe("done");
    expect(ledger.effectsOf("turned away")).toHaveLength(1);
  });

  it("turns requests away at its bound, and answers those that wait before it stops", async () => {
    const small = await anotherGateway({ SKILLBUS_MAX_WAITING: "1", SKILLBUS_MAX_STREAMS: "1" });
    const gate = ledger.hold("draining");
    const stream = await openStream("h", small);
    const waiting = small.send("h", entry("draining"));
    await gate.reached;

    const extra = await small.request("POST", messages("h2"), { body: { id: "1", ...entry("extra") } });
    expect([extra.status, (await openStream("h2", small)).status]).toEqual([503, 503]);
    const stopped = small.stop();
    gate.open();

    expect((await waiting).status).toBe("done");
    await Promise.all([stopped, stream.ended]);
    expect(ledger.effectsOf("extra")).toEqual([]);
  });
});

describe("an app's key", () => {
  it("is needed for every app endpoint, and the admin key is not one", async () => {
    for (const key of ["", "sb_wrong", ledger.adminKey]) {
      for (const path of ["/v1/skills", replies("a"), "/mcp"]) {
        expect((await ledger.request("GET", path, { key })).status).toBe(401);
      }
      expect((await post("a", { id: "1", text: "hi" }, key)).status).toBe(401);
    }
  });

  it("reaches neither another app's conversation, nor the admin API, nor a scope it was not given", async () => {
    const key = await addApp("other");
    await ledger.send("shared", { id: "m1", ...entry("private") });

    expect((await ledger.request("GET", replies("shared"), { key })).body.replies).toEqual([]);
    expect((await post("shared", { id: "m1", ...entry("own") }, key)).body.text).toBe("Noted own.");
    expect((await ledger.request("GET", "/v1/admin/skills", { key })).status).toBeOneOf([401, 403]);
    const keeper = { id: "m2", ...entry("sealed", "seal_book"), user: { id: "ann", scopes: ["keeper"] } };
    expect(await post("shared", keeper, key)).toMatchObject({ status: 403, body: { field: "user.scopes" } });
  });

  it("loses its open streams when it is revoked", async () => {
    const key = await addApp("brief");
    const stream = await openStream("hello", { key });
    await revokeApp(ledger.platform.owner.sql, "brief");
    await stream.ended;
    expect((await ledger.request("GET", replies("hello"), { key })).status).toBe(401);
  });
});

describe("reading replies", () => {
  it("gives each reply once across pages, and ends a page at its size", async () => {
    await ledger.storeNotices("paged", ["a", "x".repeat(500_000), "x".repeat(500_000), "d", "e", "f"]);
    const pages = [];
    for (let hasMore = true; hasMore; ) {
      const { body } = await ledger.request("GET", replies("paged", `?limit=3&after=${pages.flat().at(-1) ?? 0}`));
      pages.push(body.replies.map(({ sequence }) => sequence));
      hasMore = body.hasMore;
    }
    expect(pages).toEqual([[1, 2], [3, 4, 5], [6]]);
  });

  it.each(["after=-1", "after=1.5", "after=", "limit=0", "limit=1001"])("refuses %s by name", async (query) => {
    const { status, body } = await ledger.request("GET", replies("paged", `?${query}`));
    expect([status, body.field]).toEqual([400, query.split("=")[0]]);
  });

  it("streams from Last-Event-ID with no gap, though the bus never carried some replies", async () => {
    await ledger.storeNotices("live", Array(250).fill("old"));
    const stream = await openStream("live", { headers: { "last-event-id": "20" } });
    await eventually(() => expect(stream.ids().at(-1)).toBe(250));
    await ledger.storeNotices("live", ["lost, before one that is heard"]);
    await ledger.send("live", entry("heard"));
    await ledger.storeNotices("live", ["lost, and last"]);

    await eventually(() => expect(stream.ids().at(-1)).toBe(253));
    stream.leave();
    expect(stream.ids()).toEqual(Array.from({ length: 233 }, (_, index) => index + 21));
  });
});

describe("the rest of the API", () => {
  it("lists the skills, without their triggers", async () => {
    const { body } = await ledger.request("GET", "/v1/skills");
    const listed = body.skills.find(({ name }) => name === "add_entry");
    expect(listed).toMatchObject({ version: "1.0.0", domain: "ledger", parameters: { required: ["mark"] } });
    expect(listed).not.toHaveProperty("triggers");
  });

  it("answers probes and describes itself without a key", async () => {
    for (const path of ["/healthz", "/readyz", "/openapi.json"]) {
      expect((await ledger.request("GET", path, { key: "" })).status).toBe(200);
    }
  });

  it("tells a wrong path from a wrong method", async () => {
    expect(await ledger.request("GET", "/v1/nothing")).toMatchObject({ status: 404, body: { code: "not_found" } });
    const { status, headers } = await ledger.request("GET", messages("a"));
    expect([status, headers.get("allow")]).toEqual([405, "POST"]);
  });

  it("names the setting when its port is taken", async () => {
    await expect(anotherGateway({ PORT: new URL(ledger.url).port })).rejects.toThrow(/^PORT: .*another program/);
  });
});
