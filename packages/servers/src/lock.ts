import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdir, readdir, readlink, rm, symlink } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { UsageError } from "@skillbus/runtime";

/**
 * Claims a folder for this process, and returns the function that frees it. A claim is a link to a socket on which
 * its holder listens. A crash closes the socket, so there is no timeout to wait for and no process id to trust.
 * Each process adds its own claim before it looks for others, so two that start together cannot both win.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const claims = join(folder, "lock");
  const name = `${process.pid}-${randomUUID().slice(0, 8)}`;
  // A socket's path holds about 100 bytes, which the data folder's may exceed.
  const socket = join(tmpdir(), `skillbus-${name}.sock`);
  await mkdir(claims, { recursive: true, mode: 0o700 });
  const listener = createServer((caller) => caller.destroy()).unref();
  await once(listener.listen(socket), "listening");
  await symlink(socket, join(claims, name));
  const unlock = async () => {
    await rm(join(claims, name), { force: true });
    listener.close();
  };

  for (const other of await readdir(claims)) {
    if (other === name) continue;
    const target = await readlink(join(claims, other)).catch(() => undefined);
    if (!target) continue;
    if (await answers(target)) {
      await unlock();
      throw new UsageError(
        `${folder} is in use by another \`skillbus dev\` (process ${Number.parseInt(other, 10)}). ` +
          "Stop that one, or choose another folder with --data.",
      );
    }
    if (!target.endsWith(`skillbus-${other}.sock`)) continue;
    for (const stale of [target, join(claims, other)]) await rm(stale, { force: true });
  }
  return unlock;
}

async function answers(socket: string): Promise<boolean> {
  const probe = connect(socket);
  try {
    await once(probe, "connect");
    return true;
  } catch (error) {
    return !["ENOENT", "ECONNREFUSED"].includes((error as NodeJS.ErrnoException).code ?? "");
  } finally {
    probe.destroy();
  }
}
