import { readdirSync, readFileSync } from "node:fs";
import connect from "postgres";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { until } from "../support/eventually.ts";
import { startTestPostgres } from "../support/servers.ts";
import { openOn, reminder, user } from "./story.ts";

const fixtures = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".sql"));

describe.each(fixtures)("a database stored as %s", (fixture) => {
  let postgres;
  let system;

  beforeAll(async () => {
    postgres = await startTestPostgres();
    const sql = connect(postgres.url, { max: 1 });
    await sql.unsafe(readFileSync(new URL(fixture, import.meta.url), "utf8")).simple();
    await sql.end();
    system = await openOn(postgres);
  });
  afterAll(async () => {
    await system?.stop();
    await postgres?.stop();
  });

  const replies = async (conversation) =>
    (await system.request("GET", `/v1/conversations/${conversation}/replies`)).body.replies;

  it("still answers an old event with its first reply", async () => {
    const [first] = await replies("lease");
    expect(first).toMatchObject({ status: "done", inReplyTo: "e1" });
    expect(await system.send("lease", reminder)).toEqual(first);
  });

  it("still knows what `it` is, and fires the task under its old grant", async () => {
    const moved = await system.send("lease", { user, text: "move it to 10am", timezone: "Asia/Shanghai" });
    expect(moved.actions[0].result.task).toMatchObject({
      title: "renew the lease",
      schedule_time: "2099-03-05T10:00:00+08:00",
    });
    const params = {
      task_id: moved.actions[0].result.task.task_id,
      new_time: new Date(Date.now() + 3000).toISOString(),
    };
    await system.send("lease", { user, invoke: { skill: "update_task", params } });
    await until(async () => (await replies("lease")).some(({ status }) => status === "notice"));
  });

  it("still pays a refund that was waiting for approval", async () => {
    const admin = (method, path, body) => system.request(method, `/v1/admin/${path}`, { key: system.adminKey, body });
    const [waiting] = (await admin("GET", "cases")).body.cases;
    await admin("POST", `cases/${waiting.id}/approve`, {});
    const final = await until(async () => (await replies("refund"))[1]);
    expect(final).toMatchObject({ status: "done", actions: [{ result: { order: { status: "REFUNDED" } } }] });
  });
});
