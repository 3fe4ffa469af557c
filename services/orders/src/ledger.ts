/**
 * Every change to money, stock or an order's state. Locks are always taken in one order, so runs cannot deadlock:
 * the order, then its customer, then products by sku.
 */
import { type Order, type OrderStatus, orderNotFound, statusWords, toOrder } from "@skillbus/shop";
import { type Context, idKey, prepared, Refusal } from "@skillbus/skill";
import { and, eq, sql } from "drizzle-orm";
import { customers, orders, products } from "./schema.ts";

type Ledger = Pick<Context, "user" | "query" | "write">;

const { placeholder } = sql;

export const isThatOrder = and(eq(orders.userId, placeholder("user")), eq(orders.key, placeholder("key")));

const selectOrder = prepared((db) => db.select().from(orders).where(isThatOrder).for("no key update"));

const updateStatus = prepared((db) =>
  db
    .update(orders)
    .set({
      status: sql`${placeholder("status")}`,
      refundReason: sql`coalesce(${placeholder("reason")}, refund_reason)`,
    })
    .where(isThatOrder),
);

const updateBalance = prepared((db) =>
  db
    .update(customers)
    .set({ balance: sql`balance + ${placeholder("cents")}` })
    .where(eq(customers.id, placeholder("user"))),
);

const updateStock = prepared((db) =>
  db
    .update(products)
    .set({ stock: sql`stock + ${placeholder("units")}` })
    .where(and(eq(products.sku, placeholder("sku")), sql`stock + ${placeholder("units")} >= 0`))
    .returning({ stock: products.stock }),
);

/** The caller's order, which no other run can change until this one ends. */
export async function lockOrder(orderId: string, { user, query }: Ledger): Promise<Order> {
  const [row] = await query(selectOrder, { user: user.id, key: idKey(orderId) });
  if (!row) throw orderNotFound(orderId);
  return toOrder(row);
}

/** `rule` completes "Order A10231 is shipped, so …". */
export function wrongStatus({ order_id, status }: Order, rule: { en: string; zh: string }): Refusal {
  return new Refusal("wrong_status", {
    en: `Order ${order_id} is ${statusWords[status].en}, so ${rule.en}`,
    zh: `订单 ${order_id} ${statusWords[status].zh}，${rule.zh}`,
  });
}

export function setStatus(order: Order, status: OrderStatus, { user, write }: Ledger, reason?: string): Order {
  write(updateStatus, { user: user.id, key: idKey(order.order_id), status, reason: reason ?? null });
  return { ...order, status };
}

/** Credits the order's total. Goods that never left the warehouse go back into stock. */
export function payBack({ total, status, items }: Order, { user, write }: Ledger): void {
  write(updateBalance, { user: user.id, cents: total });
  if (status !== "PENDING_SHIPMENT") return;
  for (const { sku, quantity } of items.toSorted((a, b) => (a.sku < b.sku ? -1 : 1))) {
    write(updateStock, { sku, units: quantity });
  }
}

/** Takes the money and the goods. When another buyer got the stock first it returns false, and the run must refuse. */
export async function charge(item: Order["items"][number], { user, query, write }: Ledger): Promise<boolean> {
  write(updateBalance, { user: user.id, cents: -item.price * item.quantity });
  const taken = await query(updateStock, { sku: item.sku, units: -item.quantity });
  return taken.length > 0;
}
