import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findNats } from "@skillbus/servers";
import { expect, it, onTestFinished } from "vitest";
import { parseAllDocuments } from "yaml";
import { startServer } from "../../packages/servers/src/server.ts";
import { runCli } from "../support/cli.ts";
import { scratchFolder } from "../support/folders.ts";
import { reservePort } from "../support/ports.ts";
import { startTestPostgres } from "../support/servers.ts";

const read = (name) => readFileSync(new URL(`../../infra/${name}`, import.meta.url), "utf8");
const argsIn = (name) =>
  parseAllDocuments(read(`kubernetes/${name}`))
    .at(-1)
    .toJS().spec.template.spec.containers[0].args;
const freePorts = () => Promise.all([0, 1, 2].map(() => reservePort()));

it("forms a cluster from the manifest's arguments, on which the setup job replicates the streams", async () => {
  const postgres = await startTestPostgres();
  onTestFinished(postgres.stop);
  const [clients, routes, monitors] = [await freePorts(), await freePorts(), await freePorts()];
  const cwd = scratchFolder();
  const env = { DATABASE_URL: postgres.url, NATS_URL: `nats://127.0.0.1:${clients[0]}`, SKILLBUS_CONFIG: "config" };
  await runCli(["setup", "--files-only", "--built-in", "tasks,orders,queries"], { cwd, env });

  for (const node of [0, 1, 2]) {
    const folder = scratchFolder();
    writeFileSync(join(cwd, `${node}.conf`), read("nats.conf").replace("/data", folder));
    const args = argsIn("nats.yaml").map((arg) =>
      arg
        .replace("/etc/nats/nats.conf", join(cwd, `${node}.conf`))
        .replace("$(POD_NAME)", `nats-${node}`)
        .replaceAll("$(ROUTE_PASSWORD)", "0123abc")
        .replace("0.0.0.0:6222", `127.0.0.1:${routes[node]}`)
        .replace(/nats-(\d)\.nats:6222/g, (_, peer) => `127.0.0.1:${routes[peer]}`),
    );
    args.push("--addr=127.0.0.1", `--port=${clients[node]}`, `--http_port=${monitors[node]}`);
    const server = await startServer({ command: await findNats(process.env), args, folder, ready: /Server is ready/ });
    onTestFinished(server.kill);
  }

  const job = argsIn("setup.yaml").map((arg) => arg.replace("/tmp/config", scratchFolder()));
  const SKILLBUS_SECRET = readFileSync(join(cwd, "config", "secret"), "utf8");
  expect(await runCli(job, { env: { ...env, SKILLBUS_SECRET } })).toMatchObject({ code: 0 });

  const { findings } = JSON.parse((await runCli(["doctor", "--json"], { cwd, env })).stdout);
  expect(findings.filter(({ status }) => status === "failed")).toEqual([]);
  expect(findings.find(({ check }) => check === "streams").detail.match(/copies: \d/g)).toEqual([
    "copies: 3",
    "copies: 3",
  ]);
});
