import { once } from "node:events";
import { tasks } from "@skillbus/tasks";
import { startWorker } from "@skillbus/worker";
import { afterAll, beforeEach, describe, expect, it, vi } from "vitest";
import { fireDueTasks } from "../../services/tasks/src/scheduler.ts";
import { as, startBuiltIn } from "./built-in.ts";

const world = await startBuiltIn();
const planner = await world.open(tasks);

// The scheduler gets a real worker's transactions, with the clock and the router in the test's hands.
const jobs = [];
const worker = await startWorker(await world.platform.openRuntime({ domain: "tasks" }), {
  ...tasks,
  async job(context) {
    jobs.push(context);
    await once(context.signal, "abort");
  },
});
const job = await vi.waitUntil(() => jobs[0], 20_000);

afterAll(async () => {
  await worker.stop();
  await world.stop();
});
beforeEach(() => world.sql`truncate tasks.tasks, tasks.firings`);

const grants = { notice: "notice-grant", get_agenda: "agenda-grant", backup_data: "backup-grant" };
const run = (skill, params, more) => planner.run(skill, params, { timezone: "America/New_York", grants, ...more });
const create = async (schedule_time, more, intent) =>
  (await run("create_task", { title: "stretch", schedule_time, ...more }, intent)).result.task;
const list = async (status) => (await run("list_tasks", { status })).result.tasks;

/** Runs a scheduler at this time until nothing is due, and returns what it sent. */
async function fireAt(time, answer = () => ({ refused: [] })) {
  const sent = [];
  const post = async (posts) => {
    sent.push(...posts);
    return answer(posts);
  };
  while ((await fireDueTasks({ ...job, post }, new Date(time))) > 0);
  return sent;
}

describe("create_task", () => {
  it.each([
    [{ schedule_time: "2020-01-01T00:00:00Z" }, "schedule_time"],
    [{ schedule_time: "2040-02-30T09:00:00Z" }, "schedule_time"],
    [{ schedule_time: "2040-01-01T09:00:00" }, "schedule_time"],
    [{ schedule_time: "soon" }, "schedule_time"],
    [{ title: " " }, "title"],
    [{ title: "x".repeat(2001) }, "title"],
    [{ timezone: "Mars/Olympus" }, "timezone"],
    [{ recurrence: "every day" }, "recurrence"],
  ])("refuses bad input %# by naming its parameter", async (params, param) => {
    const outcome = await run("create_task", { title: "stretch", schedule_time: "2040-01-01T09:00:00Z", ...params });
    expect(outcome).toMatchObject({ status: "refused", error: { param } });
    expect(await list()).toEqual([]);
  });

  it("refuses a time before the message was sent, though it is after the server's clock", async () => {
    const params = { title: "stretch", schedule_time: "2040-01-01T09:00:00Z" };
    expect((await run("create_task", params, { sentAt: "2040-06-01T00:00:00Z" })).error.code).toBe("time_in_past");
  });

  it("refuses a report that it has no grant to send", async () => {
    const params = { title: "agenda", schedule_time: "2040-01-01T09:00:00Z", action: "report" };
    expect((await run("create_task", params, { grants: { notice: "n" } })).error.code).toBe("action_unavailable");
  });

  it.each([
    ["FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", "every weekday", "每个工作日"],
    ["FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH", "every 2 weeks on Monday and Thursday", "每2周的周一和周四"],
    ["FREQ=MONTHLY;BYMONTHDAY=-1", "every month on the last day", "每个月最后一天"],
  ])("says %s in words", async (recurrence, en, zh) => {
    const params = { title: "stretch", schedule_time: "2040-01-02T09:00:00Z", recurrence };
    expect((await run("create_task", params)).text).toContain(en);
    expect((await run("create_task", params, { locale: "zh" })).text).toContain(zh);
    expect((await run("create_task", params, { preview: true })).text).toContain(en);
  });
});

