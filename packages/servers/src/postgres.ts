import { existsSync } from "node:fs";
import { chmod, chown, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { delimiter, dirname, join, resolve } from "node:path";
import { type Environment, UsageError } from "@skillbus/runtime";
import which from "which";
import { onFreePort } from "./free-port.ts";
import { run, type Server, startServer } from "./server.ts";

export const OLDEST_POSTGRES = 14;

export interface PostgresServer extends Server {
  /** The superuser's, with its password. */
  url: string;
}

export interface PostgresInstall {
  bin: string;
  major: number;
  /** Postgres refuses to run as root, so under root it runs as this account. */
  account: { uid: number; gid: number } | undefined;
}

/** Where packages put the binaries, one folder a version, off the PATH. */
const packageRoots = ["/usr/lib/postgresql", "/usr", "/opt/homebrew/opt", "/usr/local/opt"];

/** The newest Postgres that can run on this folder, whose parent must exist. Existing data needs its own version. */
export async function findPostgres(folder: string, env: Environment): Promise<PostgresInstall | undefined> {
  const needed = Number(await readFile(join(folder, "data", "PG_VERSION"), "utf8").catch(() => ""));
  const account = process.getuid?.() === 0 ? ((await accountOf("postgres")) ?? (await accountOf("nobody"))) : undefined;
  if (account && !(await outputOf("/bin/sh", ["-c", 'cd "$0" && pwd', dirname(resolve(folder))], account))) return;

  const packaged = await Promise.all(
    packageRoots.map(async (root) =>
      (await readdir(root).catch(() => []))
        .filter((name) => /^(\d+$|pgsql-|postgresql)/.test(name))
        .map((name) => join(root, name, "bin")),
    ),
  );
  const path = [env.PATH, ...packaged.flat()].join(delimiter);
  const installs: PostgresInstall[] = [];
  for (const initdb of (await which("initdb", { path, all: true, nothrow: true })) ?? []) {
    const bin = dirname(initdb);
    const major = Number((await outputOf(join(bin, "postgres"), ["--version"], account))?.match(/\d+/)?.[0]);
    if (needed ? major === needed : major >= OLDEST_POSTGRES) installs.push({ bin, major, account });
  }
  return installs.toSorted((a, b) => b.major - a.major)[0];
}

export interface PostgresOptions {
  install: PostgresInstall;
  folder: string;
  password: string;
  /** False skips fsync, for data that is thrown away. */
  durable?: boolean;
}

/** A private Postgres on a free loopback port, which lets nobody in without a password. */
export async function startPostgres(options: PostgresOptions): Promise<PostgresServer> {
  const complete = { ...options, folder: resolve(options.folder), durable: options.durable ?? true };
  if (!existsSync(join(complete.folder, "data"))) await initialise(complete);
  return onFreePort((port) => startOn(port, complete));
}

async function startOn(port: number, { install, folder, password, durable }: PostgresOptions): Promise<PostgresServer> {
  const data = join(folder, "data");
  const settings = {
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    max_connections: 300,
    lc_messages: "C",
    fsync: durable,
  };
  const server = await startServer({
    command: join(install.bin, "postgres"),
    args: ["-D", data, ...Object.entries(settings).flatMap(([name, value]) => ["-c", `${name}=${value}`])],
    folder,
    account: install.account,
    ready: /ready to accept connections/,
    // No server uses the folder by now, but Postgres refuses to start if any process has the id in this file.
    beforeStart: () => rm(join(data, "postmaster.pid"), { force: true }),
  });
  return Object.assign(server, {
    url: `postgres://postgres:${encodeURIComponent(password)}@127.0.0.1:${port}/postgres`,
  });
}

/** Builds the cluster beside its place and renames it, so that an interrupted first start leaves nothing half made. */
async function initialise({ install: { bin, account }, folder, password, durable }: PostgresOptions): Promise<void> {
  // The initdb of a start that was killed may still be writing to its own draft.
  const drafts = join(folder, "drafts");
  const draft = join(drafts, String(process.pid));
  const passwordFile = join(draft, "password");
  await rm(drafts, { recursive: true, force: true, maxRetries: 10 });
  await mkdir(draft, { recursive: true, mode: 0o700 });
  for (const path of [folder, drafts]) await chmod(path, 0o711);
  await writeFile(passwordFile, password, { mode: 0o600 });
  if (account) for (const path of [draft, passwordFile]) await chown(path, account.uid, account.gid);

  const args = ["--username=postgres", `--pwfile=${passwordFile}`, "--auth=scram-sha-256", "--encoding=UTF8"];
  if (!durable) args.push("--no-sync");
  await run(join(bin, "initdb"), [...args, "--no-locale", join(draft, "data")], { cwd: "/", ...account }).catch(
    (error: { stderr: string }) => {
      throw new UsageError(`initdb failed:\n${error.stderr.trim()}\nSet SKILLBUS_DATABASE=pglite to do without it.`);
    },
  );
  await rename(join(draft, "data"), join(folder, "data"));
  await rm(drafts, { recursive: true });
}

async function accountOf(name: string): Promise<PostgresInstall["account"]> {
  const [, uid, gid] = (await outputOf("id", [name]))?.match(/uid=(\d+).*?gid=(\d+)/) ?? [];
  return uid ? { uid: Number(uid), gid: Number(gid) } : undefined;
}

/** Undefined when the command fails. */
function outputOf(command: string, args: string[], account?: PostgresInstall["account"]): Promise<string | undefined> {
  return run(command, args, { cwd: "/", ...account }).then(
    ({ stdout }) => stdout,
    () => undefined,
  );
}
