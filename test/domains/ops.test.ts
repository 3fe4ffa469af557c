import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ops } from "@skillbus/ops";
import { afterAll, describe, expect, it } from "vitest";
import { scratchFolder } from "../support/folders.ts";
import { as, startBuiltIn } from "./built-in.ts";

const root = scratchFolder();
const admin = as("root", { scopes: ["admin"] });
const filesIn = (folder) => readdirSync(folder).sort();

function write(path, daysOld = 0) {
  const file = join(root, path);
  const time = new Date(Date.now() - daysOld * 86_400_000);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, path);
  utimesSync(file, time, time);
}

write("outside/private.log", 90);
for (const path of ["data/a.txt", "data/深/b.bin"]) write(path);
for (const path of ["logs/old.log", "logs/web/old.log.2.gz", "logs/catalog.json", "logs/log-settings.yaml"])
  write(path, 90);
write("logs/recent.log", 29);
for (const folder of ["data", "logs"]) {
  symlinkSync(join(root, "outside"), join(root, folder, "way-out"));
  symlinkSync(join(root, "outside/private.log"), join(root, folder, "link.log"));
}

const world = await startBuiltIn();
const operator = await world.open(ops, {
  SKILLBUS_BACKUP_TARGETS: `data=${root}/data, gone=${root}/gone, file=${root}/data/a.txt`,
  SKILLBUS_LOG_TARGETS: `app=${root}/logs`,
  SKILLBUS_BACKUP_DIR: `${root}/data/archives`,
});
afterAll(() => world.stop());

describe("backup_data", () => {
  it("writes an archive that tar restores, with links as links and no earlier archive inside", async () => {
    await operator.run("backup_data", { target: "DATA" }, admin);
    const { result } = await operator.run("backup_data", { target: "default" }, admin);
    const restored = scratchFolder();
    execFileSync("tar", ["-xzf", join(root, "data/archives", result.archive), "-C", restored], { stdio: "pipe" });

    expect(filesIn(restored)).toEqual(["a.txt", "link.log", "way-out", "深"]);
    expect(readFileSync(join(restored, "深/b.bin"), "utf8")).toBe("data/深/b.bin");
    expect(readlinkSync(join(restored, "way-out"))).toBe(join(root, "outside"));
    expect(filesIn(join(root, "data/archives"))).toHaveLength(2);
  });

  it.each([
    ["../outside", "unknown_target"],
    [join(root, "outside"), "unknown_target"],
    ["app", "unknown_target"],
    ["gone", "target_missing"],
    ["file", "target_missing"],
  ])("refuses target %#", async (target, code) => {
    expect(await operator.run("backup_data", { target }, admin)).toMatchObject({ status: "refused", error: { code } });
  });

  it("refuses anyone but an admin", async () => {
    expect((await operator.run("backup_data", { target: "data" })).error.code).toBe("scope_required");
  });
});

describe("clean_logs", () => {
  it("counts first, then deletes only old log files, and follows no link", async () => {
    const params = { target: "app", older_than_days: 30 };
    expect((await operator.run("clean_logs", params, { ...admin, preview: true })).text).toContain("2 found");
    expect((await operator.run("clean_logs", params, admin)).result.files).toBe(2);

    const kept = ["catalog.json", "link.log", "log-settings.yaml", "recent.log", "way-out", "web"];
    expect([filesIn(join(root, "logs")), filesIn(join(root, "outside"))]).toEqual([kept, ["private.log"]]);
  });
});

describe("check_disk_space", () => {
  it("reports the other targets when one folder is missing", async () => {
    const { result } = await operator.run("check_disk_space", {}, admin);
    expect([result.disks.map(({ target }) => target), result.missing]).toEqual([["data", "file", "app"], ["gone"]]);
  });

  it("reports the size that df does", async () => {
    const [, kilobytes] = execFileSync("df", ["-Pk", root], { encoding: "utf8" }).split("\n")[1].split(/\s+/);
    const { result } = await operator.run("check_disk_space", { target: "app" }, admin);
    expect(result.disks).toMatchObject([{ target: "app", total_bytes: Number(kilobytes) * 1024 }]);
  });
});

it.each([
  [{ SKILLBUS_LOG_TARGETS: "app=logs" }, "SKILLBUS_LOG_TARGETS"],
  [{ SKILLBUS_LOG_TARGETS: `app=${root},APP=${root}` }, "twice"],
  [{ SKILLBUS_BACKUP_TARGETS: `data=${root}` }, "SKILLBUS_BACKUP_DIR"],
])("does not start with wrong settings %#", async (env, message) => {
  await expect(world.open(ops, env)).rejects.toThrow(message);
});
