import { demoStore, loadStore, orders } from "@skillbus/orders";
import { queries } from "@skillbus/queries";
import { connectDatabase, migrate } from "@skillbus/runtime";
import { tasks } from "@skillbus/tasks";
import { afterAll, describe, expect, it } from "vitest";
import { as, startBuiltIn } from "./built-in.ts";

const names = [
  "Laptop (13-inch, silver)",
  "Laptop (15-inch, silver)",
  "Satchel (grey, laptop)",
  "Lamp",
  "Lamp shade",
  "AA battery",
  "Wine glass",
  "铁观音茶",
];
const products = [...demoStore.products, ...names.map((name, n) => ({ sku: `X-${n}`, name, price: 100, stock: 1 }))];

const world = await startBuiltIn({ ...demoStore, products });
const [desk, planner] = await Promise.all([world.open(queries), world.open(tasks)]);
afterAll(() => world.stop());

const plan = (user, params) => planner.run("create_task", params, { ...as(user), grants: { notice: "grant" } });

describe("check_stock", () => {
  const check = (sku) => desk.run("check_stock", { sku }, { user: undefined });

  it.each([
    ["ｘ－５", "AA battery"],
    ["batteries", "AA battery"],
    ["the wine glasses", "Wine glass"],
    ["lamps", "Lamp"],
    ["SKU: x-5", "AA battery"],
    ["lampshades", "Lamp shade"],
    ["laptop in size 13", "Laptop (13-inch, silver)"],
    ["15 inch laptop", "Laptop (15-inch, silver)"],
    ["a nice wine glass", "Wine glass"],
    ["鐵觀音", "铁观音茶"],
    ["铁观音茶叶", "铁观音茶"],
  ])("takes %s for %s", async (words, name) => {
    expect((await check(words)).result.product.name).toBe(name);
  });

  it("offers the variants of a name, and not what merely mentions it", async () => {
    const { error, entities } = await check("laptops");
    expect([error.param, entities.map(({ id }) => id)]).toEqual(["sku", ["X-0", "X-1"]]);
  });

  it.each(["board", "mechanical keybord"])(
    "mentions a product that %s nearly names, without taking it",
    async (words) => {
      expect(await check(words)).toMatchObject({ status: "refused", text: expect.stringMatching(/sell.*keyboard/) });
    },
  );

  it.each(["X-99", "%", "wine rack", "'; --"])("finds nothing for %s", async (words) => {
    expect((await check(words)).error.code).toBe("product_not_found");
  });
});

describe("get_agenda", () => {
  it("shows the user's own day in their zone, with repeats at that day's time", async () => {
    await plan("eve", { title: "late", schedule_time: "2040-03-07T23:30:00+08:00" });
    await plan("eve", { title: "next day", schedule_time: "2040-03-08T00:00:00+08:00" });
    await plan("eve", { title: "daily", schedule_time: "2040-03-01T01:00:00Z", recurrence: "FREQ=DAILY" });
    await plan("eve", { title: "ended", schedule_time: "2040-03-01T01:00:00Z", recurrence: "FREQ=DAILY;COUNT=2" });
    await plan("other", { title: "not hers", schedule_time: "2040-03-07T12:00:00+08:00" });

    const { result } = await desk.run(
      "get_agenda",
      { date: "2040-03-07" },
      { ...as("eve"), timezone: "Asia/Shanghai" },
    );

    expect(result.tasks.map(({ title, schedule_time }) => [title, Date.parse(schedule_time)])).toEqual([
      ["daily", Date.parse("2040-03-07T01:00:00Z")],
      ["late", Date.parse("2040-03-07T23:30:00+08:00")],
    ]);
  });
});

describe("list_orders", () => {
  it("lists the user's own, newest first", async () => {
    const { result, entities } = await desk.run("list_orders", { status: "PENDING_SHIPMENT" }, as("demo"));
    expect(result.orders.map(({ order_id }) => order_id)).toEqual(["A10231", "A10230"]);
    expect(entities[0]).toMatchObject({ param: "order_id", id: "A10231", label: expect.stringContaining("keyboard") });
  });
});

describe("Postgres", () => {
  async function attempt(service, statement, user = "neighbour") {
    const { database } = await world.platform.openRuntime(service === "router" ? service : { domain: service });
    return database.sql.begin(async (tx) => {
      await tx`select set_config('skillbus.user_id', ${user}, true)`;
      return tx.unsafe(statement);
    });
  }

  it.each([
    ["queries", "select * from orders.orders"],
    ["queries", "select notice_grant from tasks.tasks"],
    ["queries", "update orders.my_account set balance = 1"],
    ["queries", "delete from tasks.my_tasks"],
    ["queries", "update orders.shelf set price = 0"],
    ["tasks", "select * from orders.my_orders"],
    ["orders", "select * from tasks.tasks"],
    ["ops", "select * from orders.shelf"],
    ["router", "select * from orders.orders"],
    ["router", "select * from tasks.tasks"],
  ])("denies %s: %s", async (service, statement) => {
    await expect(attempt(service, statement)).rejects.toMatchObject({ code: "42501" });
  });

  it("shows a query with no where only the caller's rows, and a guest none", async () => {
    await plan("someone", { title: "private", schedule_time: "2040-01-01T00:00:00Z" });
    expect(await attempt("orders", "select id from orders.orders")).toMatchObject([{ id: "A20001" }]);
    expect(await attempt("orders", "update orders.customers set name = name returning id")).toHaveLength(1);
    expect(await attempt("tasks", "select id from tasks.tasks")).toHaveLength(0);
    expect(await attempt("queries", "select id from orders.my_orders", "")).toHaveLength(0);
  });

  it("forces row security on every table that holds users' data", async () => {
    const open = await world.sql`
      select relname from pg_class
      where relnamespace::regnamespace::text in ('orders', 'tasks') and relkind = 'r' and not relforcerowsecurity`;
    expect([...open]).toEqual([{ relname: "products" }]);
  });

  it("lets an owner who is no superuser load a store, and then binds that owner too", async () => {
    await world.sql`create role plain_owner login password 'plain'`;
    await world.sql`create database plain owner plain_owner`;
    const url = Object.assign(new URL(world.platform.postgres.url), {
      username: "plain_owner",
      password: "plain",
      pathname: "/plain",
    });
    const owner = connectDatabase({ DATABASE_URL: url.href });
    await migrate(owner, "orders", orders.migrations);

    expect(await loadStore(owner.db, demoStore)).toBe(true);
    expect(await owner.sql`select id from orders.orders`).toHaveLength(0);
    await owner.close();
  });
});
