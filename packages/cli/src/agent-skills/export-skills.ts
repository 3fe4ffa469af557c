import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type SkillCard, toListing } from "@skillbus/protocol";
import { UsageError } from "@skillbus/runtime";
import { compileDomain, describeProblem, McpServers } from "@skillbus/skill/engine";
import { loadFolder } from "@skillbus/worker";
import compareVersions from "semver/functions/compare.js";
import { loadBuiltIn } from "../built-in.ts";
import { agentSkillName, toSkillMd } from "./skill-md.ts";

export interface ExportOptions {
  skills?: string;
  out: string;
  force?: boolean;
}

/** Writes the skills named or, with no name, all of the folder's; with no folder either, all that are built in. */
export async function exportSkills(names: string[], { skills, out, force }: ExportOptions): Promise<string[]> {
  const { cards, builtInNames } = await loadCards(skills);
  const wanted = names.length > 0 ? names : [...cards.keys()].filter((name) => !skills || !builtInNames.has(name));
  if (wanted.length === 0) throw new UsageError(`${skills} holds no skill.`);

  const files = wanted.map((name) => {
    const card = cards.get(name.toLowerCase().replaceAll("-", "_"));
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

/** The newest version of each skill. The built-in domains are loaded too, since a folder may add to them. */
async function loadCards(folder: string | undefined) {
  const surroundings = { env: process.env, mcp: new McpServers() };
  const builtIn = await loadBuiltIn();
  const loaded = folder ? await loadFolder(folder, builtIn) : { domains: builtIn, problems: [] };
  const [all = [], original = []] = await Promise.all(
    [loaded.domains, builtIn].map((domains) => Promise.all(domains.map((one) => compileDomain(one, surroundings)))),
  );
  const errors = [loaded, ...all].flatMap(({ problems }) => problems).filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new UsageError(errors.map(describeProblem).join("\n"));

  const cardsOf = (domains: typeof all): SkillCard[] => domains.flatMap(({ skills }) => skills.map(({ card }) => card));
  const oldestFirst = cardsOf(all).sort((a, b) => compareVersions(a.version, b.version));
  return {
    cards: new Map(oldestFirst.map((card) => [card.name, card])),
    builtInNames: new Set(cardsOf(original).map(({ name }) => name)),
  };
}
