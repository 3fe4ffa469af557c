import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { natsClient } from "@skillbus/client";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { runCli } from "../support/cli.ts";
import { startDeployment } from "../support/deployment.ts";
import { startDev } from "../support/dev.ts";
import { testDatabase } from "../support/environment.ts";
import { eventually } from "../support/eventually.ts";
import { scratchFolder } from "../support/folders.ts";
import { httpCalls } from "../support/http.ts";
import { startServers } from "../support/servers.ts";
import { greetingSkill } from "./greeting-skill.ts";

const user = { id: "demo" };
const invoke = (skill, params = {}) => ({ user, invoke: { skill, params } });
const meeting = { id: "e1", ...invoke("create_task", { title: "meeting", schedule_time: "2099-01-01T08:00:00Z" }) };
const titles = async (dev) => (await dev.send("c", invoke("list_tasks"))).actions[0].result.tasks.map((t) => t.title);

function serversOn(data) {
  const processes = execFileSync("ps", ["-A", "-ww", "-o", "args="], { encoding: "utf8" }).split("\n");
  return processes.filter((line) => line.includes(data) && !line.includes("--json"));
}

describe("one data folder", () => {
  const skills = scratchFolder();
  let dev;
  beforeAll(async () => {
    dev = await startDev({ args: ["--skills", skills] });
  });
  afterAll(() => dev?.stop());

  it("serves a skill over HTTP and over NATS as soon as it says that it is ready", async () => {
    expect((await dev.send("c", meeting)).status).toBe("done");
    const client = await natsClient({ url: dev.natsUrl });
    onTestFinished(() => client.close());
    expect((await client.send("c", invoke("get_balance"))).status).toBe("done");
  });

  it("refuses a second dev, and the first carries on", async () => {
    const second = await runCli(["dev", "--json", "--port", "0", "--data", dev.data]);
    expect(second).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("in use by another") });
    expect(await titles(dev)).toEqual(["meeting"]);
  });

  it("refuses a port that is taken, before it creates anything", async () => {
    const cwd = scratchFolder();
    const second = await runCli(["dev", "--port", new URL(dev.url).port], { cwd });
    expect([second.code, second.stderr, readdirSync(cwd)]).toEqual([2, expect.stringContaining("--port"), []]);
  });

  it("serves a new domain that is dropped into the folder, and keeps serving the others", async () => {
    writeFileSync(join(skills, "greet_visitor.ts"), greetingSkill);
    await eventually(async () => expect((await dev.send("c", invoke("greet_visitor"))).text).toBe("Hello, demo."));
    expect(await titles(dev)).toEqual(["meeting"]);
  });

  it("lets `app add` reach it while it runs, or says that PGlite cannot be reached", async () => {
    const { stdout, stderr } = await runCli(["app", "add", "shop", "--config", dev.data, "--json"]);
    if (testDatabase.SKILLBUS_DATABASE === "pglite") return expect(stderr).toContain("runs on PGlite");
    const { key, natsUrl } = JSON.parse(stdout);
    const client = await eventually(() => natsClient({ url: natsUrl }));
    onTestFinished(() => client.close());
    // NATS, the router and the gateway each learn of a new app in their own time.
    await eventually(async () => expect((await client.send("c", invoke("list_tasks"))).status).toBe("done"));
    await eventually(() => httpCalls(dev.url, key).send("c", invoke("list_tasks")));
  });

  it("leaves no server after kill -9, and carries on with the same keys and data", async () => {
    const { data, appKey } = dev;
    const first = await dev.send("c", meeting);
    await dev.kill();
    await eventually(() => expect(serversOn(data)).toEqual([]));

    dev = await startDev({ data, args: ["--built-in", "tasks"] });
    expect(dev.appKey).toBe(appKey);
    expect(await dev.send("c", meeting)).toEqual(first);
    expect(await titles(dev)).toEqual(["meeting"]);
  });

  it("offers only the domains of this start", async () => {
    const { body } = await dev.request("GET", "/v1/skills");
    expect([...new Set(body.skills.map(({ domain }) => domain))]).toEqual(["tasks"]);
  });

  it("stops cleanly on Ctrl-C, having printed one line and logged no secret", async () => {
    dev.child.kill("SIGINT");
    expect(await dev.exited).toBe(0);
    expect(serversOn(dev.data)).toEqual([]);
    expect(readdirSync(join(dev.data, "lock"))).toEqual([]);
    expect(Object.keys(JSON.parse(dev.output.stdout))).toEqual(["url", "natsUrl", "appKey", "adminKey"]);
    expect(dev.log()).not.toMatch(/[\da-f]{64}/);
  });
});

it("uses the servers that .env names, and refuses to take them over from another data folder", async () => {
  const servers = await startServers();
  onTestFinished(servers.stop);
  const cwd = scratchFolder();
  const lines = [
    "\uFEFF# servers",
    `DATABASE_URL="${servers.env.DATABASE_URL}"`,
    "",
    `NATS_URL=${servers.env.NATS_URL}`,
  ];
  writeFileSync(join(cwd, ".env"), lines.join("\r\n"));

  const dev = await startDev({ cwd, args: ["--built-in", "tasks"] });
  onTestFinished(dev.kill);
  expect((await dev.send("c", meeting)).status).toBe("done");
  expect(readdirSync(dev.data).filter((name) => ["nats", "postgres", "pglite"].includes(name))).toEqual([]);

  const other = await runCli(["dev", "--json", "--port", "0"], { cwd });
  expect(other).toMatchObject({ code: 2, stderr: expect.stringContaining("set up with another secret") });
  expect(await titles(dev)).toEqual(["meeting"]);
});

it("shares the login in NATS_URL among its services", async () => {
  const { nats, env, stop } = await startServers();
  onTestFinished(stop);
  await nats.reload('authorization: { user: "team", password: "open sesame" }');
  const NATS_URL = env.NATS_URL.replace("//", "//team:open%20sesame@");

  const dev = await startDeployment({ builtIn: ["tasks"], env: { ...env, NATS_URL } });
  onTestFinished(dev.stop);
  expect((await dev.send("c", meeting)).status).toBe("done");
  expect(dev.natsUrl).toBe(NATS_URL);
});

it.each([
  [["--store", "store.json"], /store\.json/],
  [["--skills", "nowhere"], /--skills: nowhere is not a folder/],
  [["--port", "eighty"], /--port/],
  [["--built-in", "order"], /tasks,orders,queries,ops/],
])("refuses %j before it creates anything", async (args, message) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "store.json"), '{"users": [{"id": "a"}]}');
  expect(await runCli(["dev", "--port", "0", ...args], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(join(cwd, ".skillbus"))).toBe(false);
});
