import { describeTasks, rememberTasks, TASKS_IN_A_LIST, TaskList, TaskStatus, toTaskList } from "@skillbus/calendar";
import { defineSkill, prepared, z } from "@skillbus/skill";
import { and, eq, sql } from "drizzle-orm";
import { taskColumns } from "../src/pending-task.ts";
import { tasks } from "../src/schema.ts";

const selectTasks = prepared((db) =>
  db
    .select(taskColumns)
    .from(tasks)
    .where(and(eq(tasks.userId, sql.placeholder("user")), eq(tasks.status, sql.placeholder("status"))))
    .orderBy(tasks.dueAt, tasks.id)
    .limit(TASKS_IN_A_LIST + 1),
);

const kinds = {
  pending: { en: "upcoming", zh: "待办" },
  done: { en: "finished", zh: "已完成的" },
  cancelled: { en: "cancelled", zh: "已取消的" },
};

export const listTasks = defineSkill({
  name: "list_tasks",
  domain: "tasks",
  effect: "read",
  description:
    "List the user's reminders, alarms, to-dos and calendar entries, soonest first. Do NOT use it for one " +
    "particular day (get_agenda) or for orders (list_orders).",
  title: { en: "list your tasks", zh: "查看任务列表" },
  aliases: ["my tasks", "my reminders", "my alarms", "to-do list", "我的任务", "我的提醒", "待办列表", "我的待办"],
  triggers: [
    "what are my tasks",
    "list my reminders",
    "show me all my tasks",
    "show my {status} tasks",
    "which reminders are {status}",
    "what reminders do I have",
    "do I have any alarms set",
    "what's on my to-do list",
    "read me my todo list",
    "what did I ask you to remind me about",
    "what do I still have to do",
    "anything coming up",
    "what have I got on",
    "let me see my upcoming reminders",
    "how many tasks do I have",
    "check my scheduled tasks",
    "when is my next reminder",
    "what time is my alarm set for",
    "could you pull up everything I have scheduled",
    "我有哪些任务",
    "查看我的提醒",
    "列出所有待办",
    "显示全部提醒",
    "看下待办清单",
    "看看{status}的任务",
    "我设了哪些闹钟",
    "我都设置了什么提醒",
    "还有什么事没做",
    "待办事项有哪些",
    "显示任务列表",
    "帮我查一下定时任务",
    "我有几个提醒",
    "下一个提醒是什么时候",
    "我的闹钟定的几点",
    "接下来有什么要做的",
    "我让你提醒我什么来着",
    "my todos",
  ],
  not_for: [
    "list the planets",
    "do you know what time it is",
    "现在是几点",
    "that is a hard task",
    "这个任务太难了",
    "列出中国的省份",
  ],
  database: true,
  parameters: z.object({
    status: TaskStatus.default("pending").meta({
      description: "Which tasks to list.",
      label: { en: "status", zh: "状态" },
      words: {
        pending: ["pending", "upcoming", "outstanding", "unfinished", "未完成", "没完成", "待处理"],
        done: ["done", "finished", "completed", "past", "已完成", "做完", "完成了", "已执行"],
        cancelled: ["cancelled", "canceled", "deleted", "已取消", "取消了", "取消过", "已删除"],
      },
    }),
  }),
  result: TaskList,

  run: async ({ status }, { user, query }) => toTaskList(await query(selectTasks, { user: user.id, status })),
  reply({ params, result }, format) {
    const kind = kinds[params.status];
    if (result.tasks.length === 0) return { en: `You have no ${kind.en} tasks.`, zh: `您没有${kind.zh}任务。` };
    const lines = describeTasks(result, format);
    return { en: `Your ${kind.en} tasks:\n${lines}`, zh: `您的${kind.zh}任务：\n${lines}` };
  },
  remember: rememberTasks("$result.tasks"),
});
