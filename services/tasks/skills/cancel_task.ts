import { describeWhen, rememberTasks, Task, toTask } from "@skillbus/calendar";
import { defineSkill, prepared, z } from "@skillbus/skill";
import { isThatTask, lockPendingTask, taskIdParameter } from "../src/pending-task.ts";
import { tasks } from "../src/schema.ts";

const markCancelled = prepared((db) => db.update(tasks).set({ status: "cancelled" }).where(isThatTask));

export const cancelTask = defineSkill({
  name: "cancel_task",
  domain: "tasks",
  effect: "write",
  description:
    "Cancel a reminder, alarm, to-do or calendar entry, with all its repeats. Do NOT use it to cancel an order " +
    "(cancel_order) or to move a task to another time (update_task).",
  title: { en: "cancel a task", zh: "取消任务" },
  aliases: ["cancel reminder", "delete task", "remove alarm", "取消提醒", "删除任务", "关闭闹钟"],
  triggers: [
    "cancel {task_id}",
    "cancel my reminder",
    "cancel the task {task_id}",
    "delete the reminder about {task_id}",
    "delete that task",
    "remove {task_id} from my calendar",
    "take {task_id} off my to-do list",
    "turn off my alarm",
    "switch off the reminder for {task_id}",
    "stop reminding me about {task_id}",
    "I no longer need the reminder",
    "I don't need that reminder anymore",
    "call off the meeting",
    "scrap {task_id}",
    "drop the appointment",
    "get rid of that alarm",
    "clear the {task_id} reminder",
    "could you please cancel my appointment",
    "取消{task_id}",
    "取消这个提醒",
    "把{task_id}的提醒删掉",
    "删除任务{task_id}",
    "帮我把闹钟关了",
    "关掉{task_id}的闹钟",
    "不用再提醒我{task_id}了",
    "那个提醒不要了",
    "把{task_id}从日程里去掉",
    "会议不开了，帮我取消",
    "撤销这条待办",
    "移除这个日程",
    "停止定时任务",
    "麻烦删了那条提醒",
  ],
  not_for: ["delete my account", "the concert was cancelled", "turn off the lights", "删除我的账号", "演唱会取消了"],
  database: true,
  parameters: z.object({ task_id: taskIdParameter }),
  result: z.object({ task: Task }),

  check: async ({ task_id }, context) => ({ task: await lockPendingTask(task_id, context) }),
  confirm: ({ checked: { task } }, format) => ({
    en: `I will cancel "${task.title}", which is set for ${describeWhen(toTask(task), format)}.`,
    zh: `将取消“${task.title}”（原定${describeWhen(toTask(task), format)}）。`,
  }),

  run(_, { user, write, checked: { task } }) {
    write(markCancelled, { id: task.id, user: user.id });
    return { task: toTask({ ...task, status: "cancelled" }) };
  },
  reply: ({ result: { task } }, format) => ({
    en: `Cancelled: "${task.title}", which was set for ${describeWhen(task, format)}.`,
    zh: `已取消：“${task.title}”（原定${describeWhen(task, format)}）。`,
  }),
  remember: rememberTasks("$result.task"),
});
