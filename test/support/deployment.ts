import type { Environment } from "@skillbus/runtime";
import type { Domain } from "@skillbus/skill";
import { startDev } from "../../packages/cli/src/dev/start-dev.ts";
import { testDatabase, testEnvironment } from "./environment.ts";
import { scratchFolder } from "./folders.ts";
import { httpCalls } from "./http.ts";
import { forTests } from "./platform.ts";

interface Options {
  builtIn?: string[];
  /** Served beside the built-in ones. */
  domains?: Domain[];
  skills?: string;
  store?: string;
  env?: Environment;
  data?: string;
}

/** All of `skillbus dev`, in the test's own process. */
export async function startDeployment({ domains = [], env, data = scratchFolder(), ...options }: Options = {}) {
  const dev = await startDev({
    ...options,
    data,
    port: 0,
    durable: false,
    env: testEnvironment({ ...testDatabase, ...env }),
    domains: (all) => [...all, ...domains],
  });
  const platform = forTests(dev.platform);
  return { ...dev, ...httpCalls(dev.url, dev.appKey), data, platform, stop: () => dev.stop().finally(platform.stop) };
}
