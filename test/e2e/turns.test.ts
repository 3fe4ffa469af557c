import { limits } from "@skillbus/protocol";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startDeployment } from "../support/deployment.ts";
import { until } from "../support/eventually.ts";
import { entriesOf, invoke, JOURNAL } from "../support/journal-calls.ts";
import { connectApp } from "../support/nats-app.ts";
import { startOutside } from "../support/outside.ts";

let system;
let app;
let outside;

beforeAll(async () => {
  outside = await startOutside();
  system = await startDeployment({ skills: JOURNAL, env: { JOURNAL_URL: outside.url } });
  app = await connectApp(system.natsUrl);
});

afterAll(async () => {
  await app?.close();
  await system?.stop();
  outside?.stop();
});

/** Makes the outside service wait until the returned function is called. */
function holdOutside() {
  let release;
  const held = new Promise((resolve) => {
    release = () => resolve(200);
  });
  outside.script = () => held;
  return release;
}

const post = (conversation, body, key) =>
  system.request("POST", `/v1/conversations/${conversation}/messages`, { body, key });

describe("an event", () => {
  it("creates, lists and moves one task from plain words", async () => {
    const say = (text) =>
      system.send("story", { text, user: { id: "sam" }, timezone: "Asia/Shanghai", sentAt: "2031-03-04T22:30:00Z" });
    const task = ({ actions }) => actions[0].result.task;
    const created = task(await say("明天早上八点提醒我开会"));
    expect(created.title).toBe("开会");
    expect(Date.parse(created.schedule_time)).toBe(Date.parse("2031-03-06T08:00+08:00"));
    expect((await say("what are my tasks?")).actions[0].result.tasks).toHaveLength(1);
    const moved = task(await say("move it to 9:30"));
    expect(moved.task_id).toBe(created.task_id);
    expect(Date.parse(moved.schedule_time)).toBe(Date.parse("2031-03-06T09:30+08:00"));
  });

  it("acts once and gets its first reply, however often and late it comes", async () => {
    const event = { id: "e1", ...invoke("add_entry", { mark: "once" }, "repeater") };
    await Promise.all([1, 2, 3].map(() => app.publish("repeat", event)));
    const [first] = await app.replies("repeat", 1);
    expect(first).toMatchObject({ status: "done", inReplyTo: "e1", sequence: 1 });
    expect((await post("repeat", event)).body).toEqual(first);
    expect(await entriesOf(system, "repeater")).toEqual(["once"]);
  });

  it("is a conflict when its id is used for other work, even while the first still runs", async () => {
    const release = holdOutside();
    const first = post("reuse", { id: "e1", ...invoke("send_copy", { mark: "first" }) });
    await until(() => outside.calls.some(({ body }) => body.mark === "first"));
    expect((await post("reuse", { id: "e1", ...invoke("send_copy", { mark: "second" }) })).status).toBe(422);
    release();
    expect((await first).body.status).toBe("done");
    expect(outside.calls.filter(({ body }) => body.mark === "second")).toEqual([]);
  });

  it("is answered as invalid when broken, and harms none behind it", async () => {
    await app.publish("broken", "{not json");
    await app.publish("broken", { id: " ", text: "hello" });
    await app.publish("broken", { id: "nul", ...invoke("add_entry", { mark: "a\0b" }, "breaker") });
    await app.publish("broken", { id: "good", ...invoke("add_entry", { mark: "good" }, "breaker") });
    const replies = await app.replies("broken", 4);
    const fields = replies.filter(({ status }) => status === "invalid").map(({ error }) => error.field);
    expect(fields.sort()).toEqual(["id", "invoke.params.mark", undefined]);
    expect(await entriesOf(system, "breaker")).toEqual(["good"]);
  });

  it("confirms one cancellation for two yeses at once", async () => {
    const user = { id: "demo", verified: true };
    const read = async (skill, params = {}) =>
      (await system.send("reads", { user, invoke: { skill, params } })).actions[0].result;
    const [order] = (await read("list_orders", { status: "PENDING_SHIPMENT" })).orders;
    const { balance } = await read("get_balance");
    expect((await system.send("yes", { user, text: `cancel order ${order.order_id}` })).status).toBe("confirm");
    const replies = await Promise.all([1, 2].map(() => system.send("yes", { user, text: "yes" })));
    expect(replies.filter(({ status }) => status === "done")).toHaveLength(1);
    expect(await read("get_balance")).toEqual({ balance: balance + order.total });
  });
});

describe("a conversation", () => {
  it("runs its events in the order sent", async () => {
    const marks = Array.from({ length: 40 }, (_, n) => `mark ${n}`);
    await Promise.all(
      marks.map((mark) => app.publish("ordered", { id: mark, ...invoke("add_entry", { mark }, "orderly") })),
    );
    expect((await app.replies("ordered", 40)).map(({ inReplyTo }) => inReplyTo)).toEqual(marks);
    expect(await entriesOf(system, "orderly")).toEqual(marks);
  });

  it("blocks no other while it waits, and is refused past its backlog", async () => {
    const release = holdOutside();
    await app.publish("slow", { id: "head", ...invoke("ask_printer", { mark: "slow" }) });
    await Promise.all(
      Array.from({ length: limits.backlog }, (_, n) => app.publish("slow", { id: `e${n}`, text: "hello" })),
    );
    expect((await system.send("quick", invoke("add_entry", { mark: "quick" }))).status).toBe("done");
    const [refusal] = await app.replies("slow", 1);
    expect(refusal).toMatchObject({ status: "refused", error: { code: "backlog_full" } });
    release();
    expect(await app.replies("slow", limits.backlog + 1)).toHaveLength(limits.backlog + 1);
  });
});

describe("an app", () => {
  it("may vouch only for what it was given, on NATS too", async () => {
    const { natsUrl } = await system.platform.addApp("kiosk", { scopes: ["staff"], userPrefix: "kiosk-" });
    const kiosk = await connectApp(natsUrl, "kiosk");
    const users = [
      { id: "ann" },
      { id: "kiosk-1", verified: true },
      { id: "kiosk-1", scopes: ["admin"] },
      { id: "kiosk-1", scopes: ["staff"] },
    ];
    for (const [n, user] of users.entries())
      await kiosk.publish(`c${n}`, { id: "e", user, invoke: { skill: "add_entry", params: { mark: `${n}` } } });
    const replies = await Promise.all(users.map(async (_, n) => (await kiosk.replies(`c${n}`, 1))[0]));
    await kiosk.close();
    expect(replies.map(({ status, error }) => error?.field ?? status)).toEqual([
      "user.id",
      "user.verified",
      "user.scopes",
      "done",
    ]);
  });

  it("is told to wait past a user's rate, which neither repeats nor other users feel", async () => {
    const { key } = await system.platform.addApp("hasty", { userRate: 2 });
    const send = (id, user) => post("rated", { id, text: "hello", user: { id: user } }, key);
    await until(async () => (await send("1", "a")).status === 200);
    const statuses = [];
    for (const [id, user] of ["1a", "2a", "3a", "2a", "4b"]) statuses.push((await send(id, user)).status);
    expect(statuses).toEqual([200, 200, 429, 200, 200]);
  });
});
