import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pause } from "@skillbus/runtime";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { until } from "../support/eventually.ts";
import { scratchFolder } from "../support/folders.ts";
import { entriesOf, invoke, JOURNAL } from "../support/journal-calls.ts";
import { connectApp } from "../support/nats-app.ts";
import { startOutside } from "../support/outside.ts";
import { startProcesses } from "../support/processes.ts";

let system;
let app;
let outside;

beforeAll(async () => {
  outside = await startOutside();
  system = await startProcesses({
    workers: { orders: 1, [JOURNAL]: 1 },
    env: { JOURNAL_URL: outside.url, SKILLBUS_INTENT_WAIT_MS: "8000" },
  });
  app = await connectApp(system.natsUrl);
});

afterAll(async () => {
  await app?.close();
  await system?.stop();
  outside?.stop();
});

const sql = (...query) => system.platform.owner.sql(...query);
const decided = (conversation) =>
  until(
    async () =>
      (await sql`select from skillbus.inbox where conversation = ${conversation} and decision is not null`).length,
  );
const storedReplies = async (conversation) =>
  (await system.request("GET", `/v1/conversations/${conversation}/replies`)).body.replies;
const sendUntilAnswered = (conversation, mark) =>
  until(() => system.send(conversation, { id: mark, ...invoke("add_entry", { mark }, mark) }).catch(() => false));
const readiness = async (copy) => (await fetch(`${copy.url}/readyz`)).status;

describe("a turn", () => {
  it("is finished from its stored decision when its router is killed", async () => {
    const [[router], [worker]] = [system.routers, system.workers[JOURNAL]];
    worker.signal("SIGSTOP");
    await app.publish("orphan", { id: "e1", ...invoke("add_entry", { mark: "orphan" }, "orphan") });
    await decided("orphan");
    await router.kill();
    worker.signal("SIGCONT");
    await router.start();
    expect((await app.replies("orphan", 1))[0].status).toBe("done");
    expect(await entriesOf(system, "orphan")).toEqual(["orphan"]);
  });

  it("is answered before its router stops", async () => {
    const [router] = system.routers;
    let stopping;
    outside.script = async () => {
      stopping ??= router.stop();
      return 200;
    };
    await app.publish("drain", { id: "e1", ...invoke("send_copy", { mark: "drain" }) });
    expect((await app.replies("drain", 1))[0].status).toBe("done");
    expect(await stopping).toBe(0);
    await router.start();
  });

  it("keeps an open confirmation across a restart, and runs nothing on no", async () => {
    const say = (text) => system.send("restart", { text, user: { id: "demo", verified: true } });
    const [{ id }] =
      await sql`select id from orders.orders where user_id = 'demo' and status = 'DELIVERED' order by total`;
    expect((await say(`refund order ${id}`)).status).toBe("confirm");
    await system.routers[0].stop();
    await system.routers[0].start();
    expect((await say("no")).status).toBe("chat");
    expect((await say("yes")).actions).toEqual([]);
    expect((await sql`select status from orders.orders where id = ${id}`)[0].status).toBe("DELIVERED");
  });

  it("is pending while no worker answers, and is then told truthfully that it never ran", async () => {
    const [worker] = system.workers[JOURNAL];
    await worker.stop();
    await app.publish("late", { id: "e1", ...invoke("add_entry", { mark: "late" }, "late") });
    expect((await app.replies("late", 1))[0].status).toBe("pending");
    await worker.start();
    expect((await app.replies("late", 2))[1]).toMatchObject({ status: "failed", inReplyTo: "e1", sequence: 2 });
    expect(await entriesOf(system, "late")).toEqual([]);
  });

  it("finishes once when the broker comes back with an older store after 40 s, and readiness fails meanwhile", async () => {
    const [[nats], [worker]] = [system.nats, system.workers[JOURNAL]];
    const [store, copy] = [join(system.platform.data, "nats"), scratchFolder()];
    await nats.stop();
    const outage = pause(40_000);
    cpSync(store, copy, { recursive: true });
    await until(
      async () => (await readiness(system.routers[0])) === 503 && (await readiness(system.gateways[0])) === 503,
    );
    await outage;
    await nats.start();
    await sendUntilAnswered("warm", "warm");

    worker.signal("SIGSTOP");
    const reply = sendUntilAnswered("amnesia", "amnesia");
    await decided("amnesia");
    await nats.kill();
    await worker.kill();
    rmSync(store, { recursive: true });
    cpSync(copy, store, { recursive: true });
    await nats.start();
    await worker.start();
    await reply;
    const final = await until(async () => (await storedReplies("amnesia")).find(({ status }) => status !== "pending"));
    expect(await entriesOf(system, "amnesia")).toEqual(final.status === "done" ? ["amnesia"] : []);
    expect((await sendUntilAnswered("after", "after")).status).toBe("done");
  });
});

it("takes a skill out of the catalog once its workers have been gone for a minute", async () => {
  const listed = async () =>
    (await system.request("GET", "/v1/skills")).body.skills.some(({ name }) => name === "add_entry");
  const [worker] = system.workers[JOURNAL];
  await worker.stop();
  const age = (interval) =>
    sql`update skillbus.adverts set last_seen = now() - ${interval}::text::interval where domain = 'journal'`;
  await age("40 s");
  expect(await listed()).toBe(true);
  await age("61 s");
  await until(async () => !(await listed()));
  const reply = await until(async () => {
    const answer = await system.send(`gone-${Date.now()}`, invoke("add_entry", { mark: "gone" }));
    return answer.status !== "pending" && answer;
  });
  expect(reply).toMatchObject({ status: "failed", text: expect.stringMatching(/available/) });
  await worker.start();
  await until(listed);
});
