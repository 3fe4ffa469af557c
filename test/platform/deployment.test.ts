import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { natsClient } from "@skillbus/client";
import { connectDatabase } from "@skillbus/runtime";
import { findNats } from "@skillbus/servers";
import { parse as parseEnv } from "dotenv";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { startServer } from "../../packages/servers/src/server.ts";
import { runCli } from "../support/cli.ts";
import { eventually } from "../support/eventually.ts";
import { scratchFolder } from "../support/folders.ts";
import { httpCalls } from "../support/http.ts";
import { reservePort } from "../support/ports.ts";
import { startCopy } from "../support/processes.ts";
import { startTestPostgres } from "../support/servers.ts";
import { greetingSkill } from "./greeting-skill.ts";

const infra = (name) => new URL(`../../infra/${name}`, import.meta.url);
const { services } = parse(readFileSync(infra("compose.yaml"), "utf8"), { merge: true });
const invoke = (skill, params = {}) => ({ user: { id: "ann", verified: true }, invoke: { skill, params } });
const store = { users: [{ id: "ann", name: "Ann", balance: 1234 }], products: [], orders: [] };

describe("the Compose file's commands and settings, run as plain processes", () => {
  const cwd = scratchFolder();
  const config = join(cwd, "config");
  const copies = {};
  let postgres, nats, env, monitor, app, http;

  async function skillbus(...args) {
    const { code, stdout, stderr } = await runCli(args, { cwd, env });
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  }
  const configFiles = () => readdirSync(config).map((name) => [name, readFileSync(join(config, name), "utf8")]);
  const failedChecks = async () => {
    const { findings } = JSON.parse((await runCli(["doctor", "--json"], { cwd, env })).stdout);
    return findings.filter(({ status }) => status === "failed").map(({ check }) => check);
  };
  async function reloadNats() {
    const reloaded = nats.logged(/Reloaded server configuration|Failed to reload.*/);
    nats.signal("SIGHUP");
    expect(await reloaded).toMatch(/^Reloaded/);
  }

  beforeAll(async () => {
    // An owner that is no superuser, as on a managed Postgres.
    postgres = await startTestPostgres();
    const { sql, close } = connectDatabase({ DATABASE_URL: postgres.url });
    await sql`create role shop login createrole password 'p@ss/word'`;
    await sql`create database "Shop Data" owner shop`.finally(close);
    const [port, httpPort] = [await reservePort(), await reservePort()];
    const DATABASE_URL = `postgres://shop:p%40ss%2Fword@${new URL(postgres.url).host}/Shop%20Data`;
    env = { DATABASE_URL, NATS_URL: `nats://127.0.0.1:${port}`, SKILLBUS_CONFIG: config };
    monitor = `http://127.0.0.1:${httpPort}`;

    await skillbus("setup", "--files-only");
    writeFileSync(join(cwd, "nats.conf"), readFileSync(infra("nats.conf"), "utf8").replace("/data", `${cwd}/store`));
    const args = services.nats.command.map((arg) => arg.replace("/etc/nats", cwd));
    args.push("--addr=127.0.0.1", `--port=${port}`, `--http_port=${httpPort}`);
    nats = await startServer({ command: await findNats(process.env), args, folder: cwd, ready: /Server is ready/ });
  });
  afterAll(async () => {
    await Promise.all(Object.values(copies).map((copy) => copy.kill()));
    await Promise.all([nats?.stop(), postgres?.stop()]);
  });

  it("sets up twice at once, to the same files, which only their owner can read", async () => {
    const before = configFiles();
    writeFileSync(join(cwd, "store.json"), JSON.stringify(store));
    await Promise.all([1, 2].map(() => skillbus(...services.setup.command, "--store", "store.json")));
    expect(configFiles()).toEqual(before);
    const secrets = readdirSync(config).filter((name) => name !== ".gitignore");
    expect(new Set(secrets.map((name) => statSync(join(config, name)).mode & 0o777))).toEqual(new Set([0o600]));
  });

  it("serves a new app over HTTP and NATS", async () => {
    const starting = Object.entries(services).map(async ([name, { command, env_file, environment }]) => {
      if (!env_file) return;
      // What names a port, a host or a folder inside a container has no meaning here.
      const { OTEL_EXPORTER_OTLP_ENDPOINT, SKILLBUS_HEALTH_PORT, ...settings } = environment;
      const given = Object.entries(settings).filter(([, value]) => value && !value.includes("${"));
      const secrets = parseEnv(readFileSync(join(cwd, env_file[0].path)));
      copies[name] = await startCopy(command, {
        env: { ...Object.fromEntries(given), ...secrets, SKILLBUS_DATA: cwd },
      });
    });
    app = JSON.parse(await skillbus("app", "add", "Shop", "--verify", "--json"));
    await Promise.all(starting);
    await reloadNats();
    await reloadNats();

    http = httpCalls(copies.gateway.url, app.key);
    await eventually(async () => expect((await http.send("c", invoke("get_balance"))).text).toContain("12.34"));
    const client = await natsClient({ url: app.natsUrl });
    onTestFinished(() => client.close());
    const task = invoke("create_task", { title: "call Bo", schedule_time: "2099-01-01T08:00:00Z" });
    // Each worker's skills reach the router on their own.
    await eventually(async () => expect((await client.send("c", task)).status).toBe("done"));
    expect(await failedChecks()).toEqual([]);
  });

  it("never shows an app's key again, nor replaces it unasked", async () => {
    const listed = await skillbus("app", "list", "--json");
    expect(JSON.parse(listed).apps).toMatchObject([{ name: "shop", mayVerify: true, scopes: [] }]);
    expect(listed + configFiles()).not.toContain(app.key);
    expect(await runCli(["app", "add", "shop"], { cwd, env })).toMatchObject({ code: 2, stdout: "" });
  });

  it("shows each domain's backlog where KEDA looks for it", async () => {
    const { account, stream } = parse(readFileSync(infra("kubernetes/worker/scaling.yaml"), "utf8")).spec.triggers[0]
      .metadata;
    const { account_details } = await (await fetch(`${monitor}/jsz?acc=${account}&consumers=true&config=true`)).json();
    const { consumer_detail } = account_details[0].stream_detail.find(({ name }) => name === stream);
    expect(consumer_detail).toContainEqual(expect.objectContaining({ name: "orders", num_pending: 0 }));
  });

  it("adds a domain from a folder, and keeps the domains that it was not told of", async () => {
    mkdirSync(join(cwd, "lobby"));
    writeFileSync(join(cwd, "lobby", "greet_visitor.ts"), greetingSkill);
    const { domains } = JSON.parse(await skillbus("setup", "--skills", "lobby", "--built-in", "none", "--json"));
    expect(domains).toEqual(["lobby", "ops", "orders", "queries", "tasks"]);
    await reloadNats();

    copies.lobby = await startCopy(["worker", "lobby", "--settings", "config/worker-lobby.env"], { cwd, env });
    await eventually(async () => expect((await http.send("c", invoke("greet_visitor"))).text).toBe("Hello, ann."));
  });

  it("is not ready while NATS is away, and carries on after setup when NATS returns with an empty store", async () => {
    await nats.stop();
    await eventually(async () => expect((await fetch(`${copies.router.url}/readyz`)).status).toBe(503));
    expect((await fetch(`${copies.router.url}/healthz`)).status).toBe(200);
    rmSync(join(cwd, "store"), { recursive: true });
    await nats.start();
    expect(await failedChecks()).toContain("streams");

    await skillbus("setup");
    await eventually(async () => expect((await http.send("c", invoke("list_tasks"))).text).toContain("call Bo"));
  });

  it("refuses a revoked app's key", async () => {
    await skillbus("app", "revoke", "shop");
    await eventually(async () => expect((await http.request("GET", "/v1/skills")).status).toBe(401));
  });

  it("refuses to run a worker under a role that bypasses row security", async () => {
    const settings = { ...parseEnv(readFileSync(join(config, "worker-tasks.env"))), DATABASE_URL: postgres.url };
    const { code, stderr } = await runCli(["worker", "tasks"], { env: settings });
    expect([code, stderr]).toEqual([2, expect.stringContaining("bypasses row security")]);
  });

  it("exits with 1 when NATS no longer knows the service", async () => {
    const users = join(config, "nats-users.conf");
    writeFileSync(users, readFileSync(users, "utf8").replace('"worker_lobby"', '"worker_gone"'));
    await reloadNats();
    expect(await copies.lobby.exited).toBe(1);
  });

  it("exits with 0 on SIGTERM, and has logged no secret", async () => {
    const running = Object.values(copies).filter((copy) => copy !== copies.lobby);
    expect(await Promise.all(running.map((copy) => copy.stop()))).toEqual([0, 0, 0, 0, 0, 0]);
    expect(running.map((copy) => copy.log()).join("")).not.toMatch(/[\da-f]{64}/);
  });

  it("takes a new secret only when told to rotate, and then shuts out the old passwords", async () => {
    const old = parseEnv(readFileSync(join(config, "router.env")));
    rmSync(join(config, "secret"));
    const refused = await runCli(["setup"], { cwd, env });
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("--rotate") });

    const rotating = skillbus("setup", "--rotate", "--wait", "60");
    await eventually(() => expect(parseEnv(readFileSync(join(config, "router.env")))).not.toEqual(old));
    await reloadNats();
    await rotating;
    expect(await failedChecks()).toEqual([]);
    expect((await runCli(["router"], { env: old })).stderr).toContain("password authentication failed");
  });
});
