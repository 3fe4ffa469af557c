import { randomInt } from "node:crypto";
import { type Address, noAccount, type Order, type OrderItem, toOrder } from "@skillbus/shop";
import { type Context, prepared } from "@skillbus/skill";
import { desc, eq, sql } from "drizzle-orm";
import { customers, orders } from "./schema.ts";

const { placeholder } = sql;

const selectCustomer = prepared((db) =>
  db
    .select()
    .from(customers)
    .where(eq(customers.id, placeholder("user")))
    .for("no key update"),
);

const selectLastAddress = prepared((db) =>
  db
    .select({ recipient: orders.recipient, phone: orders.phone, line: orders.line })
    .from(orders)
    .where(eq(orders.userId, placeholder("user")))
    .orderBy(desc(orders.position))
    .limit(1),
);

const insertOrder = prepared((db) =>
  db
    .insert(orders)
    .values({
      userId: placeholder("user"),
      id: placeholder("id"),
      key: placeholder("id"),
      status: "PENDING_SHIPMENT",
      items: placeholder("items"),
      total: placeholder("total"),
      recipient: placeholder("recipient"),
      phone: placeholder("phone"),
      line: placeholder("line"),
    })
    .onConflictDoNothing()
    .returning(),
);

/** The caller's balance, which no other run can spend until this one ends, and where their last order went. */
export async function lockCustomer({ user, query }: Pick<Context, "user" | "query">) {
  const [customer] = await query(selectCustomer, { user: user.id });
  if (!customer) throw noAccount();
  const [lastAddress] = await query(selectLastAddress, { user: user.id });
  return { name: customer.name, balance: customer.balance, lastAddress };
}

/** A random id reveals nothing of the shop's sales. One that is taken, even by a loaded order, is drawn again. */
export async function addOrder(
  item: OrderItem,
  address: Address,
  context: Pick<Context, "user" | "query">,
): Promise<Order> {
  const values = { user: context.user.id, items: [item], total: item.price * item.quantity, ...address };
  const [row] = await context.query(insertOrder, { id: `N${randomInt(1e8, 1e9)}`, ...values });
  return row ? toOrder(row) : addOrder(item, address, context);
}
