import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, readdir, realpath, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { type Context, UsageError } from "@skillbus/skill";
import type { Target } from "../src/targets.ts";
import { folderOf } from "./folder.ts";

/**
 * Writes the target as a .tar.gz, with links stored as links. The file has its name only once it is whole and on
 * disk. That name holds the run's key, so a run that is repeated after a crash finds its own archive.
 */
export async function writeArchive(
  target: Target,
  archiveFolder: string,
  { key, now, signal }: Pick<Context, "key" | "now" | "signal">,
): Promise<{ archive: string; bytes: number }> {
  const source = await folderOf(target);
  await mkdir(archiveFolder, { recursive: true, mode: 0o700 });
  const folder = await realpath(archiveFolder);
  if (folder === source) throw new UsageError(`SKILLBUS_BACKUP_DIR must not be the folder of target ${target.name}.`);
  const ending = `-${createHash("sha256").update(key).digest("hex").slice(0, 12)}.tar.gz`;

  let archive = (await readdir(folder)).find((name) => name.endsWith(ending));
  if (!archive) {
    archive = `${target.name}-${now.toISOString().replace(/[-:]|\.\d+/g, "")}${ending}`;
    await pack(source, folder, archive, signal);
  }
  return { archive, bytes: (await stat(join(folder, archive))).size };
}

async function pack(source: string, folder: string, archive: string, signal: AbortSignal): Promise<void> {
  const { create } = await import("tar");
  const partial = join(folder, `${archive}.partial`);
  // Archives kept inside their own target must not end up in one another.
  const filter = (entry: string) => join(source, entry) !== folder;
  try {
    const entries = create({ cwd: source, gzip: true, strict: true, follow: false, filter }, ["."]);
    await pipeline(entries, createWriteStream(partial, { mode: 0o600, flush: true }), { signal });
    await rename(partial, join(folder, archive));
  } finally {
    await rm(partial, { force: true });
  }
}