it("asks to confirm in Chinese with no rule, enum value or ISO time", async () => {
  const schedule_time = "2040-01-02T09:00:00Z";
  const { task_id } = await create(schedule_time, { title: "吃药", recurrence: "FREQ=DAILY" });
  for (const [skill, params] of [
    ["create_task", { title: "吃药", schedule_time, recurrence: "FREQ=DAILY", timezone: "Asia/Tokyo" }],
    ["create_task", { title: "日程", schedule_time, recurrence: "FREQ=DAILY", action: "report" }],
    ["update_task", { task_id, new_time: "10:00" }],
    ["cancel_task", { task_id }],
  ]) {
    expect((await run(skill, params, { locale: "zh", preview: true })).text).toMatch(/^[^a-z]+每天[^a-z]+$/i);
  }
});

describe("update_task", () => {
  const move = async ({ task_id }, new_time) => (await run("update_task", { task_id, new_time })).result.task;

  it("keeps the hour for a new day, and the day for a new hour", async () => {
    const task = await create("2040-03-01T15:00:00-05:00");
    expect((await move(task, "2040-04-01")).schedule_time).toBe("2040-04-01T15:00:00-04:00");
    expect((await move(task, "09:30")).schedule_time).toBe("2040-04-01T09:30:00-04:00");
  });

  it("moves a whole series, with what is left of its count", async () => {
    const task = await create("2040-01-02T09:00:00-05:00", { recurrence: "FREQ=WEEKLY;BYDAY=MO;BYHOUR=9;COUNT=3" });
    await fireAt("2040-01-02T14:00:00Z");
    expect((await move(task, "2040-01-10T11:00:00-05:00")).recurrence).toBe("FREQ=WEEKLY;BYDAY=TU;COUNT=2");
  });

  it.each([
    ["2040-01-31", "FREQ=MONTHLY;BYDAY=-1TU"],
    ["2040-01-26", "FREQ=MONTHLY;BYDAY=-1TH"],
    ["2040-01-13", "FREQ=MONTHLY;BYDAY=2FR"],
  ])("moves the last Friday of each month to %s, and skips no month", async (day, recurrence) => {
    const task = await create("2040-01-27T09:00:00-05:00", { recurrence: "FREQ=MONTHLY;BYDAY=-1FR" });
    expect((await move(task, day)).recurrence).toBe(recurrence);
  });

  it("keeps a series on the 31st when its hour is changed in February", async () => {
    const task = await create("2040-01-31T09:00:00-05:00", { recurrence: "FREQ=MONTHLY" });
    await fireAt("2040-01-31T14:00:00Z");
    await move(task, "10:00");
    await fireAt("2040-02-29T15:00:00Z");
    expect((await list())[0].schedule_time).toBe("2040-03-31T10:00:00-04:00");
  });

  it("treats another user's task as unknown", async () => {
    const { task_id } = await create("2040-03-01T15:00:00Z");
    expect((await run("update_task", { task_id, new_title: "mine" }, as("other"))).error.code).toBe("task_not_found");
    expect((await run("cancel_task", { task_id }, as("other"))).error.code).toBe("task_not_found");
  });
});

describe("list_tasks", () => {
  it("answers with the soonest, and says that there are more, when all would not fit in a message", async () => {
    await world.sql`
      insert into tasks.tasks (user_id, title, action, starts_at, due_at, timezone, locale, notice_grant)
      select 'u1', repeat('长', 30), 'reminder', at, at, 'America/New_York', 'zh', 'g'
      from generate_series(timestamptz '2040-01-01Z', '2044-01-01Z', '1 day') at`;
    const outcome = await run("list_tasks", {});
    expect(outcome.result.more).toBe(true);
    expect(outcome.result.tasks[0].schedule_time).toBe("2039-12-31T19:00:00-05:00");
    expect(outcome.result.tasks.length).toBeGreaterThan(500);
  });
});

