import type { Environment, Runtime } from "@skillbus/runtime";
import type { AppRights, ServiceId } from "@skillbus/setup";
import type { Domain } from "@skillbus/skill";
import { openPlatform, type Platform } from "../../packages/cli/src/dev/platform.ts";
import { testEnvironment } from "./environment.ts";
import { scratchFolder } from "./folders.ts";

interface Options {
  domains?: Domain[];
  env?: Environment;
  natsNodes?: 1 | 3;
  durable?: boolean;
}

/** Real servers with the tables, roles, users and streams of a deployment, and no service running. */
export async function startPlatform({ domains = [], env, natsNodes, durable = false }: Options = {}) {
  const data = scratchFolder();
  const settings = testEnvironment({ SKILLBUS_DATABASE: "postgres", ...env });
  return { data, ...forTests(await openPlatform({ data, env: settings, natsNodes, durable }, domains)) };
}

export function forTests(platform: Platform) {
  const { deployment } = platform;
  const runtimes: Runtime[] = [];
  return {
    ...platform,
    owner: deployment.owner,
    postgres: platform.database.server,
    adminKey: deployment.secrets.adminKey,
    signingKey: deployment.secrets.signingKey,
    adminNatsUrl: deployment.adminNatsUrl,
    async openRuntime(service: ServiceId, env?: Environment) {
      const runtime = await platform.openRuntime(service, env);
      runtimes.push(runtime);
      return runtime;
    },
    async addApp(name: string, rights: AppRights = {}) {
      const app = await deployment.saveApp(name, rights);
      await platform.refreshUsers();
      return app;
    },
    async stop() {
      await Promise.all(runtimes.map((runtime) => runtime.close()));
      await platform.stop();
    },
  };
}
