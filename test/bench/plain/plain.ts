// The benchmark's turn as a user would first write it: drizzle queries built and awaited one by one.
import { eq } from "drizzle-orm";
import { pgSchema, text } from "drizzle-orm/pg-core";
import { defineDomain, defineSkill, Refusal, z } from "skillbus";

const schema = pgSchema("plain");
const orders = schema.table("orders", { user_id: text(), id: text(), status: text(), line: text() });
const notifications = schema.table("notifications", { key: text(), user_id: text(), order_id: text(), line: text() });

const moveDelivery = defineSkill({
  name: "move_delivery",
  effect: "write",
  description: "Change where an order is delivered.",
  triggers: ["deliver {order_id} to {address}"],
  parameters: z.object({ order_id: z.string(), address: z.string() }),
  database: true,
  async run({ order_id, address }, { db, user, key }) {
    const [order] = await db.select().from(orders).where(eq(orders.id, order_id)).for("update");
    if (order?.status !== "PENDING_SHIPMENT") throw new Refusal("too_late", "That order cannot be changed.");
    await db.update(orders).set({ line: address }).where(eq(orders.id, order_id));
    await db.insert(notifications).values({ key, user_id: user.id, order_id, line: address });
    return { order: { ...order, line: address } };
  },
  reply: "Order {order_id} will go to {address}.",
});

export default defineDomain({
  name: "plain",
  migrations: new URL("./migrations", import.meta.url),
  skills: [moveDelivery],
});
