import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { streams, subjects } from "@skillbus/protocol";
import { connectBus, connectDatabase, errorCode } from "@skillbus/runtime";
import { revokeApp } from "@skillbus/store";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { loadBuiltIn } from "../../packages/cli/src/built-in.ts";
import { prepareStore } from "../../packages/cli/src/dev/store.ts";
import { startPlatform } from "../support/platform.ts";

const DENIED = "42501";
let platform;
let shop;

beforeAll(async () => {
  platform = await startPlatform({ domains: await loadBuiltIn() });
  await (await prepareStore({}))(platform.owner);
  shop = await platform.addApp("shop");
});
afterAll(() => platform?.stop());

const serviceNamed = (name) => (["router", "gateway"].includes(name) ? name : { domain: name });

async function busAs(who) {
  const urls = { shop: shop.natsUrl, admin: platform.adminNatsUrl };
  const NATS_URL = who.startsWith("nats:") ? who : (urls[who] ?? platform.envFor(serviceNamed(who)).NATS_URL);
  const bus = await connectBus({ NATS_URL }, "test");
  onTestFinished(() => bus.close());
  return bus.nats;
}

async function firstError(nats) {
  for await (const status of nats.status()) if (status.type === "error") return status.error.message;
}

function sqlAs(name) {
  const { sql, close } = connectDatabase(platform.envFor(serviceNamed(name)));
  onTestFinished(close);
  return sql;
}

describe("NATS", () => {
  it.each([
    ["shop", subjects.chatIn("dev", "c1")],
    ["shop", subjects.chatOut("shop", "c1")],
    ["shop", subjects.history("dev", "c1")],
    ["shop", subjects.intent("orders", "refund_order")],
    ["shop", subjects.control("try")],
    ["shop", `$JS.API.STREAM.PURGE.${streams.chat}`],
    ["tasks", subjects.advert("orders")],
    ["tasks", subjects.post("orders")],
    ["tasks", subjects.outcome("orders", "r1")],
    ["tasks", subjects.intent("tasks", "create_task")],
    ["tasks", subjects.chatIn("shop", "c1")],
    ["tasks", subjects.chatOut("shop", "c1")],
    ["tasks", `$JS.API.CONSUMER.MSG.NEXT.${streams.intents}.orders`],
    ["tasks", `$JS.API.CONSUMER.CREATE.${streams.intents}.tasks`],
    ["tasks", `$JS.ACK.${streams.intents}.orders.1.1.1.1.0`],
    ["gateway", subjects.intent("orders", "refund_order")],
    ["gateway", subjects.outcome("orders", "r1")],
    ["router", subjects.advert("orders")],
    ["router", `$JS.API.CONSUMER.DELETE.${streams.intents}.orders`],
    ["router", `$JS.API.STREAM.DELETE.${streams.chat}`],
  ])("does not let %s publish to %s", async (who, subject) => {
    const nats = await busAs(who);
    const error = firstError(nats);
    nats.publish(subject);
    expect(await error).toContain(`Permissions Violation for Publish to "${subject}"`);
  });

  it.each([
    ["shop", subjects.chatOut("dev", "*")],
    ["shop", subjects.chatIn("*", "*")],
    ["shop", ">"],
    ["tasks", subjects.intent("orders", "*")],
    ["tasks", subjects.chatOut("*", "*")],
    ["tasks", "_INBOX.worker_orders.>"],
    ["gateway", subjects.intent("*", "*")],
    ["router", "_INBOX.>"],
  ])("does not let %s subscribe to %s", async (who, subject) => {
    const subscription = (await busAs(who)).subscribe(subject);
    expect(String(await subscription.closed)).toContain("Permissions Violation for Subscription");
  });

  it("turns away a client with no password", async () => {
    await expect(connect({ servers: platform.nats[0].url })).rejects.toThrow(/authorization/i);
  });

  it("lets an app use a client with default settings, and shows it only its own replies", async () => {
    const { host, username, password } = new URL(shop.natsUrl);
    const app = await connect({ servers: host, user: username, pass: password });
    onTestFinished(() => app.close());
    const heard = [];
    app.subscribe("_INBOX.router.>", { callback: (_, message) => heard.push(message.subject) });
    const replies = app.subscribe(subjects.chatOut("shop", "*"), { max: 1 });

    expect((await jetstream(app).publish(subjects.chatIn("shop", "c1"), "{}")).stream).toBe(streams.chat);
    const router = await busAs("router");
    for (const subject of ["_INBOX.router.1", subjects.chatOut("dev", "c1"), subjects.chatOut("shop", "c1")]) {
      router.publish(subject);
    }
    for await (const { subject } of replies) heard.push(subject);
    expect(heard).toEqual([subjects.chatOut("shop", "c1")]);
  });

  it("keeps an app's reply address from reaching the services' subjects", async () => {
    const app = await busAs("shop");
    app.publish(subjects.chatIn("shop", "c2"), "{}", { reply: subjects.intent("orders", "refund_order") });
    await jetstream(app).publish(subjects.chatIn("shop", "c2"), "{}");

    const manager = await jetstreamManager(await busAs("admin"));
    expect((await manager.streams.info(streams.intents)).state.messages).toBe(0);
  });

  it("ends a revoked app's connection, and leaves the other apps connected", async () => {
    const { natsUrl } = await platform.addApp("leaving");
    const [leaving, staying] = [await busAs(natsUrl), await busAs("shop")];
    const replies = staying.subscribe(subjects.chatOut("shop", "c3"), { max: 1 });
    await staying.flush();

    await revokeApp(platform.owner.sql, "leaving");
    await platform.refreshUsers();

    expect(String(await leaving.closed())).toMatch(/authorization|authentication/i);
    (await busAs("router")).publish(subjects.chatOut("shop", "c3"), "still here");
    for await (const reply of replies) expect(reply.string()).toBe("still here");
    expect((await jetstream(staying).publish(subjects.chatIn("shop", "c3"), "{}")).stream).toBe(streams.chat);
  });
});

