import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { type Environment, readSettings, setting, UsageError } from "@skillbus/runtime";
import coerce from "semver/functions/coerce.js";
import which from "which";
import { z } from "zod";
import { run } from "./server.ts";

export const OLDEST_NATS = "2.9.10";
const RELEASE = "v2.15.2";

/** Each leaves a binary in the scratch folder and returns its path. */
type Source = (scratch: string, env: Environment, mirror: string) => Promise<string>;

const sources: Record<string, Source> = {
  async "the release archive"(scratch, env, mirror) {
    const name = `nats-server-${RELEASE}-${process.platform}-${process.arch === "x64" ? "amd64" : process.arch}`;
    const sums = (await download(`${mirror}/${RELEASE}/SHA256SUMS`)).toString();
    const archive = await download(`${mirror}/${RELEASE}/${name}.tar.gz`);
    const listed = sums.split("\n").find((line) => line.trim().endsWith(`${name}.tar.gz`));
    if (!listed?.startsWith(hash("sha256", archive))) throw new Error("its checksum does not match");
    await writeFile(join(scratch, "archive.tar.gz"), archive);
    await run("tar", ["-xzf", "archive.tar.gz"], { cwd: scratch, env });
    return join(scratch, name, "nats-server");
  },
  async "apt-get download"(scratch, env) {
    await run("apt-get", ["download", "nats-server"], { cwd: scratch, env });
    const [archive = ""] = await readdir(scratch);
    await run("dpkg", ["-x", archive, "."], { cwd: scratch, env });
    return join(scratch, "usr/sbin/nats-server");
  },
  async "go install"(scratch, env) {
    await run("go", ["install", `github.com/nats-io/nats-server/v2@${RELEASE}`], { env: { ...env, GOBIN: scratch } });
    return join(scratch, "nats-server");
  },
};

function natsSettings(env: Environment) {
  const settings = readSettings(env, {
    SKILLBUS_NATS_SERVER: z.string().optional(),
    SKILLBUS_NATS_MIRROR: z.url().default("https://github.com/nats-io/nats-server/releases/download"),
    SKILLBUS_CACHE: setting.cacheFolder(env),
  });
  return { ...settings, cached: join(settings.SKILLBUS_CACHE, "nats-server") };
}

/** A usable nats-server that is already on this machine. */
export async function installedNats(env: Environment): Promise<{ path: string; version: string } | undefined> {
  const { SKILLBUS_NATS_SERVER: chosen, cached } = natsSettings(env);
  // Debian installs it in sbin, which is on root's PATH alone.
  const folders = (env.PATH ?? "").split(delimiter).flatMap((folder) => [folder, folder.replace(/\/bin$/, "/sbin")]);
  const onPath = await which("nats-server", { path: folders.join(delimiter) || "/dev/null", all: true, nothrow: true });
  for (const path of chosen ? [chosen] : [...(onPath ?? []), cached].filter(existsSync)) {
    const version = await usableVersion(path);
    if (version) return { path, version };
  }
  if (chosen) throw new UsageError(`SKILLBUS_NATS_SERVER: ${chosen} is not a nats-server ${OLDEST_NATS} or later.`);
  return undefined;
}

/** The path of a nats-server, fetched into the cache if the machine has none. */
export async function findNats(env: Environment, report: (progress: string) => void = () => {}): Promise<string> {
  const installed = await installedNats(env);
  if (installed) return installed.path;

  const { SKILLBUS_CACHE: cache, SKILLBUS_NATS_MIRROR: mirror, cached } = natsSettings(env);
  await mkdir(cache, { recursive: true });
  const failures: string[] = [];
  for (const [name, obtain] of Object.entries(sources)) {
    report(`Getting nats-server from ${name}…`);
    const scratch = await mkdtemp(join(cache, "nats-"));
    try {
      const binary = await obtain(scratch, env, mirror);
      if (!(await usableVersion(binary))) throw new Error(`it gave no nats-server ${OLDEST_NATS} or later`);
      await rename(binary, cached);
      return cached;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      failures.push(`  ${name}: ${code === "ENOENT" ? "not available here" : message.trim().split("\n").at(-1)}`);
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }
  throw new UsageError(
    `skillbus needs nats-server ${OLDEST_NATS} or later, and could not fetch it:\n${failures.join("\n")}\n` +
      "Install it (`brew install nats-server`, `apt install nats-server`, or https://nats.io/download), " +
      "or set NATS_URL to a running server.",
  );
}

async function usableVersion(binary: string): Promise<string | undefined> {
  const { stdout } = await run(binary, ["--version"]).catch(() => ({ stdout: "" }));
  const version = stdout.startsWith("nats-server") ? coerce(stdout) : null;
  return version && version.compare(OLDEST_NATS) >= 0 ? version.version : undefined;
}

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(120_000) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}
