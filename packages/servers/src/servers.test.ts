import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import fc from "fast-check";
import getPort from "get-port";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { scratchFolder } from "../../../test/support/folders.ts";
import { findNats, lockFolder, openPglite, startNats } from "./index.ts";

vi.mock("get-port", { spy: true });

const binary = await findNats(process.env);

describe("a folder's lock", () => {
  it("is never held by two, however many start together, and is free again afterwards", async () => {
    const folder = join(scratchFolder(), "a long name ".repeat(15));
    const attempts = await Promise.allSettled(Array.from({ length: 8 }, () => lockFolder(folder)));
    const winners = attempts.filter(({ status }) => status === "fulfilled");
    expect(winners.length).toBeLessThanOrEqual(1);
    await winners[0]?.value();

    const unlock = await lockFolder(folder);
    await expect(lockFolder(folder)).rejects.toThrow("in use");
    await unlock();
  });

  it("deletes nothing of a folder named lock that was there before", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "lock"));
    writeFileSync(join(folder, "lock", "notes.txt"), "mine");
    await (await lockFolder(folder))();
    expect(readdirSync(join(folder, "lock"))).toEqual(["notes.txt"]);
  });
});

describe("a server's start", () => {
  it("moves to another port when some other program takes the one that was free", async () => {
    const intruder = createServer();
    await once(intruder.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void intruder.close());
    vi.mocked(getPort).mockResolvedValueOnce(intruder.address().port);

    const server = await startNats({ binary, folder: scratchFolder() });
    onTestFinished(server.stop);
    expect(Number(new URL(server.url).port)).not.toBe(intruder.address().port);
  });

  it("ends a server that an earlier run left on the folder", async () => {
    const folder = join(scratchFolder(), '数据 "quoted" $HOME');
    const stray = await startNats({ binary, folder });
    const server = await startNats({ binary, folder });
    onTestFinished(server.stop);
    expect(await stray.crashed).toContain("Server Exiting");
  });

  it("leaves alone another program that now has the old server's process id", async () => {
    const folder = scratchFolder();
    const other = spawn("sleep", ["60"]);
    writeFileSync(join(folder, "server.pid"), String(other.pid));
    await (await startNats({ binary, folder })).stop();
    other.kill("SIGTERM");
    expect(await once(other, "exit")).toEqual([null, "SIGTERM"]);
  });

  it("fails with the server's own reason", async () => {
    const starting = startNats({ binary, folder: scratchFolder(), users: "no_such_option: 1" });
    await expect(starting).rejects.toThrow("no_such_option");
  });
});

describe("PGlite", () => {
  it("opens after an interrupted first start, and gives each of many callers its own answer", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "draft"));
    writeFileSync(join(folder, "draft", "PG_VERSION"), "");
    const { sql, close } = await openPglite(folder);
    onTestFinished(close);

    const call = fc.record({
      n: fc.integer({ min: 0, max: 9 }),
      pad: fc.constantFrom(0, 70_000),
      inTransaction: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(call, { maxLength: 30 }), async (calls) => {
      const answers = calls.map(({ n, pad, inTransaction }) => {
        const ask = (db) => db`select 2520 / ${n}::int as share, ${"x".repeat(pad)}::text as pad`;
        return (inTransaction ? sql.begin(ask) : ask(sql)).then(
          ([row]) => [row.share, row.pad.length],
          (error) => error.code,
        );
      });
      expect(await Promise.all(answers)).toEqual(calls.map(({ n, pad }) => (n === 0 ? "22012" : [2520 / n, pad])));
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });
});
