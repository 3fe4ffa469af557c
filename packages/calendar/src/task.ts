import { type Format, z } from "@skillbus/skill";
import { describeRule } from "./describe-rule.ts";
import { inZone } from "./firings.ts";

export const TaskAction = z.enum(["reminder", "report", "backup"]);
export type TaskAction = z.infer<typeof TaskAction>;

export const TaskStatus = z.enum(["pending", "done", "cancelled"]);
export type TaskStatus = z.infer<typeof TaskStatus>;

export const Task = z.object({
  task_id: z.string(),
  title: z.string(),
  schedule_time: z.string().describe("The next firing, or the last one of a finished task."),
  recurrence: z.string().nullable(),
  action: TaskAction,
  timezone: z.string(),
  status: TaskStatus,
});
export type Task = z.infer<typeof Task>;

export const TaskList = z.object({
  tasks: z.array(Task),
  more: z.boolean().describe("There are later tasks than one result can hold."),
});
export type TaskList = z.infer<typeof TaskList>;

export interface TaskRow extends Omit<Task, "task_id" | "schedule_time"> {
  id: number;
  dueAt: Date | string;
}

export const TASKS_IN_A_LIST = 1000;
const BYTES_IN_A_LIST = 480_000;
const BYTES_BESIDE_A_TITLE = 400;
const TASKS_IN_A_REPLY = 20;

export function toTask({ id, title, dueAt, recurrence, action, timezone, status }: TaskRow): Task {
  const schedule_time = inZone(dueAt, timezone).toString({ timeZoneName: "never" });
  return { task_id: `T${id}`, title, schedule_time, recurrence, action, timezone, status };
}

/** A title appears up to four times in an outcome (result, reply, label, summary), which must fit in a message. */
export function toTaskList(rows: TaskRow[]): TaskList {
  let bytes = 0;
  const fitting = rows.slice(0, TASKS_IN_A_LIST).filter(({ title, recurrence }) => {
    bytes += BYTES_BESIDE_A_TITLE + 4 * Buffer.byteLength(JSON.stringify(title + (recurrence ?? "")));
    return bytes <= BYTES_IN_A_LIST;
  });
  return { tasks: fitting.map(toTask), more: fitting.length < rows.length };
}

export function describeWhen(
  { schedule_time, recurrence, timezone }: Pick<Task, "schedule_time" | "recurrence" | "timezone">,
  format: Format,
): string {
  const time = format.time(schedule_time);
  if (!recurrence) return time;
  const rule = describeRule(recurrence, timezone, format);
  return format.pick({ en: `${time}, then ${rule}`, zh: `${time}，之后${rule}` });
}

const statusSuffix = {
  pending: "",
  done: { en: ", done", zh: "，已完成" },
  cancelled: { en: ", cancelled", zh: "，已取消" },
};

function describeTask(task: Task, format: Format): string {
  const when = describeWhen(task, format);
  const id = task.task_id + format.pick(statusSuffix[task.status]);
  return format.pick({ en: `${task.title}: ${when} (${id})`, zh: `${task.title}：${when}（${id}）` });
}

export function describeTasks({ tasks, more }: TaskList, format: Format): string {
  const lines = tasks.slice(0, TASKS_IN_A_REPLY).map((task, index) => `${index + 1}. ${describeTask(task, format)}`);
  const rest = `${tasks.length - lines.length}${more ? "+" : ""}`;
  if (tasks.length > lines.length) lines.push(format.pick({ en: `…and ${rest} more.`, zh: `……还有${rest}项。` }));
  return lines.join("\n");
}

/** Lets later messages say "it" or "tomorrow's meeting" of the tasks at this path of a result. */
export function rememberTasks(from: `$result.${string}`) {
  return {
    from,
    param: "task_id",
    id: "{item.task_id}",
    label: "{item.title}",
    time: "{item.schedule_time}",
    summary: ({ item }: { item: unknown }, format: Format) => describeTask(item as Task, format),
  };
}
