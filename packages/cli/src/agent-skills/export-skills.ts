import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { toListing } from "@skillbus/protocol";
import { UsageError } from "@skillbus/runtime";
import { describeProblem } from "@skillbus/skill/engine";
import compareVersions from "semver/functions/compare.js";
import { loadBuiltIn } from "../built-in.ts";
import { inspectFolders } from "../regression/inspect.ts";
import { agentSkillName, toSkillMd } from "./skill-md.ts";

export interface ExportOptions {
  skills?: string;
  out: string;
  force?: boolean;
}

/** Writes the newest version of each skill named. The default is the folder's skills, or else the built-in ones. */
export async function exportSkills(names: string[], { skills, out, force }: ExportOptions): Promise<string[]> {
  const { own, builtIn, problems } = await inspectFolders(skills ? [skills] : [], await loadBuiltIn(), {
    complete: false,
  });
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new UsageError(errors.map(describeProblem).join("\n"));

  const oldestFirst = [...builtIn, ...own]
    .map(({ card }) => card)
    .sort((a, b) => compareVersions(a.version, b.version));
  const newest = new Map(oldestFirst.map((card) => [card.name, card]));
  const wanted = names.length > 0 ? names : [...new Set((skills ? own : builtIn).map(({ card }) => card.name))];
  if (wanted.length === 0) throw new UsageError(`${skills} holds no skill.`);

  const files = wanted.map((name) => {
    const card = newest.get(name.toLowerCase().replaceAll("-", "_"));
    if (!card) throw new UsageError(`No skill is named ${name}. For one of your own, add --skills <folder>.`);
    return { path: join(out, agentSkillName(card.name), "SKILL.md"), text: toSkillMd(toListing(card)) };
  });
  for (const { path, text } of force ? [] : files) {
    const existing = await readFile(path, "utf8").catch(() => text);
    if (existing !== text) throw new UsageError(`${path} exists and differs. Add --force to replace it.`);
  }
  try {
    for (const { path, text } of files) {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, text);
    }
  } catch (error) {
    throw new UsageError(`--out: ${(error as Error).message}`);
  }
  return files.map(({ path }) => path);
}
