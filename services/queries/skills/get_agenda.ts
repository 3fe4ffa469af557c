import { describeTasks, nextFiring, rememberTasks, TaskList, toTaskList } from "@skillbus/calendar";
import { defineSkill, prepared, z } from "@skillbus/skill";
import { sql } from "drizzle-orm";
import { Temporal } from "temporal-polyfill";
import { myTasks } from "../src/views.ts";

const selectTasksAround = prepared((db) =>
  db
    .select()
    .from(myTasks)
    .where(
      sql`status in ('pending', 'done') and starts_at < ${sql.placeholder("end")}
        and (due_at >= ${sql.placeholder("start")} or (recurrence is not null and status = 'pending'))`,
    )
    .orderBy(myTasks.id),
);

export const getAgenda = defineSkill({
  name: "get_agenda",
  domain: "queries",
  effect: "read",
  description:
    "Show what is planned on one day, repeating tasks included. Do NOT use it when no day is meant (list_tasks) " +
    "or to add something to the calendar (create_task).",
  title: { en: "see a day's agenda", zh: "查看某天的日程" },
  aliases: ["agenda", "my schedule", "my calendar", "日程", "行程", "日程安排"],
  triggers: [
    "what's on my agenda {date}",
    "what's my schedule for {date}",
    "show my calendar for {date}",
    "agenda for {date}",
    "what do I have {date}",
    "what have I got on {date}",
    "what's planned for {date}",
    "what am I doing {date}",
    "anything scheduled {date}",
    "do I have any meetings {date}",
    "any appointments {date}",
    "am I free {date}",
    "how busy am I {date}",
    "what does {date} look like",
    "what are my tasks for {date}",
    "which reminders are due {date}",
    "could you run me through my plans for {date}",
    "check my diary for {date}",
    "{date}有什么安排",
    "看看{date}的日程",
    "查一下我{date}的行程",
    "我{date}有哪些事",
    "{date}要做什么",
    "{date}有会吗",
    "我{date}有空吗",
    "{date}忙不忙",
    "{date}的日历上有什么",
    "{date}有哪些提醒",
    "{date}的待办是什么",
    "说说{date}的计划",
    "{date}都排了什么",
    "请告诉我{date}的日程安排",
    "have I got anything {date}",
    "what's on {date}",
    "{date}有啥事",
  ],
  not_for: [
    "is it going to rain on Sunday",
    "prices went up today",
    "it rained a lot today",
    "今天股市跌了",
    "what's the weather like tomorrow",
    "what day is it today",
    "what's on TV tonight",
    "how are you today",
    "今天星期几",
    "明天会下雨吗",
    "今天有什么新闻",
  ],
  needs_tables: ["tasks.my_tasks"],
  database: true,
  parameters: z.object({
    date: z.iso.date().meta({
      description: "The day, in the user's time zone.",
      label: { en: "day", zh: "日期" },
      ask: { en: "For which day?", zh: "要看哪一天的日程？" },
    }),
  }),
  result: TaskList,

  async run({ date }, { timezone, query }) {
    const start = startOf(date, timezone);
    const end = startOf(date, timezone, 1);
    const rows = await query(selectTasksAround, { start: start.toISOString(), end: end.toISOString() });
    const onThatDay = rows.flatMap((task) => {
      const dueAt = nextFiring(task, new Date(start.getTime() - 1));
      return dueAt && dueAt < end ? { ...task, dueAt } : [];
    });
    return toTaskList(onThatDay.sort((a, b) => a.dueAt.getTime() - b.dueAt.getTime()));
  },
  reply({ params, result }, format) {
    const day = format.date(params.date);
    if (result.tasks.length === 0) return { en: `You have nothing planned for ${day}.`, zh: `${day}没有安排。` };
    const lines = describeTasks(result, format);
    return { en: `Your agenda for ${day}:\n${lines}`, zh: `${day}的日程：\n${lines}` };
  },
  remember: rememberTasks("$result.tasks"),
});

function startOf(date: string, timezone: string, daysLater = 0): Date {
  return new Date(Temporal.PlainDate.from(date).add({ days: daysLater }).toZonedDateTime(timezone).epochMilliseconds);
}
