import { type CliOptions, spawnCli } from "./cli.ts";
import { testDatabase } from "./environment.ts";
import { scratchFolder } from "./folders.ts";
import { httpCalls } from "./http.ts";

/** The real `skillbus dev --json`, as a child process. `stop` and `kill` resolve with its exit code. */
export async function startDev(options: CliOptions & { data?: string; args?: string[] } = {}) {
  const { data = scratchFolder(), args = [] } = options;
  const env = { ...testDatabase, ...options.env };
  const dev = spawnCli(["dev", "--json", "--port", "0", "--data", data, ...args], { ...options, env });
  const ready: Record<"url" | "natsUrl" | "appKey" | "adminKey", string> = JSON.parse(
    await dev.printed("stdout", /\n/),
  );
  return { ...dev, ...ready, ...httpCalls(ready.url, ready.appKey), data, log: () => dev.output.stderr };
}
