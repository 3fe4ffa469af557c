import { describeWhen, rememberTasks, Task, TaskAction, toTask } from "@skillbus/calendar";
import { type Context, defineSkill, prepared, Refusal, z } from "@skillbus/skill";
import { sql } from "drizzle-orm";
import { skillOf } from "../src/actions.ts";
import { taskColumns, titleParameter } from "../src/pending-task.ts";
import { tasks } from "../src/schema.ts";
import { readMoment, readZone, requireFuture, scheduleFrom } from "../src/times.ts";

const { placeholder } = sql;

const insertTask = prepared((db) =>
  db
    .insert(tasks)
    .values({
      userId: placeholder("user"),
      title: placeholder("title"),
      action: placeholder("action"),
      startsAt: placeholder("startsAt"),
      dueAt: placeholder("startsAt"),
      recurrence: placeholder("recurrence"),
      timezone: placeholder("timezone"),
      locale: placeholder("locale"),
      noticeGrant: placeholder("noticeGrant"),
      skillGrant: placeholder("skillGrant"),
      traceparent: placeholder("traceparent"),
    })
    .returning(taskColumns),
);

export const createTask = defineSkill({
  name: "create_task",
  domain: "tasks",
  effect: "write",
  description:
    "Set a reminder, alarm, to-do or calendar entry for a later time, once or repeating; it can also send the " +
    "day's agenda or run a backup. Do NOT use it to move or rename one (update_task), to see what is planned " +
    "(list_tasks, get_agenda), or to back up now (backup_data).",
  title: { en: "set a reminder", zh: "设置提醒" },
  aliases: [
    "remind me",
    "set a reminder",
    "nudge",
    "set an alarm",
    "new task",
    "add a to-do",
    "add to calendar",
    "put in calendar",
    "加到日历",
    "提醒我",
    "设闹钟",
    "添加日程",
    "新建待办",
    "新建任务",
  ],
  triggers: [
    "remind me to {title} {schedule_time}",
    "remind me {schedule_time} to {title}",
    "{schedule_time} remind me about {title}",
    "remind me that {title} {schedule_time}",
    "could you remind me of {title} {schedule_time}",
    "set a reminder for {schedule_time} to {title}",
    "set a reminder for {title} {schedule_time}",
    "I need a reminder to {title} {schedule_time}",
    "don't let me forget to {title} {schedule_time}",
    "make sure I remember to {title} {schedule_time}",
    "ping me {schedule_time} to {title}",
    "nudge me about {title} {schedule_time}",
    "notify me {schedule_time} to {title}",
    "alert me {schedule_time} to {title}",
    "buzz me {schedule_time} to {title}",
    "give me a shout {schedule_time} to {title}",
    "give me a heads up {schedule_time} to {title}",
    "tell me to {title} {schedule_time}",
    "set an alarm for {schedule_time}",
    "set an alarm {schedule_time} called {title}",
    "wake me up {schedule_time}",
    "wake me up {schedule_time} for {title}",
    "schedule {title} {schedule_time}",
    "schedule a {title} for {schedule_time}",
    "add {title} to my calendar {schedule_time}",
    "put {title} on my calendar for {schedule_time}",
    "add {title} to my to-do list for {schedule_time}",
    "put {title} in my diary for {schedule_time}",
    "stick {title} in my calendar {schedule_time}",
    "note down {title} {schedule_time}",
    "add a task to {title} {schedule_time}",
    "create a task called {title} {schedule_time}",
    "new todo: {title} {schedule_time}",
    "put it in my calendar",
    "把{title}加到日历{schedule_time}",
    "帮我记到日历里",
    "pencil in {title} {schedule_time}",
    "block {schedule_time} for {title}",
    "send me my {title} {schedule_time}",
    "run a backup {schedule_time}",
    "back up {title} {schedule_time}",
    "make a note to {title} {schedule_time}",
    "book an appointment for {schedule_time}",
    "book a meeting {schedule_time}",
    "set up a reminder",
    "{schedule_time}提醒我{title}",
    "提醒我{schedule_time}{title}",
    "{schedule_time}记得提醒我一下{title}",
    "麻烦{schedule_time}叫我{title}",
    "{schedule_time}喊我{title}",
    "{schedule_time}叫醒我",
    "{schedule_time}跟我说一声{title}",
    "{schedule_time} alarm please",
    "{schedule_time}通知我{title}",
    "别忘了{schedule_time}提醒我{title}",
    "帮我设个{schedule_time}的提醒，{title}",
    "设置提醒：{schedule_time}{title}",
    "定一个{schedule_time}的闹钟",
    "设个闹钟，{schedule_time}{title}",
    "帮我记一下{schedule_time}{title}",
    "添加日程：{schedule_time}{title}",
    "在日历上加上{schedule_time}{title}",
    "帮我安排{schedule_time}{title}",
    "新建任务{title}，{schedule_time}",
    "加个待办，{schedule_time}{title}",
    "创建一个{schedule_time}{title}的任务",
    "{schedule_time}把{title}发给我",
    "{schedule_time}自动{title}",
    "{schedule_time}备份{title}",
    "把{schedule_time}{title}加到日程里",
    "我想建个提醒",
    "remember me to {title} {schedule_time}",
    "hit me up {schedule_time} to {title}",
  ],
  not_for: [
    "you remind me of my uncle",
    "the smell reminds me of home",
    "这首歌让我想起了从前",
    "that reminds me of my school days",
    "thanks for the reminder",
    "what time is it",
    "I had a long meeting yesterday",
    "what will the weather be tomorrow",
    "谢谢你的提醒",
    "现在几点了",
    "明天天气怎么样",
  ],
  // Asked together, the agenda should show the day as it was before this was added.
  after: ["get_agenda"],
  schedules: [skillOf.report, skillOf.backup],
  database: true,
  parameters: z.object({
    title: titleParameter.meta({
      description: "What to be reminded of, in the user's words.",
      label: { en: "title", zh: "提醒内容" },
      ask: { en: "What should I remind you about?", zh: "要提醒您什么？" },
      // An alarm needs no other title.
      words: {
        alarm: ["alarm"],
        "wake up": ["wake me"],
        闹钟: ["闹钟", "闹铃"],
        起床: ["叫醒我"],
        backup: ["backup", "back up"],
        备份: ["备份"],
        今日日程: ["日程发给我", "日程发我", "安排发给我", "安排发我", "推送日程"],
      },
    }),
    schedule_time: z
      .string()
      .trim()
      .max(64)
      .meta({
        description: "The first firing, in the future.",
        format: "date-time",
        label: { en: "time", zh: "时间" },
        ask: { en: "When should I remind you?", zh: "什么时候提醒您？" },
      }),
    recurrence: z
      .string()
      .max(500)
      .optional()
      .meta({
        description: "How it repeats, as an RRULE such as FREQ=WEEKLY;BYDAY=MO.",
        format: "rrule",
        label: { en: "repeat", zh: "重复规则" },
        ask: { en: "How often should it repeat?", zh: "多久重复一次？" },
      }),
    action: TaskAction.default("reminder").meta({
      description: "reminder sends the title, report sends that day's agenda, and backup runs one (admins only).",
      label: { en: "action", zh: "动作" },
      // "Remind me to send the report" is a reminder, so the bare words select nothing.
      words: {
        reminder: ["plain reminder", "普通提醒"],
        report: [
          "send me my agenda",
          "send me the agenda",
          "agenda report",
          "把日程发给我",
          "日程发给我",
          "日程发我",
          "安排发给我",
          "安排发我",
          "send me my schedule",
          "send my agenda",
          "推送日程",
          "日程汇报",
        ],
        backup: [
          "scheduled backup",
          "automatic backup",
          "a backup",
          "data backup",
          "daily backup",
          "nightly backup",
          "weekly backup",
          "数据备份",
          "做备份",
          "跑备份",
          "back up",
          "自动备份",
          "定时备份",
          "备份数据",
          "备份一次",
        ],
      },
    }),
    timezone: z
      .string()
      .trim()
      .max(64)
      .optional()
      .meta({
        description: "The IANA zone whose clock it follows. By default, the user's.",
        format: "timezone",
        label: { en: "time zone", zh: "时区" },
        ask: { en: "In which time zone?", zh: "按哪个时区？" },
      }),
  }),
  result: z.object({ task: Task }),

  check({ schedule_time, recurrence, action, timezone }, context) {
    if (action === "backup" && !context.user.scopes.includes("admin")) {
      throw new Refusal("scope_required", {
        en: "Only an admin can schedule a backup.",
        zh: "只有管理员可以设置定时备份。",
      });
    }
    const moment = readMoment("schedule_time", schedule_time, timezone ? readZone(timezone) : context.timezone);
    requireFuture("schedule_time", moment, context);
    return { schedule: scheduleFrom(moment, recurrence) };
  },
  confirm({ params: { title, action }, checked: { schedule } }, format) {
    const when = describeWhen({ ...schedule, schedule_time: schedule.startsAt }, format);
    return {
      reminder: { en: `I will remind you: "${title}", ${when}.`, zh: `将设置提醒：“${title}”，${when}。` },
      report: { en: `I will send you the day's agenda: ${when}.`, zh: `将把当天的日程发给您：${when}。` },
      backup: { en: `I will schedule a backup: ${when}.`, zh: `将设置定时备份：${when}。` },
    }[action];
  },

  async run({ title, action }, { user, locale, traceparent, grants, query, checked }) {
    const skill = skillOf[action];
    const [row] = await query(insertTask, {
      ...checked.schedule,
      startsAt: new Date(checked.schedule.startsAt),
      user: user.id,
      title,
      action,
      locale,
      traceparent,
      noticeGrant: grantFor("notice", grants),
      skillGrant: skill ? grantFor(skill, grants) : null,
    });
    if (!row) throw new Error("The insert returned no task.");
    return { task: toTask(row) };
  },
  reply({ result: { task } }, format) {
    const when = describeWhen(task, format);
    return {
      reminder: { en: `Reminder set: "${task.title}", ${when}.`, zh: `已设置提醒：“${task.title}”，${when}。` },
      report: { en: `I will send you the day's agenda: ${when}.`, zh: `我会把当天的日程发给您：${when}。` },
      backup: { en: `Backup scheduled: ${when}.`, zh: `已设置定时备份：${when}。` },
    }[task.action];
  },
  remember: rememberTasks("$result.task"),
});

/** Without a grant the task could never fire, which is better said now than found out then. */
function grantFor(name: string, grants: Context["grants"]): string {
  const grant = grants[name];
  if (grant) return grant;
  throw new Refusal("action_unavailable", {
    en: "I can't schedule that, because it is not available to you here.",
    zh: "该功能目前对您不可用，无法设置定时任务。",
  });
}
