import { describe, expect, it, onTestFinished } from "vitest";
import { startDeployment } from "../support/deployment.ts";

async function start(options = {}) {
  const deployment = await startDeployment(options);
  onTestFinished(() => deployment.stop());
  return deployment;
}

describe("the built-in domains, through the gateway and the router", () => {
  it("deliver a reminder, a report and a backup as notices", async () => {
    const { send, request } = await start();
    const user = { id: "root", scopes: ["admin"] };
    for (const action of ["reminder", "report", "backup"]) {
      const params = { title: `my ${action}`, action, schedule_time: new Date(Date.now() + 2500).toISOString() };
      expect((await send("later", { id: action, user, invoke: { skill: "create_task", params } })).status).toBe("done");
    }

    const notices = async () => {
      const { body } = await request("GET", "/v1/conversations/later/replies");
      return body.replies.flatMap(({ status, text }) => (status === "notice" ? text : [])).sort();
    };
    await expect
      .poll(notices, { timeout: 30_000, interval: 250 })
      .toEqual([expect.stringContaining("backed up files"), "Reminder: my reminder", expect.stringMatching(/^You/)]);
  });

  it("offer a query only where its source exists", async () => {
    const { request } = await start({ builtIn: ["tasks", "queries"] });
    const { body } = await request("GET", "/v1/skills");
    const offered = body.skills.filter(({ domain }) => domain === "queries").map(({ name }) => name);
    expect(offered.sort()).toEqual(["get_agenda", "search_policy"]);
  });
});
