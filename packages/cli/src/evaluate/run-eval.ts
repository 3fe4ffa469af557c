import { setImmediate } from "node:timers/promises";
import { loadSets } from "./find-sets.ts";
import { describeReport, type Marked, type Report, summarize } from "./report.ts";
import { withRouters } from "./routers.ts";

interface Options {
  rows: "all" | "odd" | "even";
  confusions: number;
  json?: boolean;
}

export async function runEval(folder: string, options: Options): Promise<void> {
  const isWanted = (row: number) => options.rows === "all" || row % 2 === (options.rows === "odd" ? 0 : 1);
  const reports: Report[] = [];
  await withRouters(async (routerFor) => {
    for (const [set, { kind, rows, start }] of await loadSets(folder, routerFor)) {
      const wanted = Array.from({ length: rows }, (_, row) => row).filter(isWanted);
      const results: Marked[] = [];
      await withProgress(
        () => `${set}: ${results.length > 0 ? `${results.length} of ${wanted.length} rows` : "learning the skills"}`,
        async () => {
          const mark = await start();
          for (const row of wanted) {
            results.push(await mark(row));
            // A row decided by words never waits, so the progress timer needs its turn.
            await setImmediate();
          }
        },
      );
      const report = { set, kind, rows: results.length, ...summarize(results, options.confusions) };
      if (options.json) reports.push(report);
      else console.log(describeReport(report));
    }
  });
  if (options.json) console.log(JSON.stringify({ sets: reports }, undefined, 2));
}

/** On a terminal, one line that is rewritten; in a log, a new line now and then. */
async function withProgress(describe: () => string, work: () => Promise<void>): Promise<void> {
  const { stderr } = process;
  const clear = stderr.isTTY ? "\r\x1b[K" : "";
  const timer = setInterval(() => stderr.write(clear ? clear + describe() : `${describe()}\n`), clear ? 200 : 10_000);
  try {
    await work();
  } finally {
    clearInterval(timer);
    stderr.write(clear);
  }
}
