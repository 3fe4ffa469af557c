import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { until } from "../support/eventually.ts";
import { entriesOf, invoke, JOURNAL } from "../support/journal-calls.ts";
import { connectApp } from "../support/nats-app.ts";
import { startOutside } from "../support/outside.ts";
import { startProcesses } from "../support/processes.ts";

let system;
let app;
let outside;
let model;

beforeAll(async () => {
  [outside, model] = await Promise.all([startOutside(), startOutside()]);
  system = await startProcesses({
    routers: 2,
    workers: { [JOURNAL]: 1 },
    // So little room that the intake's router must leave turns to the other.
    env: {
      JOURNAL_URL: outside.url,
      SKILLBUS_ROUTER_TURNS: "4",
      SKILLBUS_MODEL: "scripted",
      SKILLBUS_MODEL_TIMEOUT_MS: "60000",
      OPENAI_BASE_URL: model.url,
    },
  });
  app = await connectApp(system.natsUrl);
});

afterAll(async () => {
  await app?.close();
  await system?.stop();
  outside?.stop();
  model?.stop();
});

const sql = (...query) => system.platform.owner.sql(...query);

describe("two routers", () => {
  it("ask a slow model once about an event that comes three times, and charge no breaker for its nonsense", async () => {
    let answer;
    model.script = () => new Promise((resolve) => (answer = resolve));
    const event = { id: "e1", user: { id: "ann" }, text: "could you jot something down for me" };
    await app.publish("thrice", event);
    await until(() => answer);
    await Promise.all([app.publish("thrice", event), app.publish("thrice", event)]);
    model.script = async () => ({ choices: [{ message: { content: "no idea" } }] });
    answer(await model.script());

    const [first] = await app.replies("thrice", 1);
    const asked = model.calls.length;
    expect(await system.send("thrice", event)).toEqual(first);
    expect(model.calls).toHaveLength(asked);
    // One decision: the question, and its rejection sent back. The same nonsense again ends the asking.
    expect(asked).toBe(2);
    expect(await sql`select from skillbus.breakers`).toHaveLength(0);
  });

  it("cancel and refund once for two yeses at once", async () => {
    await system.startWorkers("orders");
    await Promise.all(system.routers.map((router) => router.ready()));
    const user = { id: "demo", verified: true };
    const balance = async () => (await sql`select balance::int from orders.customers where id = 'demo'`)[0].balance;
    const [{ id, total }] =
      await sql`select id, total::int from orders.orders where user_id = 'demo' and status = 'PENDING_SHIPMENT'`;
    const before = await balance();
    const asked = await system.send("yes", { user, invoke: { skill: "cancel_order", params: { order_id: id } } });
    expect(asked.status).toBe("confirm");
    const replies = await Promise.all([1, 2].map(() => system.send("yes", { user, text: "yes" })));
    expect(replies.filter(({ status }) => status === "done")).toHaveLength(1);
    expect(await balance()).toBe(before + total);
  });

  it("keep order, and store one reply each, when both are frozen in turn past their leases", async () => {
    const marks = Array.from({ length: 30 }, (_, n) => `m${n}`);
    for (const [index, router] of system.routers.entries()) {
      const send = (part) =>
        Promise.all(
          part.map((mark) => app.publish("frozen", { id: mark, ...invoke("add_entry", { mark }, "frosty") })),
        );
      await send(marks.slice(index * 15, index * 15 + 8));
      router.signal("SIGSTOP");
      await send(marks.slice(index * 15 + 8, index * 15 + 15));
      await until(async () => (await entriesOf(system, "frosty")).length === index * 15 + 15);
      router.signal("SIGCONT");
    }
    await until(async () => (await sql`select from skillbus.inbox`).length === 0);
    expect(await entriesOf(system, "frosty")).toEqual(marks);
    const { replies } = (await system.request("GET", "/v1/conversations/frozen/replies")).body;
    expect(replies.map(({ inReplyTo }) => inReplyTo)).toEqual(marks);
  });

  it("share one breaker and one probe", async () => {
    await sql`insert into skillbus.breakers (name, open_until, wait_ms) values ('ask_printer', now() + interval '1 hour', 60000)`;
    const listed = async () =>
      (await system.request("GET", "/v1/skills")).body.skills.some(({ name }) => name === "ask_printer");
    await until(async () => !(await listed()));
    await Promise.all(system.routers.map((router) => router.ready()));
    await sql`update skillbus.breakers set open_until = now()`;
    await until(listed);

    outside.script = async () => 503;
    const ask = (n) => system.send(`probe${n}`, invoke("ask_printer", { mark: `${n}` }, `user${n}`));
    await until(async () => {
      await Promise.all(Array.from({ length: 20 }, (_, n) => ask(n)));
      return outside.calls.length > 0;
    });
    expect(new Set(outside.calls.map(({ body }) => body.mark)).size).toBe(1);
  });
});
