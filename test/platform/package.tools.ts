import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, it, onTestFinished, vi } from "vitest";
import { startDev } from "../support/dev.ts";
import { scratchFolder } from "../support/folders.ts";
import { greetingSkill } from "./greeting-skill.ts";

// A git install fetches every development dependency twice, and builds.
vi.setConfig({ testTimeout: 600_000 });

const root = fileURLToPath(new URL("../..", import.meta.url));

async function run(cwd, command, ...args) {
  const { stdout } = await promisify(execFile)(command, args, { cwd }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

async function install(source, ...more) {
  const project = scratchFolder();
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  mkdirSync(join(project, "skills"));
  writeFileSync(join(project, "skills", "greet_visitor.ts"), greetingSkill);
  await run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source, ...more);
  return project;
}

async function expectMainJob(project) {
  const program = join(project, "node_modules", ".bin", "skillbus");
  const dev = await startDev({ cwd: project, program, args: ["--skills", "skills"] });
  onTestFinished(dev.stop);
  const user = { id: "demo" };
  const reminder = await dev.send("c", { user, text: "remind me to call Bo tomorrow at 9am" });
  expect(reminder.actions).toMatchObject([{ skill: "create_task", status: "done" }]);
  expect((await dev.send("c", { user, invoke: { skill: "greet_visitor" } })).text).toBe("Hello, demo.");
  expect((await dev.request("GET", "/console/console.js")).status).toBe(200);
}

const typedUse = `
import { defineSkill, z } from "skillbus";
import { httpClient } from "skillbus/client";

export const countParcels = defineSkill({
  name: "count_parcels",
  effect: "read",
  description: "Count parcels.",
  parameters: z.object({ most: z.int() }),
  // @ts-expect-error A number has no such method.
  run: async ({ most }) => ({ count: most.toUpperCase() }),
  reply: "Done.",
});

const reply = await httpClient({ url: "", key: "" }).send("c", { text: "hi" });
// @ts-expect-error No reply has this status.
reply.status === "finished";
`;

it("installs from a tarball, does its main job and has full types", async () => {
  const folder = scratchFolder();
  const [{ filename }] = JSON.parse(await run(root, "npm", "pack", "--json", "--pack-destination", folder));
  const project = await install(join(folder, filename), "@types/node@20");
  await expectMainJob(project);

  writeFileSync(join(project, "use.ts"), typedUse);
  const options = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"];
  expect(await run(project, join(root, "node_modules", ".bin", "tsc"), ...options, "use.ts")).toBe("");
});

it("installs from a git URL, and does its main job", async () => {
  await expectMainJob(await install(`git+${pathToFileURL(root).href.replace(/\/$/, "")}`));
});
