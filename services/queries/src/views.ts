/** The read-only views that `orders` and `tasks` grant to this domain. Each shows only the caller's rows. */
import type { TaskAction, TaskStatus } from "@skillbus/calendar";
import type { OrderItem, OrderStatus } from "@skillbus/shop";
import { bigint, jsonb, pgSchema, text, timestamp } from "drizzle-orm/pg-core";

const whole = () => bigint({ mode: "number" }).notNull();

export const myOrders = pgSchema("orders")
  .view("my_orders", {
    key: text().notNull(),
    id: text().notNull(),
    position: whole(),
    status: text().$type<OrderStatus>().notNull(),
    items: jsonb().$type<OrderItem[]>().notNull(),
    total: whole(),
    recipient: text().notNull(),
    phone: text(),
    line: text().notNull(),
  })
  .existing();

export const myAccount = pgSchema("orders").view("my_account", { balance: whole() }).existing();

export const myTasks = pgSchema("tasks")
  .view("my_tasks", {
    id: whole(),
    title: text().notNull(),
    action: text().$type<TaskAction>().notNull(),
    status: text().$type<TaskStatus>().notNull(),
    startsAt: timestamp("starts_at", { withTimezone: true }).notNull(),
    dueAt: timestamp("due_at", { withTimezone: true }).notNull(),
    recurrence: text(),
    timezone: text().notNull(),
  })
  .existing();
