import { resolve } from "node:path";
import { createLog, type Environment, type Runtime, repeat, type Service } from "@skillbus/runtime";
import type { Domain } from "@skillbus/skill";
import { watchFolder } from "@skillbus/worker";
import { loadBuiltIn } from "../built-in.ts";
import { requireFolder } from "../files.ts";
import { allOrFirstError, Cleanup } from "./cleanup.ts";
import { openPlatform, type Platform, type PlatformOptions } from "./platform.ts";
import { prepareStore } from "./store.ts";
import { Workers } from "./workers.ts";

export interface DevOptions extends Omit<PlatformOptions, "env"> {
  port: number;
  /** A folder to serve and watch. */
  skills?: string | undefined;
  /** A store file to load in place of the demo store. */
  store?: string | undefined;
  builtIn?: string[] | undefined;
  /** Changes the domains before they are served, as `skillbus test` does to stub tools. */
  domains?: ((all: Domain[]) => Domain[]) | undefined;
  env?: Environment | undefined;
}

export interface Dev extends Service {
  url: string;
  natsUrl: string;
  appKey: string;
  adminKey: string;
  platform: Platform;
}

/** The servers and every service, in this process. Resolves when each skill can be asked for. */
export function startDev(options: DevOptions): Promise<Dev> {
  return Cleanup.onFailure(async (cleanup) => {
    const { env = process.env, skills, domains: adjust = (all) => all } = options;
    const data = resolve(options.data);
    const log = createLog("dev", env);
    if (skills) requireFolder("--skills", skills);
    const loadStore = await prepareStore(options);

    // The services' code loads while the servers start.
    const loading = loadBuiltIn(options.builtIn);
    const [platform, builtIn, { startRouter }, { startGateway }] = await allOrFirstError([
      openPlatform({ ...options, data, env }, skills ? loading : loading.then(adjust)).then((opened) => {
        cleanup.add(opened.stop);
        return opened;
      }),
      loading,
      import("@skillbus/router"),
      import("@skillbus/gateway"),
    ]);
    await loadStore(platform.database.owner);
    // A router keeps offering a missing worker's skills for a minute. In `dev`, a worker that was left out never comes.
    if (platform.database.kind !== "DATABASE_URL") {
      const coming = builtIn.map(({ name }) => name);
      await platform.database.owner.sql`delete from skillbus.adverts where domain <> all(${coming}::text[])`;
    }

    // They stop in the reverse order, because the gateway's last requests need the router, which needs the workers.
    const workers = new Workers(platform);
    cleanup.add(() => workers.stop());
    async function start<Started extends Service>(runtime: Runtime, begin: (runtime: Runtime) => Promise<Started>) {
      cleanup.add(runtime.close);
      const service = await begin(runtime);
      cleanup.add(() => service.stop());
      return service;
    }
    const router = await start(await platform.openRuntime("router"), startRouter);
    cleanup.add(() => workers.muteWarnings());
    const address = { HOST: "127.0.0.1", PORT: String(options.port) };
    const gateway = await start(await platform.openRuntime("gateway", address), startGateway);

    if (skills) {
      const watcher = await watchFolder(skills, builtIn, log, async (found) => {
        const all = adjust(found);
        await platform.provide(all);
        await workers.serve(all);
      });
      cleanup.add(() => watcher.stop());
    } else {
      await workers.serve(adjust(builtIn));
    }
    await workers.ready();
    await Promise.all([router.refresh(), gateway.refresh()]);

    // `skillbus app` changes the database from another process.
    const stopping = new AbortController();
    const { signal } = stopping;
    const following = repeat({ what: "updating NATS users", everyMs: 1000, signal, log }, platform.refreshUsers);
    cleanup.add(() => {
      stopping.abort();
      return following;
    });

    const { appKey, natsUrl, deployment } = platform;
    return { url: gateway.url, natsUrl, appKey, adminKey: deployment.secrets.adminKey, platform, stop: cleanup.run };
  });
}
