import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { loadStore, orders } from "@skillbus/orders";
import { queries } from "@skillbus/queries";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { as, startBuiltIn } from "./built-in.ts";

const address = { recipient: "Ada Finch", phone: "+12025550111", line: "3 Quay Street" };
const item = (sku, price, quantity = 1) => ({ sku, price, quantity });
const order = (id, userId, status, items = [item("PEN-1", 300)]) => ({ id, userId, status, items, address });
const rivals = ["r0", "r1", "r2"];
const scarce = [item("RARE-1", 700), item("RARE-2", 1100)];

const store = {
  users: ["ada", "bob", "new", ...rivals].map((id) => ({ id, name: id, balance: id.startsWith("r") ? 5000 : 10_000 })),
  products: [
    { sku: "PEN-1", name: "fountain pen", price: 300, stock: 50 },
    { sku: "CUP-1", name: "cup", price: 200, stock: 5 },
    { sku: "LAST-1", name: "signed poster", price: 100, stock: 1 },
    { sku: "RARE-1", name: "rare one", price: 700, stock: 6 },
    { sku: "RARE-2", name: "rare two", price: 1100, stock: 6 },
  ],
  orders: [
    ...["#W100", "SO-1-23", "SO-12-3", "P1", "P2", "P3", "P4", "P5"].map((id) => order(id, "ada", "PENDING_SHIPMENT")),
    order("S1", "ada", "SHIPPED"),
    order("D1", "ada", "DELIVERED"),
    order("AT-LIMIT", "ada", "DELIVERED", [item("PEN-1", 50_000)]),
    ...["BIG-1", "BIG-2"].map((id) => order(id, "ada", "DELIVERED", [item("PEN-1", 50_001)])),
    order("B1", "bob", "PENDING_SHIPMENT"),
    // The same two products in both orders, which deadlocks any code that locks them as listed.
    ...rivals.flatMap((id, index) =>
      Array.from({ length: 30 }, (_, n) =>
        order(`${id}-${n}`, id, "PENDING_SHIPMENT", index % 2 ? scarce : scarce.toReversed()),
      ),
    ),
  ],
};

const world = await startBuiltIn(store);
const [shop, desk] = await Promise.all([world.open(orders), world.open(queries)]);
afterAll(() => world.stop());

const ada = as("ada");
const balance = async (who = ada) => (await desk.run("get_balance", {}, who)).result.balance;
const stock = async (sku) => (await desk.run("check_stock", { sku })).result.product.stock;
const lookUp = async (order_id) => (await desk.run("get_order_status", { order_id }, ada)).result?.order;

describe("an order's id", () => {
  it.each(["#W100", "w100", "＃Ｗ１００", " # w100 "])("is found when typed as %j", async (typed) => {
    expect((await lookUp(typed)).order_id).toBe("#W100");
  });

  it("is never confused with one that differs only in its hyphens", async () => {
    const found = await Promise.all(["so-1-23", "so–12–3", "SO123", "W10%"].map(lookUp));
    expect(found.map((order) => order?.order_id)).toEqual(["SO-1-23", "SO-12-3", undefined, undefined]);
  });

  it.each(["update_order_address", "cancel_order", "refund_order", "close_order", "create_invoice", "create_ticket"])(
    "gets the same answer from %s when it is someone else's as when it is nobody's",
    async (skill) => {
      const more = { update_order_address: { address: "1 Thief Row" }, create_ticket: { subject: "late" } }[skill];
      const [foreign, unknown] = await Promise.all(
        ["B1", "Z9"].map((order_id) => shop.run(skill, { order_id, ...more }, ada)),
      );
      expect(foreign.error.code).toBe("order_not_found");
      expect(JSON.stringify([foreign.text, foreign.error]).replaceAll("B1", "Z9")).toBe(
        JSON.stringify([unknown.text, unknown.error]),
      );
    },
  );
});

