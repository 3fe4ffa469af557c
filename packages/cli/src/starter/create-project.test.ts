import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli } from "../../../../test/support/cli.ts";
import { scratchFolder } from "../../../../test/support/folders.ts";
import { builtInNames } from "../built-in.ts";
import { createProject } from "./create-project.ts";

it.each([
  ["with", builtInNames],
  ["without", []],
])("makes a project whose own check and tests pass at once, %s the built-in domains", async (_, builtIn) => {
  const cwd = join(scratchFolder(), "my bot");
  const { scripts } = await createProject(cwd, builtIn);
  const runs = await Promise.all(
    [scripts.check, scripts.test].map((line) => runCli(line.split(" ").slice(1), { cwd })),
  );
  for (const { code, stdout, stderr } of runs) expect(code, stdout + stderr).toBe(0);
});

it("keeps a project's own files, ignores its secrets, and refuses to run twice", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), "mine");
  writeFileSync(join(folder, ".gitignore"), ".env\r\nbuild");

  expect((await createProject(folder, [])).kept).toEqual(["package.json"]);
  expect(readFileSync(join(folder, "package.json"), "utf8")).toBe("mine");
  expect(readFileSync(join(folder, ".gitignore"), "utf8")).toMatch(/^\.env\r\nbuild\n\.skillbus\/\n/);
  await expect(createProject(folder, [])).rejects.toThrow("already exists");
});
