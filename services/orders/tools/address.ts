import type { Order } from "@skillbus/shop";
import { defineTool, idKey, prepared, z } from "@skillbus/skill";
import { sql } from "drizzle-orm";
import { isThatOrder, lockOrder } from "../src/ledger.ts";
import { orders } from "../src/schema.ts";

export const findOrder = defineTool({
  name: "find_order",
  effect: "read",
  database: true,
  input: z.object({ order_id: z.string() }),
  run: ({ order_id }, context) => lockOrder(order_id, context),
});

const updateAddress = prepared((db) =>
  db
    .update(orders)
    .set({
      recipient: sql`${sql.placeholder("recipient")}`,
      phone: sql`${sql.placeholder("phone")}`,
      line: sql`${sql.placeholder("line")}`,
    })
    .where(isThatOrder),
);

const newValue = z.string().trim().min(1).optional();

/** Takes an order that `find_order` has locked, so it can answer without waiting for the database. */
export const setAddress = defineTool({
  name: "set_address",
  database: true,
  input: z.object({ order: z.custom<Order>(), line: newValue, recipient: newValue, phone: newValue }),
  run({ order, line, recipient, phone }, { user, write }): Order {
    const address = {
      recipient: recipient ?? order.address.recipient,
      phone: phone?.normalize("NFKC") ?? order.address.phone,
      line: line ?? order.address.line,
    };
    write(updateAddress, { user: user.id, key: idKey(order.order_id), ...address });
    return { ...order, address };
  },
});