describe("Postgres", () => {
  it.each([
    ["queries", "select from orders.orders"],
    ["queries", "select from tasks.tasks"],
    ["queries", "update orders.customers set balance = 0"],
    ["tasks", "select from orders.orders"],
    ["tasks", "select from skillbus_runs_orders.runs"],
    ["tasks", "select from skillbus.turns"],
    ["tasks", "drop table tasks.tasks"],
    ["orders", "alter table orders.orders disable row level security"],
    ["orders", "select from tasks.tasks"],
    ["orders", "select from skillbus.apps"],
    ["ops", "select from orders.customers"],
    ["router", "select from orders.orders"],
    ["router", "select from tasks.tasks"],
    ["router", "select from skillbus_runs_tasks.runs"],
    ["router", "select from skillbus_meta.secret"],
    ["gateway", "select from orders.orders"],
    ["gateway", "select from tasks.tasks"],
    ["gateway", "create role intruder"],
  ])("does not let %s %s", async (name, statement) => {
    expect(await sqlAs(name).unsafe(statement).catch(errorCode)).toBe(DENIED);
  });

  it("gives queries no right to write anything but its own run records", async () => {
    const rights = await sqlAs("queries")`
      select distinct table_schema, privilege_type from information_schema.role_table_grants
      where grantee = current_user and table_schema <> 'skillbus_runs_queries'`;
    expect([...new Set(rights.map((right) => right.privilege_type))]).toEqual(["SELECT"]);
  });

  it("shows a query that forgets its where only the caller's rows", async () => {
    const owners = (user) =>
      sqlAs("orders").begin(async (tx) => {
        await tx`select set_config('skillbus.user_id', ${user}, true)`;
        return (await tx`select distinct user_id from orders.orders`).map((row) => row.user_id);
      });
    expect(await Promise.all(["demo", "stranger", ""].map(owners))).toEqual([["demo"], [], []]);
  });

  it("turns away the superuser with a wrong password", async () => {
    const url = Object.assign(new URL(platform.postgres.url), { password: "wrong" });
    const { sql, close } = connectDatabase({ DATABASE_URL: url.href });
    onTestFinished(close);
    expect(await sql`select 1`.catch(errorCode)).toBe("28P01");
  });
});

it("gives no service another's secret", () => {
  const services = ["router", "gateway", "tasks", "orders"].map((name) => platform.envFor(serviceNamed(name)));
  const secrets = services.flatMap((env) => JSON.stringify(env).match(/[\da-f]{64}/g));
  expect(new Set(secrets).size).toBe(secrets.length);
  expect(JSON.stringify(services.slice(1))).not.toContain(platform.signingKey);
});
