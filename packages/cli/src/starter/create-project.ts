import { existsSync, readFileSync } from "node:fs";
import { appendFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "@skillbus/runtime/settings";
import { builtInNames } from "../built-in.ts";

const templates = fileURLToPath(new URL("../../templates/starter", import.meta.url));
const SUFFIX = ".tmpl";
/** The first three hold secrets. */
const IGNORED = [".env", ".skillbus/", "skillbus-config/", "node_modules/"];

export interface Project {
  written: string[];
  /** Files that were there already, and were left as they are. */
  kept: string[];
  scripts: { dev: string; test: string; check: string };
}

/** Writes the starter into a new folder, or beside what an existing project has. It overwrites nothing. */
export async function createProject(folder: string, builtIn: string[]): Promise<Project> {
  const flag = builtIn.length === builtInNames.length ? "" : ` --built-in ${builtIn.join(",") || "none"}`;
  const scripts = {
    dev: `skillbus dev --skills skills${flag}`,
    test: `skillbus test skills${flag}`,
    check: `skillbus check skills${flag}`,
  };
  const manifest = { private: true, type: "module", scripts, dependencies: { skillbus: `file:${ownFolder()}` } };
  const files = new Map([["package.json", `${JSON.stringify(manifest, null, 2)}\n`]]);
  for (const name of (await readdir(templates, { recursive: true })).sort()) {
    if (name.endsWith(SUFFIX)) files.set(name.slice(0, -SUFFIX.length), await readFile(join(templates, name), "utf8"));
  }

  const kept = [...files.keys()].filter((name) => existsSync(join(folder, name)));
  // The skills and their migrations work only as a set.
  const clash = kept.find((name) => dirname(name) !== ".");
  if (clash) throw new UsageError(`${join(folder, clash)} already exists. Choose another folder.`);
  for (const name of kept) files.delete(name);

  try {
    for (const [name, text] of files) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), text, { flag: "wx" });
    }
    await ignoreSecrets(join(folder, ".gitignore"));
  } catch (error) {
    throw new UsageError(`Cannot write the project: ${(error as Error).message}`);
  }
  return { written: [...files.keys()], kept, scripts };
}

async function ignoreSecrets(file: string): Promise<void> {
  const text = existsSync(file) ? await readFile(file, "utf8") : "";
  const listed = text.split("\n").map((line) => line.trim());
  const missing = IGNORED.filter((line) => !listed.includes(line)).map((line) => `${line}\n`);
  if (missing.length > 0) await appendFile(file, (/[^\n]$/.test(text) ? "\n" : "") + missing.join(""));
}

/** The package is on no registry, so the project depends on the copy that made it. */
function ownFolder(): string {
  for (let folder = templates; folder !== dirname(folder); folder = dirname(folder)) {
    const manifest = join(folder, "package.json");
    if (existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).name === "skillbus") return folder;
  }
  throw new Error("This copy of skillbus has no package.json.");
}
