import { readdir, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { UsageError } from "@skillbus/runtime";
import type { Domain, Skill, Tool } from "@skillbus/skill";
import { isTestFile, type Origin, problemsOf, type Reading, readSkillFile, readSource } from "@skillbus/skill/engine";
import { createImporter } from "./import-module.ts";

/** What a file can hold. */
export type Part = Skill | Tool | Domain;

const IGNORED = /^([.#]|node_modules$|dist$|pnpm-|(docker-)?compose\.)|\.(d|test|spec|config)\.m?ts$/;
const isModule = (file: string) => /\.m?ts$/i.test(file);

/** The files under a folder whose names match, less hidden ones and those of other tools. */
export async function listFiles(folder: string, pattern: RegExp): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const found = await Promise.all(
    entries
      .filter(({ name }) => !IGNORED.test(name))
      .map((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return listFiles(path, pattern).catch(() => []);
        return pattern.test(entry.name) ? [path] : [];
      }),
  );
  return found.flat().sort();
}

export async function resolveFolder(folder: string): Promise<string> {
  const isFolder = await stat(folder).then(
    (found) => found.isDirectory(),
    () => false,
  );
  if (!isFolder) throw new UsageError(`${folder} is not a folder of skills. Create it, or correct the path.`);
  return realpath(folder);
}

/** Reads each file by itself. A test file has a reading with no parts. */
export async function readFolder(folder: string): Promise<Map<string, Reading<Part[]>>> {
  const files = await listFiles(folder, /\.(ya?ml|m?ts)$/i);
  const importModule = files.some(isModule) ? await createImporter(folder + sep) : undefined;
  const readings = new Map<string, Reading<Part[]>>();
  for (const file of files) {
    if (importModule && isModule(file)) readings.set(file, await readModule(file, importModule));
    else if (isTestFile(file)) readings.set(file, { content: [], problems: [] });
    else {
      const { content, problems } = await readSkillFile(file);
      readings.set(file, { content: content && [content], problems });
    }
  }
  return readings;
}

async function readModule(
  file: string,
  importModule: Awaited<ReturnType<typeof createImporter>>,
): Promise<Reading<Part[]>> {
  try {
    const lines = (await readSource(file)).split("\n");
    const parts = [...new Set(Object.values(await importModule(file)).flat())].filter(isPart);
    for (const part of parts) {
      if (part.kind !== "skill") continue;
      // A file that only passes on another's skill does not hold its name.
      const start = lines.findIndex((line) => line.includes(String(part.definition.name)));
      if (start >= 0 || !part.origin) part.origin = originIn(file, lines, Math.max(start, 0));
    }
    const defined = parts.length === 0 ? lines.findIndex((line) => line.includes("defineSkill(")) : -1;
    const message = "This skill is not exported, so it is not served. Put `export default` before it.";
    return { content: parts, problems: defined < 0 ? [] : [{ severity: "warning", file, line: defined + 1, message }] };
  } catch (error) {
    const text = error instanceof Error ? `${error.message}\n${error.stack}` : String(error);
    const line = Number.parseInt(text.split(`${file}:`)[1] ?? "", 10) || undefined;
    return { problems: problemsOf(new Error(text.split("\n")[0]?.trim()), { file, lineOf: () => line }) };
  }
}

function isPart(value: unknown): value is Part {
  return (
    typeof value === "object" &&
    value !== null &&
    "kind" in value &&
    ["skill", "tool", "domain"].includes(String(value.kind))
  );
}

/** Code has no syntax tree here, so a key's line is the first one after the skill's name that mentions it. */
function originIn(file: string, lines: string[], start: number): Origin {
  return {
    file,
    lineOf: ([key]) =>
      lines.findIndex((line, index) => index >= start && line.includes(`${String(key)}:`)) + 1 || start + 1,
  };
}
