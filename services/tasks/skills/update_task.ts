import { describeWhen, rememberTasks, Task, toTask } from "@skillbus/calendar";
import { defineSkill, z } from "@skillbus/skill";
import { eq } from "drizzle-orm";
import { moveSchedule } from "../src/move.ts";
import { lockPendingTask, taskIdParameter, titleParameter } from "../src/pending-task.ts";
import { tasks } from "../src/schema.ts";
import { readMoment, requireFuture } from "../src/times.ts";

export const updateTask = defineSkill({
  name: "update_task",
  domain: "tasks",
  effect: "write",
  description:
    "Move or rename a reminder, alarm, to-do or calendar entry that exists. Do NOT use it to add one " +
    "(create_task), to remove one (cancel_task), or to change an order (update_order_address).",
  title: { en: "move or rename a task", zh: "修改任务的时间或名称" },
  aliases: ["reschedule", "postpone", "rename a task", "change a reminder", "改时间", "改期", "推迟", "修改提醒"],
  triggers: [
    "move {task_id} to {new_time}",
    "move it to {new_time}",
    "reschedule {task_id} for {new_time}",
    "change the reminder to {new_time}",
    "change the time of {task_id} to {new_time}",
    "push {task_id} back to {new_time}",
    "postpone {task_id} until {new_time}",
    "delay {task_id} by {new_time}",
    "bring {task_id} forward to {new_time}",
    "shift {task_id} to {new_time}",
    "bump my alarm to {new_time}",
    "make it {new_time} instead",
    "can we do {task_id} {new_time} instead",
    "switch the appointment to {new_time}",
    "snooze {task_id} until {new_time}",
    "update task {task_id} to {new_time}",
    "rename {task_id} to {new_title}",
    "change the title of {task_id} to {new_title}",
    "change the name to {new_title}",
    "call it {new_title} instead",
    "the reminder should say {new_title}",
    "I need to reschedule my meeting",
    "edit one of my reminders",
    "把{task_id}改到{new_time}",
    "改成{new_time}",
    "把提醒时间改为{new_time}",
    "{task_id}推迟到{new_time}",
    "把{task_id}提前到{new_time}",
    "{task_id}往后延{new_time}",
    "帮我把{task_id}挪到{new_time}",
    "闹钟调到{new_time}",
    "会议改期到{new_time}",
    "换到{new_time}吧",
    "把{task_id}的时间调整为{new_time}",
    "把{task_id}改名为{new_title}",
    "{task_id}重命名为{new_title}",
    "标题改成{new_title}",
    "把提醒内容改成{new_title}",
    "名字改叫{new_title}",
    "{task_id}的名字改为{new_title}",
    "名字换成{new_title}",
    "名称改成{new_title}",
    "我想修改一个提醒",
    "帮我改一下日程的时间",
  ],
  not_for: [
    "we are moving to a new city",
    "change the language",
    "my train was delayed",
    "航班推迟了",
    "改一下我的昵称",
  ],
  needs_one_of: ["new_time", "new_title"],
  database: true,
  parameters: z.object({
    task_id: taskIdParameter,
    new_time: z
      .string()
      .trim()
      .max(64)
      .optional()
      .meta({
        description: "The new time. A day alone keeps the hour, and an hour alone keeps the day.",
        format: "date-time",
        relative_to: "task_id",
        label: { en: "new time", zh: "新时间" },
        ask: { en: "When should I move it to?", zh: "要改到什么时候？" },
      }),
    new_title: titleParameter.optional().meta({
      description: "The new title, in the user's words.",
      label: { en: "new title", zh: "新名称" },
      ask: { en: "What should it be called?", zh: "要改成什么名称？" },
    }),
  }),
  result: z.object({ task: Task }),

  async check({ task_id, new_time, new_title }, context) {
    const task = await lockPendingTask(task_id, context);
    const title = new_title ?? task.title;
    if (new_time === undefined) return { was: task.title, task: { ...task, title } };

    const moment = readMoment("new_time", new_time, task.timezone, task.dueAt);
    requireFuture("new_time", moment, context);
    const schedule = moveSchedule(task, moment);
    return { was: task.title, task: { ...task, ...schedule, title, dueAt: schedule.startsAt } };
  },
  confirm({ params: { new_title }, checked: { was, task } }, format) {
    const when = describeWhen(toTask(task), format);
    if (!new_title) return { en: `I will move "${was}" to ${when}.`, zh: `将把“${was}”改到${when}。` };
    return {
      en: `I will change "${was}" to "${new_title}", ${when}.`,
      zh: `将把“${was}”改为“${new_title}”，${when}。`,
    };
  },

  async run(_, { db, checked: { task } }) {
    const times = { startsAt: new Date(task.startsAt), dueAt: new Date(task.dueAt), recurrence: task.recurrence };
    await db
      .update(tasks)
      .set({ title: task.title, ...times })
      .where(eq(tasks.id, task.id));
    return { task: toTask(task) };
  },
  reply: ({ result: { task } }, format) => ({
    en: `Updated: "${task.title}", ${describeWhen(task, format)}.`,
    zh: `已修改：“${task.title}”，${describeWhen(task, format)}。`,
  }),
  remember: rememberTasks("$result.task"),
});
