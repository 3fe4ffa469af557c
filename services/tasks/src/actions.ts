import { inZone, type TaskAction } from "@skillbus/calendar";
import type { Firing, tasks } from "./schema.ts";

/** The skill that each action runs through the router. A reminder only speaks. */
export const skillOf = {
  reminder: undefined,
  report: "get_agenda",
  backup: "backup_data",
} as const satisfies Record<TaskAction, string | undefined>;

const LATE_AFTER_MS = 5 * 60_000;

/** What to send for a task that is due. Its key is the same on every attempt, so the router acts on it once. */
export function firingOf(task: typeof tasks.$inferSelect, now: Date): Firing {
  const { title, timezone, traceparent, dueAt } = task;
  const key = `task-${task.id}-${dueAt.getTime()}`;
  const shared = { key, timezone, ...(traceparent && { traceparent }) };
  const notice = (text: { en: string; zh: string }) => ({
    ...shared,
    grant: task.noticeGrant,
    text: text[task.locale],
  });

  if (!task.skillGrant) {
    if (now.getTime() - dueAt.getTime() < LATE_AFTER_MS) {
      return { post: notice({ en: `Reminder: ${title}`, zh: `提醒：${title}` }) };
    }
    const due = inZone(dueAt, timezone).toPlainDateTime().toString({ smallestUnit: "minute" }).replace("T", " ");
    return { post: notice({ en: `Reminder: ${title} (it was due ${due})`, zh: `提醒：${title}（原定 ${due}）` }) };
  }

  const params =
    task.action === "report" ? { date: inZone(now, timezone).toPlainDate().toString() } : { target: "default" };
  const refusal = notice({
    en: `Your scheduled task "${title}" did not run: it is no longer allowed, or no longer available.`,
    zh: `定时任务“${title}”没有执行：权限已失效，或该功能已不可用。`,
  });
  return { post: { ...shared, grant: task.skillGrant, params }, ifRefused: { ...refusal, key: `${key}-refused` } };
}
