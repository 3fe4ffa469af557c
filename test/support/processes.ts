import { resolve } from "node:path";
import type { Environment } from "@skillbus/runtime";
import { patiently, type ServiceId } from "@skillbus/setup";
import { loadFolder } from "@skillbus/worker";
import { builtInNames, loadBuiltIn } from "../../packages/cli/src/built-in.ts";
import { prepareStore } from "../../packages/cli/src/dev/store.ts";
import { type CliOptions, spawnCli } from "./cli.ts";
import { httpCalls } from "./http.ts";
import { startPlatform } from "./platform.ts";
import { reservePort } from "./ports.ts";

interface Options {
  routers?: number;
  gateways?: number;
  /** Copies by built-in domain, or by the path of a folder that holds one domain. */
  workers?: Record<string, number>;
  /** A store file. By default, the demo store. */
  store?: string;
  env?: Environment;
  natsNodes?: 1 | 3;
  natsBinary?: string;
  durable?: boolean;
  program?: string;
  /** The port of a proxy through which the services reach Postgres. */
  databasePort?(postgresUrl: string): Promise<number>;
}

export type Copy = Awaited<ReturnType<typeof startCopy>>;

/** One service's process, which keeps its ports when started again. `url` serves /readyz, and a gateway's API. */
export async function startCopy(args: string[], options: CliOptions) {
  const port = String(await reservePort());
  const url = `http://127.0.0.1:${port}`;
  const env = { ...options.env, [args[0] === "gateway" ? "PORT" : "SKILLBUS_HEALTH_PORT"]: port };
  let running = spawnCli(args, { ...options, env });
  let earlierLog = "";

  async function ready() {
    const { child, output } = running;
    await patiently(120_000, async () => {
      if (child.exitCode !== null || child.signalCode) return;
      const { status } = await fetch(`${url}/readyz`, { signal: AbortSignal.timeout(5000) });
      if (status !== 200) throw new Error(`skillbus ${args.join(" ")} is not ready:\n${output.stderr}`);
    });
    if (child.exitCode !== null) throw new Error(`skillbus ${args.join(" ")} ended:\n${output.stderr}`);
  }

  await ready();
  return {
    url,
    ready,
    get pid() {
      return running.child.pid;
    },
    get exited() {
      return running.exited;
    },
    log: () => earlierLog + running.output.stderr,
    signal: (name: NodeJS.Signals) => void running.child.kill(name),
    kill: () => running.kill(),
    stop: () => running.stop(),
    async start() {
      earlierLog += running.output.stderr;
      running = spawnCli(args, { ...options, env });
      await ready();
    },
  };
}

/** A deployment on real Postgres, with each copy of each service in a process of its own. */
export async function startProcesses(options: Options = {}) {
  const { routers = 1, gateways = 1, store, natsNodes, natsBinary, durable, program } = options;
  const { workers = { tasks: 1, orders: 1, queries: 1 } } = options;
  const targets = Object.keys(workers);
  const builtIn = await loadBuiltIn();
  const folders = targets.filter((target) => !builtInNames.includes(target));
  const own = await Promise.all(folders.map(async (folder) => (await loadFolder(folder)).domains[0]));
  const env = { ...options.env, ...(natsBinary && { SKILLBUS_NATS_SERVER: natsBinary }) };
  const platform = await startPlatform({ domains: [...builtIn, ...own], env, natsNodes, durable });
  await (await prepareStore({ store }))(platform.owner);

  const databasePort = await options.databasePort?.(platform.postgres.url);
  function envFor(service: ServiceId) {
    const settings = platform.envFor(service);
    const url = new URL(settings.DATABASE_URL);
    url.port = String(databasePort ?? url.port);
    return { ...settings, DATABASE_URL: url.href };
  }

  const all: Copy[] = [];
  const copies = (count: number, args: string[], service: ServiceId) =>
    Promise.all(
      Array.from({ length: count }, async () => {
        const copy = await startCopy(args, { env: envFor(service), program });
        all.push(copy);
        return copy;
      }),
    );
  const startWorkers = (target: string, count = 1) =>
    folders.includes(target)
      ? copies(count, ["worker", resolve(target)], { domain: own[folders.indexOf(target)].name })
      : copies(count, ["worker", target], { domain: target });

  const [routerCopies, gatewayCopies, ...workerCopies] = await Promise.all([
    copies(routers, ["router"], "router"),
    copies(gateways, ["gateway"], "gateway"),
    ...targets.map((target) => startWorkers(target, workers[target])),
  ]);
  // Each copy polls the catalog on its own clock. One that says it is ready has read the workers' adverts.
  await Promise.all(all.map((copy) => copy.ready()));
  const url = gatewayCopies[0]?.url ?? "";
  const { appKey, adminKey, natsUrl, nats, postgres } = platform;
  return {
    url,
    natsUrl,
    appKey,
    adminKey,
    ...httpCalls(url, appKey),
    platform,
    nats,
    postgres,
    routers: routerCopies,
    gateways: gatewayCopies,
    workers: Object.fromEntries(targets.map((target, index) => [target, workerCopies[index]])),
    /** More copies of a worker. */
    startWorkers,
    async stop() {
      await Promise.all(all.map((copy) => copy.kill()));
      await platform.stop();
    },
  };
}
