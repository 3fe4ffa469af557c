import { stat } from "node:fs/promises";
import { type Log, pause, repeat, type Service } from "@skillbus/runtime";
import { type Domain, defineDomain } from "@skillbus/skill";
import { describeProblem, type Reading } from "@skillbus/skill/engine";
import { gatherDomains } from "./load-folder.ts";
import { listFiles, type Part, readFolder, resolveFolder } from "./read-folder.ts";

const POLL_MS = 200;
const SETTLE_MS = 50;
const WATCHED = /\.(ya?ml|[cm]?[jt]s|json|sql)$/i;

/**
 * Calls `onChange` with all domains now, and again after each change. A file with an error keeps its last
 * content, and a domain that has gone is passed on with no skills. It polls, because file events are lost on mounted
 * volumes and when a folder is replaced.
 */
export async function watchFolder(
  path: string,
  builtIn: Domain[],
  log: Log,
  onChange: (domains: Domain[]) => Promise<void>,
): Promise<Service> {
  const folder = await resolveFolder(path);
  const names = new Set<string>();
  let readings = new Map<string, Reading<Part[]>>();

  async function load(): Promise<void> {
    const fresh = await readFolder(folder);
    for (const problem of gatherDomains(fresh, builtIn).problems) {
      const { severity, file = "" } = problem;
      log[severity === "error" ? "error" : "warn"](describeProblem(problem));
      const last = readings.get(file);
      if (severity === "error" && last) fresh.set(file, last);
    }
    readings = fresh;
    const { domains } = gatherDomains(readings, builtIn);
    for (const { name } of domains) names.add(name);
    await onChange([...names].map((name) => domains.find((domain) => domain.name === name) ?? defineDomain({ name })));
  }

  let loaded = await fingerprint(folder);
  await load();
  const stopping = new AbortController();
  const watching = repeat({ what: `loading ${path}`, everyMs: POLL_MS, signal: stopping.signal, log }, async () => {
    const seen = await fingerprint(folder);
    if (seen === loaded) return;
    // An editor may be halfway through saving.
    await pause(SETTLE_MS);
    if (seen !== (await fingerprint(folder))) return;
    await load().catch(async (error) => {
      await pause(2000, stopping.signal);
      throw error;
    });
    loaded = seen;
  });
  return {
    async stop() {
      stopping.abort();
      await watching;
    },
  };
}

async function fingerprint(folder: string): Promise<string> {
  const files = (await listFiles(folder, WATCHED)).map(async (file) => {
    const found = await stat(file).catch(() => undefined);
    return `${file} ${found?.ino} ${found?.size} ${found?.mtimeMs}`;
  });
  return (await Promise.all(files)).join("\n");
}