describe("the scheduler", () => {
  it("fires a task at its time, not before and not again", async () => {
    await create("2040-01-01T09:00:00Z");
    expect(await fireAt("2040-01-01T08:59:59.999Z")).toEqual([]);
    expect(await fireAt("2040-01-01T09:00:00Z")).toMatchObject([{ grant: "notice-grant", text: "Reminder: stretch" }]);
    expect(await fireAt("2040-01-02T09:00:00Z")).toEqual([]);
    expect(await list("done")).toHaveLength(1);
  });

  it("shares the work among copies, and fires each task once", async () => {
    await Promise.all(Array.from({ length: 250 }, () => create("2040-01-01T09:00:00Z")));
    const sent = (await Promise.all([1, 2, 3].map(() => fireAt("2040-01-01T09:00:00Z")))).flat();
    expect([sent.length, new Set(sent.map(({ key }) => key)).size]).toEqual([250, 250]);
  });

  it("either fires a task or cancels it when the two race, never both", async () => {
    const all = await Promise.all(Array.from({ length: 20 }, () => create("2040-01-01T09:00:00Z")));
    const cancelling = Promise.all(all.map(({ task_id }) => run("cancel_task", { task_id })));
    const sent = await fireAt("2040-01-01T09:00:00Z");
    expect(sent.length + (await cancelling).filter(({ status }) => status === "done").length).toBe(20);
  });

  it("sends again, under the same key, what a copy took and did not live to finish", async () => {
    await create("2040-01-01T09:00:00Z");
    const lost = [];
    const die = (posts) => {
      lost.push(...posts);
      throw new Error("killed");
    };
    await expect(fireAt("2040-01-01T09:00:00Z", die)).rejects.toThrow("killed");

    expect(await fireAt("2040-01-01T09:00:01Z")).toEqual([]);
    expect(await fireAt("2040-01-01T09:00:06Z")).toEqual(lost);
    expect(await fireAt("2040-01-01T09:01:00Z")).toEqual([]);
  });

  it("fires a recurring task once after downtime, and says when it was due", async () => {
    await create("2040-01-01T09:00:00-05:00", { recurrence: "FREQ=DAILY" });
    expect(await fireAt("2040-01-20T20:00:00Z")).toMatchObject([{ text: expect.stringContaining("2040-01-01 09:00") }]);
    expect((await list())[0].schedule_time).toBe("2040-01-21T09:00:00-05:00");
  });

  it("returns to the hour asked for when the very first firing falls in a clock gap", async () => {
    const task = await create("2040-03-11T02:15:00-05:00", { recurrence: "FREQ=DAILY" });
    expect(task.schedule_time).toBe("2040-03-11T03:15:00-04:00");
    await fireAt(task.schedule_time);
    expect((await list())[0].schedule_time).toBe("2040-03-12T02:15:00-04:00");
  });

  it("runs a report for the user's day and a backup, each under its own grant", async () => {
    await create("2040-01-02T03:00:00Z", { action: "report" });
    await create("2040-01-02T03:00:01Z", { action: "backup" }, as("root", { scopes: ["admin"] }));
    expect(await fireAt("2040-01-02T03:00:01Z")).toMatchObject([
      { grant: "agenda-grant", params: { date: "2040-01-01" }, timezone: "America/New_York" },
      { grant: "backup-grant", params: { target: "default" } },
    ]);
  });

  it("tells the user when the router refuses a task's grant", async () => {
    await create("2040-01-02T03:00:00Z", { action: "report" });
    const refuse = (posts) => ({
      refused: posts.flatMap(({ key, params }) => (params ? { key, reason: "revoked" } : [])),
    });
    const [, apology] = await fireAt("2040-01-02T03:00:00Z", refuse);
    expect(apology).toMatchObject({ grant: "notice-grant", text: expect.stringContaining("did not run") });
  });
});