describe("update_order_address", () => {
  it("changes only what is given, and notifies once however often it arrives", async () => {
    const change = () =>
      shop.run("update_order_address", { order_id: "p1", phone: "13800138000" }, { ...ada, key: "k" });
    const [first, second] = [await change(), await change()];

    expect(second.result).toEqual(first.result);
    expect((await lookUp("P1")).address).toEqual({ ...address, phone: "13800138000" });
    const sent = await world.sql`select address ->> 'phone' as phone from orders.notifications where order_id = 'P1'`;
    expect([...sent]).toEqual([{ phone: "13800138000" }]);
    expect(JSON.stringify(first.entities)).not.toMatch(/Quay|Finch|138/);
  });

  it.each([
    [{ order_id: "S1", address: "9 New Road" }, "wrong_status"],
    [{ order_id: "P2" }, "address"],
    [{ order_id: "P2", phone: "call me" }, "phone"],
    [{ order_id: "P2", address: "\u3000\u3000" }, "address"],
    [{ order_id: "P2", address: "    " }, "address"],
  ])("refuses %j and keeps the old address", async (params, cause) => {
    const outcome = await shop.run("update_order_address", params, ada);
    expect([outcome.status, outcome.fault ?? false]).toEqual(["refused", false]);
    expect([outcome.error.code, outcome.error.param]).toContain(cause);
    expect((await lookUp(params.order_id)).address).toEqual(address);
  });

  it("keeps the change while the webhook is down, and delivers later under the same key", async () => {
    let status = 503;
    const calls = [];
    const server = createServer(async (request, response) => {
      calls.push({ status, key: request.headers["idempotency-key"], body: await json(request) });
      response.writeHead(status).end();
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const hooked = await world.open(orders, { SKILLBUS_ORDER_WEBHOOK: `http://127.0.0.1:${server.address().port}/` });
    const change = () =>
      hooked.run("update_order_address", { order_id: "P3", address: "9 New Road" }, { ...ada, key: "w" });

    expect(await change()).toMatchObject({ status: "done", resumeInMs: expect.any(Number) });
    expect((await lookUp("P3")).address.line).toBe("9 New Road");
    status = 204;
    await expect.poll(async () => (await change()).resumeInMs, { timeout: 20_000 }).toBeUndefined();
    server.close();

    expect(new Set(calls.map(({ key }) => key)).size).toBe(1);
    expect(calls.at(-1)).toMatchObject({ status: 204, body: { order_id: "P3", user_id: "ada" } });
  });
});

describe("money and stock", () => {
  it("come back once when a cancellation and refunds race", async () => {
    const before = [await balance(), await stock("PEN-1")];
    const skills = ["cancel_order", "refund_order", "cancel_order", "refund_order"];
    const outcomes = await Promise.all(skills.map((skill) => shop.run(skill, { order_id: "P4" }, ada)));

    expect(outcomes.map(({ status }) => status).sort()).toEqual(["done", "refused", "refused", "refused"]);
    expect([await balance(), await stock("PEN-1")]).toEqual([before[0] + 300, before[1] + 1]);
  });

  it("let only one buyer have, and pay for, the last unit", async () => {
    const buyers = [ada, as("bob")];
    const funds = async () => (await balance(buyers[0])) + (await balance(buyers[1]));
    const before = await funds();
    const outcomes = await Promise.all(buyers.map((who) => shop.run("create_order", { sku: "poster" }, who)));

    expect(outcomes.map(({ status, error }) => error?.code ?? status).sort()).toEqual(["done", "out_of_stock"]);
    expect([await funds(), await stock("LAST-1")]).toEqual([before - 100, 0]);
  });

  it("are conserved by any mix of concurrent requests, with no deadlock", async () => {
    const totals = async () => [
      ...(await world.sql`
        select (select sum(balance) from orders.customers)
             + (select sum(total) from orders.orders where status not in ('CANCELLED', 'REFUNDED')) as money,
               (select sum(stock) from orders.products)
             + (select sum((item ->> 'quantity')::int) from orders.orders, jsonb_array_elements(items) item
                where user_id like 'r%' and status = 'PENDING_SHIPMENT') as units`),
    ];
    const request = fc.record({
      user: fc.constantFrom(...rivals),
      skill: fc.constantFrom("create_order", "create_order", "cancel_order", "refund_order", "create_invoice"),
      n: fc.nat(29),
    });
    const send = ({ user, skill, n }) => {
      const purchase = { sku: `rare-${(n % 2) + 1}`, quantity: (n % 5) + 1 };
      return shop.run(skill, skill === "create_order" ? purchase : { order_id: `${user}-${n}` }, as(user));
    };
    const before = await totals();

    const property = fc.asyncProperty(fc.array(request, { minLength: 20, maxLength: 30 }), async (requests) => {
      const outcomes = await Promise.all(requests.map(send));
      expect(outcomes.filter(({ status }) => status !== "done" && status !== "refused")).toEqual([]);
      expect(outcomes.flatMap(({ steps }) => steps).filter(({ attempts }) => attempts > 1)).toEqual([]);
      expect(await totals()).toEqual(before);
    });
    await fc.assert(property, { seed: 3, numRuns: 10, endOnFailure: true });
  });
});

describe("refund_order", () => {
  const decide = (order_id, approved, waiting) =>
    shop.run(
      "refund_order",
      { order_id },
      { ...ada, key: order_id, approval: { step: waiting.person.step, approved, by: "kim" } },
    );

  it("pays exactly 500.00 unasked, and returns no delivered goods to stock", async () => {
    const before = [await balance(), await stock("PEN-1")];
    expect((await shop.run("refund_order", { order_id: "at-limit" }, ada)).status).toBe("done");
    expect([await balance(), await stock("PEN-1")]).toEqual([before[0] + 50_000, before[1]]);
  });

  it("pays 500.01 only once a person approves, and once though it was asked for twice", async () => {
    const before = await balance();
    const ask = (key, approval) => shop.run("refund_order", { order_id: "BIG-1" }, { ...ada, key, approval });
    const [waiting] = [await ask("first"), await ask("second")];
    expect(waiting).toMatchObject({ status: "waiting", person: { kind: "approval" } });
    expect(await balance()).toBe(before);

    const approval = { step: waiting.person.step, approved: true, by: "kim" };
    expect([(await ask("first", approval)).status, (await ask("second", approval)).status]).toEqual([
      "done",
      "refused",
    ]);
    expect(await balance()).toBe(before + 50_001);
  });

  it("pays nothing when the person declines", async () => {
    const waiting = await shop.run("refund_order", { order_id: "BIG-2" }, { ...ada, key: "BIG-2" });
    expect((await decide("BIG-2", false, waiting)).status).toBe("refused");
    expect((await lookUp("BIG-2")).status).toBe("DELIVERED");
  });
});

describe("create_order", () => {
  it("shows the total and address for confirmation, pins them, and changes nothing", async () => {
    const bob = as("bob");
    const before = await balance(bob);
    const preview = await shop.run("create_order", { sku: "Fountain Pens", quantity: 3 }, { ...bob, preview: true });

    expect(preview.text).toMatch(/3 × fountain pen.*9\.00.*Ada Finch.*3 Quay Street/);
    expect(preview.params).toEqual({ sku: "PEN-1", quantity: 3, address: "3 Quay Street", agreed_total: 900 });
    expect(await balance(bob)).toBe(before);
  });

  it("pins the total of an order that only a refund will pay for", async () => {
    const preview = await shop.run("create_order", { sku: "pens", quantity: 40 }, { ...as("bob"), preview: true });
    expect(preview).toMatchObject({ status: "refused", params: { sku: "PEN-1", quantity: 40, agreed_total: 12_000 } });
  });

  it("asks a first-time buyer for an address, and then remembers it", async () => {
    const buy = (more) => shop.run("create_order", { sku: "pen-1", ...more }, as("new"));
    expect((await buy()).error.param).toBe("address");
    await buy({ address: "5 First Avenue" });
    expect((await buy()).result.order.address).toEqual({ recipient: "new", phone: null, line: "5 First Avenue" });
  });
});

it.each([
  ["create_order", { sku: "CUP-1" }, "update orders.products set price = price + 1 where sku = 'CUP-1'"],
  ["refund_order", { order_id: "P5" }, "update orders.orders set total = total - 1 where id = 'P5'"],
  ["cancel_order", { order_id: "P5" }, "update orders.orders set total = total - 1 where id = 'P5'"],
])("refuses %s when the total is no longer the one that was confirmed", async (skill, params, change) => {
  const before = await balance();
  const shown = await shop.run(skill, params, { ...ada, preview: true });
  await world.sql.unsafe(change);

  expect((await shop.run(skill, shown.params, ada)).error.code).toBe("total_changed");
  expect(await balance()).toBe(before);
});

describe("a delivered order", () => {
  it("gets one invoice from requests that race, and no refund once it is closed", async () => {
    const outcomes = await Promise.all([1, 2, 3].map(() => shop.run("create_invoice", { order_id: "D1" }, ada)));
    expect(outcomes.map(({ error }) => error?.code).sort()).toEqual([
      "already_invoiced",
      "already_invoiced",
      undefined,
    ]);

    expect((await shop.run("close_order", { order_id: "D1" }, ada)).result.order.status).toBe("CLOSED");
    expect((await shop.run("refund_order", { order_id: "D1" }, ada)).error.code).toBe("wrong_status");
  });
});

it("never loads a store over another", async () => {
  const before = await balance();
  expect(await loadStore(world.platform.owner.db, store)).toBe(false);
  expect(await balance()).toBe(before);
});
