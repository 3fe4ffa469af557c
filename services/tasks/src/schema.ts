import type { TaskAction, TaskStatus } from "@skillbus/calendar";
import type { Locale, Post } from "@skillbus/skill";
import { sql } from "drizzle-orm";
import { bigint, index, jsonb, pgPolicy, pgSchema, text, timestamp } from "drizzle-orm/pg-core";

export const schema = pgSchema("tasks");

const caller = sql`nullif(current_setting('skillbus.user_id', true), '')`;
const isScheduler = sql`current_setting('skillbus.scheduler', true) = 'on'`;
const instant = (name: string) => timestamp(name, { withTimezone: true }).notNull();

export const tasks = schema.table(
  "tasks",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity({ startWith: 1001 }),
    userId: text("user_id").notNull(),
    title: text().notNull(),
    action: text().$type<TaskAction>().notNull(),
    status: text().$type<TaskStatus>().notNull().default("pending"),
    startsAt: instant("starts_at"),
    /** The next firing, or the last one of a finished task. */
    dueAt: instant("due_at"),
    recurrence: text(),
    timezone: text().notNull(),
    locale: text().$type<Locale>().notNull(),
    noticeGrant: text("notice_grant").notNull(),
    /** For a task whose action runs a skill. */
    skillGrant: text("skill_grant"),
    traceparent: text(),
  },
  (table) => [
    index("tasks_due").on(table.dueAt).where(sql`status = 'pending'`),
    index("tasks_of_user").on(table.userId, table.status, table.dueAt),
    pgPolicy("own_rows", { using: sql`user_id = ${caller}` }),
    pgPolicy("scheduler", { using: isScheduler }),
  ],
);

export interface Firing {
  post: Post;
  /** The notice to send in its place when the router refuses to run a skill. */
  ifRefused?: Post;
}

/** An outbox. A firing enters it in the transaction that moves its task on, and leaves once the router has it. */
export const firings = schema.table(
  "firings",
  {
    key: text().primaryKey(),
    firing: jsonb().$type<Firing>().notNull(),
    /** After this, the worker that took it is presumed dead and any other may send it. */
    leasedUntil: instant("leased_until"),
  },
  () => [pgPolicy("scheduler", { using: isScheduler })],
);

/** What `queries` may read: the caller's tasks, without their grants. */
export const myTasks = schema
  .view("my_tasks")
  .with({ securityBarrier: true })
  .as((query) => {
    const { id, title, action, status, startsAt, dueAt, recurrence, timezone } = tasks;
    return query
      .select({ id, title, action, status, startsAt, dueAt, recurrence, timezone })
      .from(tasks)
      .where(sql`user_id = ${caller}`);
  });
