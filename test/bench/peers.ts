import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { readSettings, setting } from "@skillbus/runtime";
import { patiently } from "@skillbus/setup";
import getPort from "get-port";
import postgres from "postgres";
import { scratchFolder, startTestPostgres } from "../support/servers.ts";
import { httpSender } from "./senders.ts";
import { customer, pendingOrder } from "./shop.ts";

const folder = join(
  readSettings(process.env, { SKILLBUS_CACHE: setting.cacheFolder(process.env) }).SKILLBUS_CACHE,
  "peers",
);

/** Outside the project, so that the peers never become its dependencies. */
export function installPeers() {
  cpSync(new URL("./peers", import.meta.url), folder, { recursive: true });
  execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund"], {
    cwd: folder,
    stdio: ["ignore", "ignore", "inherit"],
  });
}

export async function startPeer(name, { customers }) {
  const server = await startTestPostgres({ durable: true });
  const sql = postgres(server.url, { max: 1 });
  await createShop(sql, customers);

  const children = [];
  const run = (command, args, env) =>
    children.push(spawn(command, args, { env: { ...process.env, ...env }, stdio: ["ignore", "ignore", "inherit"] }));
  const port = await getPort();
  run(process.execPath, [join(folder, `${name}.js`)], {
    DATABASE_URL: server.url,
    PORT: port,
    RESTATE_LOGGING: "ERROR",
  });

  const sender =
    name === "restate"
      ? await startRestate(run, port)
      : httpSender(`http://127.0.0.1:${port}`, (id) => ({ path: `/${id}` }));
  const knock = {
    id: "knock",
    user: { id: "nobody" },
    invoke: { skill: "update_order_address", params: { order_id: "none" } },
  };
  await patiently(60_000, async () => {
    if ((await sender.send("knock", knock)).status !== "refused") throw new Error(`${name} is not ready.`);
  });
  return {
    send: sender.send,
    pids: children.map(({ pid }) => pid),
    count: async () => (await sql`select count(*)::int from notifications`)[0].count,
    async stop() {
      await sender.close();
      await Promise.all(children.map((child) => child.kill("SIGKILL") && once(child, "exit")));
      await sql.end();
      await server.stop();
    },
  };
}

async function createShop(sql, customers) {
  const orders = Array.from({ length: customers }, (_, n) => ({ user_id: customer(n).id, id: pendingOrder(n) }));
  await sql`
    create table orders (
      user_id text, id text, status text default 'PENDING_SHIPMENT', total int default 2500, recipient text default 'Customer',
      items jsonb default '[{"sku": "KET-1", "quantity": 1, "price": 2500}]', phone text, line text, primary key (user_id, id))`;
  await sql`create table notifications (key text primary key, order_id text, line text)`;
  await sql`create table memories (conversation text primary key, memory text[])`;
  await sql`insert into orders ${sql(orders)}`;
}

async function startRestate(run, servicePort) {
  const [ingress, admin, fabric] = [await getPort(), await getPort(), await getPort()];
  const binary = join(
    folder,
    `node_modules/@restatedev/restate-server-${process.platform}-${process.arch}/bin/restate-server`,
  );
  run(binary, ["--no-logo", "--base-dir", scratchFolder()], {
    RESTATE_LISTEN_MODE: "tcp",
    RESTATE_BIND_ADDRESS: `127.0.0.1:${fabric}`,
    RESTATE_ADVERTISED_ADDRESS: `http://127.0.0.1:${fabric}`,
    RESTATE_INGRESS__BIND_ADDRESS: `127.0.0.1:${ingress}`,
    RESTATE_ADMIN__BIND_ADDRESS: `127.0.0.1:${admin}`,
    RESTATE_DISABLE_TELEMETRY: "true",
    RESTATE_LOG_FILTER: "error",
    // Its default of 24 is meant for larger machines, and is slower and heavier on two cores.
    RESTATE_DEFAULT_NUM_PARTITIONS: process.env.RESTATE_DEFAULT_NUM_PARTITIONS ?? "1",
  });
  await patiently(60_000, async () => {
    const response = await fetch(`http://127.0.0.1:${admin}/deployments`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ uri: `http://127.0.0.1:${servicePort}` }),
    });
    if (!response.ok) throw new Error(await response.text());
  });
  return httpSender(`http://127.0.0.1:${ingress}`, (conversation, event) => ({
    path: `/conversation/${conversation}/turn`,
    headers: { "idempotency-key": event.id },
  }));
}
