import type { Address, OrderItem, OrderStatus } from "@skillbus/shop";
import { sql } from "drizzle-orm";
import {
  bigint,
  check,
  index,
  integer,
  jsonb,
  pgPolicy,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  unique,
} from "drizzle-orm/pg-core";

export const schema = pgSchema("orders");

const caller = sql`nullif(current_setting('skillbus.user_id', true), '')`;
const ownRows = (column: string) => pgPolicy("own_rows", { using: sql`${sql.raw(column)} = ${caller}` });
/** Row security binds the tables' owner too, except while it loads a store. */
const storeLoader = () =>
  pgPolicy("store_loader", { to: "current_user", using: sql`current_setting('skillbus.loading', true) = 'on'` });

const cents = () => bigint({ mode: "number" }).notNull();
const serial = (startWith: number) => bigint({ mode: "number" }).generatedAlwaysAsIdentity({ startWith });
const createdAt = () => timestamp("created_at", { withTimezone: true }).notNull().defaultNow();

export const customers = schema.table(
  "customers",
  { id: text().primaryKey(), name: text().notNull(), email: text(), balance: cents() },
  () => [check("balance_not_negative", sql`balance >= 0`), ownRows("id"), storeLoader()],
);

export const products = schema.table(
  "products",
  {
    sku: text().primaryKey(),
    /** See `idKey`. */
    key: text().notNull().unique(),
    name: text().notNull(),
    /** See `searchWords`. */
    words: text().array().notNull(),
    price: cents(),
    stock: integer().notNull(),
  },
  (table) => [check("stock_not_negative", sql`stock >= 0`), index("products_by_words").using("gin", table.words)],
);

export const orders = schema.table(
  "orders",
  {
    userId: text("user_id").notNull(),
    /** See `idKey`. */
    key: text().notNull(),
    id: text().notNull(),
    /** Rises with each order placed. A store file lists its orders oldest first. */
    position: serial(1),
    status: text().$type<OrderStatus>().notNull(),
    items: jsonb().$type<OrderItem[]>().notNull(),
    total: cents(),
    recipient: text().notNull(),
    phone: text(),
    line: text().notNull(),
    refundReason: text("refund_reason"),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.key] }),
    unique().on(table.key),
    ownRows("user_id"),
    storeLoader(),
  ],
);

export const tickets = schema.table(
  "tickets",
  {
    id: serial(1001).primaryKey(),
    userId: text("user_id").notNull(),
    orderId: text("order_id"),
    subject: text().notNull(),
    createdAt: createdAt(),
  },
  () => [ownRows("user_id")],
);

export const invoices = schema.table(
  "invoices",
  {
    id: serial(1001).primaryKey(),
    userId: text("user_id").notNull(),
    orderId: text("order_id").notNull(),
    title: text().notNull(),
    total: cents(),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.userId, table.orderId), ownRows("user_id")],
);

/** The outbox that takes notifications when no webhook is set. */
export const notifications = schema.table(
  "notifications",
  {
    id: serial(1).primaryKey(),
    userId: text("user_id").notNull(),
    orderId: text("order_id").notNull(),
    event: text().notNull(),
    address: jsonb().$type<Address>().notNull(),
    createdAt: createdAt(),
  },
  () => [ownRows("user_id")],
);

// What `queries` may read. A view runs as its owner, who may be exempt from row security, so each filters for itself.

export const myOrders = schema
  .view("my_orders")
  .with({ securityBarrier: true })
  .as((query) => {
    const { key, id, position, status, items, total, recipient, phone, line } = orders;
    return query
      .select({ key, id, position, status, items, total, recipient, phone, line })
      .from(orders)
      .where(sql`user_id = ${caller}`);
  });

export const myAccount = schema
  .view("my_account")
  .with({ securityBarrier: true })
  .as((query) => query.select({ balance: customers.balance }).from(customers).where(sql`id = ${caller}`));

export const shelf = schema.view("shelf").as((query) => query.select().from(products));
