import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import which from "which";
import { scratchFolder } from "../../../test/support/folders.ts";
import { findNats } from "./find-nats.ts";

function writeServer(folder, version) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "nats-server"), `#!/bin/sh\necho "nats-server: v${version}"\n`, { mode: 0o755 });
  return join(folder, "nats-server");
}

/** A machine with tar but no nats-server, apt or Go, and a mirror of the releases. */
async function bareMachine({ tampered = false } = {}) {
  const folder = scratchFolder();
  const name = `nats-server-v2.15.2-${process.platform}-${process.arch === "x64" ? "amd64" : process.arch}`;
  writeServer(join(folder, name), "2.15.2");
  execFileSync("tar", ["-czf", "release.tar.gz", name], { cwd: folder });
  const archive = readFileSync(join(folder, "release.tar.gz"));
  const files = {
    SHA256SUMS: `${"0".repeat(64)}  other.tar.gz\n${hash("sha256", tampered ? "other" : archive)}  ${name}.tar.gz\n`,
    [`${name}.tar.gz`]: archive,
  };
  const mirror = createServer(({ url }, response) => response.end(files[basename(url)]));
  await once(mirror.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void mirror.close());

  const PATH = scratchFolder();
  for (const tool of ["tar", "gzip"]) symlinkSync(await which(tool), join(PATH, tool));
  const env = {
    PATH,
    SKILLBUS_CACHE: scratchFolder(),
    SKILLBUS_NATS_MIRROR: `http://127.0.0.1:${mirror.address().port}`,
  };
  return { env, mirror };
}

it("takes the server on the PATH, and fetches nothing", async () => {
  const { env } = await bareMachine();
  const installed = writeServer(env.PATH, "2.9.10");
  expect(await findNats(env)).toBe(installed);
  expect(readdirSync(env.SKILLBUS_CACHE)).toEqual([]);
});

it("passes over a server that is too old, and fetches a release once", async () => {
  const { env, mirror } = await bareMachine();
  writeServer(env.PATH, "2.8.4");
  const fetched = await findNats(env);
  expect(execFileSync(fetched, { encoding: "utf8" })).toContain("2.15.2");
  mirror.close().closeAllConnections();
  expect(await findNats(env)).toBe(fetched);
});

it("keeps nothing of an archive whose checksum is wrong, and says what to install", async () => {
  const { env } = await bareMachine({ tampered: true });
  await expect(findNats(env)).rejects.toThrow(/checksum does not match.*apt install nats-server/s);
  expect(readdirSync(env.SKILLBUS_CACHE)).toEqual([]);
});

it("names the setting when the chosen binary is no server", async () => {
  await expect(findNats({ SKILLBUS_NATS_SERVER: process.execPath })).rejects.toThrow(/^SKILLBUS_NATS_SERVER/);
});
