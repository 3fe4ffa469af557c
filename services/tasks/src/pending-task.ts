import { type Context, prepared, Refusal, z } from "@skillbus/skill";
import { and, eq, sql } from "drizzle-orm";
import { tasks } from "./schema.ts";

export const taskIdParameter = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .meta({
    description: "The task's id, such as T1001.",
    label: { en: "task", zh: "任务" },
    ask: { en: "Which task? Tell me its name or time.", zh: "是哪一项？请告诉我它的名称或时间。" },
    candidates: { skill: "list_tasks" },
  });

export const titleParameter = z.string().trim().min(1).max(2000);

export const isThatTask = and(eq(tasks.id, sql.placeholder("id")), eq(tasks.userId, sql.placeholder("user")));

/** What a result shows and a move needs. The grants stay out of it. */
export const taskColumns = {
  id: tasks.id,
  title: tasks.title,
  action: tasks.action,
  status: tasks.status,
  startsAt: tasks.startsAt,
  dueAt: tasks.dueAt,
  recurrence: tasks.recurrence,
  timezone: tasks.timezone,
};

const selectTask = prepared((db) => db.select(taskColumns).from(tasks).where(isThatTask).for("no key update"));

/** The caller's task, locked so that it cannot fire while it is being changed. */
export async function lockPendingTask(taskId: string, { user, query }: Pick<Context, "user" | "query">) {
  const id = taskId.normalize("NFKC").match(/^#?T?(\d{1,15})$/i)?.[1];
  const [task] = id ? await query(selectTask, { id: Number(id), user: user.id }) : [];
  if (!task) {
    throw new Refusal("task_not_found", {
      en: `I can't find task ${taskId}. Ask me to list your tasks to see what you have.`,
      zh: `没有找到任务 ${taskId}。可以让我列出您的任务。`,
    });
  }
  if (task.status === "pending") return task;
  const isDone = task.status === "done";
  throw new Refusal("task_finished", {
    en: `"${task.title}" ${isDone ? "has already gone off" : "is already cancelled"}. I can set a new one if you like.`,
    zh: `“${task.title}”${isDone ? "已经执行过了" : "已经取消了"}。需要的话，我可以新建一个。`,
  });
}
