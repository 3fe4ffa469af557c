import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DomainName, type Effect } from "@skillbus/protocol";
import { readSettings, UsageError } from "@skillbus/runtime";
import { defineDomain } from "@skillbus/skill";
import { compileDomain, describeProblem, parseSkillFile } from "@skillbus/skill/engine";
import { z } from "zod";
import { draftSkill, effectOf, skillNameFor } from "./draft.ts";
import type { Source } from "./foreign-tool.ts";
import { readFunctions } from "./read-functions.ts";
import { bearerHeader, readMcpCommand, readMcpUrl } from "./read-mcp.ts";

export interface ImportOptions {
  domain: string;
  out: string;
  stdio?: boolean;
  tokenEnv?: string;
  passEnv?: string[];
}

export interface Imported {
  drafts: { tool: string; skill: string; effect: Effect; file: string; written: boolean; problems: string[] }[];
  /** What the worker's environment must hold. */
  variables: string[];
}

/** Writes a draft for each tool, never over an existing file, and says what would keep each from loading. */
export async function importTools(from: string[], options: ImportOptions): Promise<Imported> {
  const { domain, out, tokenEnv } = options;
  const source = await openSource(from, options);
  if (source.tools.length === 0) throw new UsageError(`${from[0]}: no tool or function is there.`);
  const variables = [...source.variables, ...(tokenEnv ? [tokenEnv] : [])];
  await mkdir(out, { recursive: true }).catch(explain);

  const taken = new Set<string>();
  const drafts: Imported["drafts"] = [];
  for (const tool of source.tools) {
    const skill = skillNameFor(tool.name, taken);
    const file = join(out, `${skill}.yaml`);
    const text = draftSkill(tool, { name: skill, domain, settings: source.settingsFor(tool) });
    const written = await writeFile(file, text, { flag: "wx" }).then(
      () => true,
      (error) => (error.code === "EEXIST" ? false : explain(error)),
    );
    const problems = written ? await problemsOf(text, file, domain) : [];
    drafts.push({ tool: tool.name, skill, effect: effectOf(tool), file, written, problems });
  }
  return { drafts, variables };
}

function openSource(from: string[], { domain, stdio, tokenEnv, passEnv = [] }: ImportOptions): Promise<Source> {
  readSettings(
    { "--domain": domain, "--token-env": tokenEnv, "--pass-env": passEnv.join(",") },
    {
      "--domain": DomainName,
      "--token-env": z.string().regex(/^\w+$/, "must be the name of a variable, not its value").optional(),
      "--pass-env": z
        .string()
        .regex(/^[\w,]+$/, "must be names of variables, not their values")
        .optional(),
    },
  );
  if (stdio) return readMcpCommand(from, passEnv);
  const [place = "", ...rest] = from;
  if (rest.length > 0) throw new UsageError("Give one file or URL. For a command, write: --stdio -- command arguments");
  const variable = `${domain.toUpperCase()}_URL`;
  if (/^https?:\/\//i.test(place)) return readMcpUrl(place, variable, tokenEnv);
  return readFunctions(place, variable, tokenEnv ? bearerHeader(`\${${tokenEnv}}`) : undefined);
}

async function problemsOf(text: string, file: string, name: string): Promise<string[]> {
  const { content, problems } = parseSkillFile(text, file);
  if (!content) return problems.map(describeProblem);
  const compiled = await compileDomain(defineDomain({ name, skills: [content] }), { env: {} });
  return compiled.problems.map(describeProblem);
}

function explain(error: Error): never {
  throw new UsageError(`--out: ${error.message}`);
}
