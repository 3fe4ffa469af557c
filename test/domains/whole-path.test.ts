import { describe, expect, it, onTestFinished } from "vitest";
import { startDeployment } from "../support/deployment.ts";

async function start(options = {}) {
  const deployment = await startDeployment(options);
  onTestFinished(() => deployment.stop());
  return deployment;
}

describe("the built-in domains, through the gateway and the router", () => {
  it("deliver a reminder, a report and a backup as notices", async () => {
    const { send, request, platform } = await start();
    const user = { id: "root", scopes: ["admin"] };
    for (const action of ["reminder", "report", "backup"]) {
      const params = { title: `my ${action}`, action, schedule_time: "2999-01-01T00:00:00Z" };
      expect((await send("later", { id: action, user, invoke: { skill: "create_task", params } })).status).toBe("done");
    }
    // Bringing them due from outside leaves no moment that a slow machine could miss.
    await platform.owner.sql.begin(async (tx) => {
      await tx`select set_config('skillbus.scheduler', 'on', true)`;
      await tx`update tasks.tasks set starts_at = now(), due_at = now()`;
    });

    const notices = async () => {
      const { body } = await request("GET", "/v1/conversations/later/replies");
      return body.replies.flatMap(({ status, text }) => (status === "notice" ? text : [])).sort();
    };
    await expect
      .poll(notices, { timeout: 30_000, interval: 250 })
      .toEqual([expect.stringContaining("backed up files"), "Reminder: my reminder", expect.stringMatching(/^You/)]);
  });

  it("charge only a total that the user has seen, though the price changes before the yes", async () => {
    const { send, platform } = await start();
    const say = (id, text) => send("shop", { id, text, user: { id: "demo", verified: true } });
    const setPrice = (cents) => platform.owner.sql`update orders.products set price = ${cents}`;

    await setPrice(1000);
    expect((await say("1", "buy 2 kettles")).text).toContain("20.00");
    await setPrice(1500);
    expect((await say("2", "yes")).actions).toMatchObject([{ status: "refused", error: { code: "total_changed" } }]);

    expect((await say("3", "buy 2 kettles")).text).toContain("30.00");
    expect((await say("4", "make it 3")).text).toContain("45.00");
    expect((await say("5", "yes")).actions).toMatchObject([{ status: "done", result: { order: { total: 4500 } } }]);
  });

  it("offer a query only where its source exists", async () => {
    const { request } = await start({ builtIn: ["tasks", "queries"] });
    const { body } = await request("GET", "/v1/skills");
    const offered = body.skills.filter(({ domain }) => domain === "queries").map(({ name }) => name);
    expect(offered.sort()).toEqual(["get_agenda", "search_policy"]);
  });
});
