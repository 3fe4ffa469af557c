import { lstat, opendir } from "node:fs/promises";
import { join } from "node:path";
import { isMissing } from "./folder.ts";

const DAY_MS = 86_400_000;

/** app.log, app.log.3.gz, error_log, syslog.1 and app.log-20310306, but not catalog.json or log-settings.yaml. */
const LOG_NAME = /(?:^|[._-])(?:sys)?log(?:[._-][\dT._-]+|\.old|\.txt)?(?:\.(?:gz|xz|bz2|zst|zip))?$/i;

/** The log files under a folder that were last written more than `days` ago. Links are neither followed nor listed. */
export async function* oldLogs(
  folder: string,
  days: number,
  now: Date,
): AsyncGenerator<{ path: string; bytes: number }> {
  for await (const entry of await opendir(folder)) {
    const path = join(folder, entry.name);
    // A log may be rotated away between being listed and being looked at.
    const stats = await lstat(path).catch((error) => (isMissing(error) ? undefined : Promise.reject(error)));
    if (stats?.isDirectory()) yield* oldLogs(path, days, now);
    else if (stats?.isFile() && LOG_NAME.test(entry.name) && stats.mtimeMs < now.getTime() - days * DAY_MS) {
      yield { path, bytes: stats.size };
    }
  }
}
