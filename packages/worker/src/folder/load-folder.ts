import { fileURLToPath, pathToFileURL } from "node:url";
import { DomainName } from "@skillbus/protocol";
import { type Domain, defineDomain, type Skill } from "@skillbus/skill";
import { isTestFile, Mistake, type Problem, problemsOf, type Reading } from "@skillbus/skill/engine";
import { type Part, readFolder, resolveFolder } from "./read-folder.ts";

export interface LoadedFolder {
  /** The built-in domains, with the folder's additions to them, and then the folder's own. */
  domains: Domain[];
  problems: Problem[];
}

/** Reads a folder of skills into domains. The skills themselves are checked when a worker compiles them. */
export async function loadFolder(folder: string, builtIn: Domain[] = []): Promise<LoadedFolder> {
  return gatherDomains(await readFolder(await resolveFolder(folder)), builtIn);
}

export function gatherDomains(readings: Map<string, Reading<Part[]>>, builtIn: Domain[]): LoadedFolder {
  const problems = [...readings.values()].flatMap((reading) => reading.problems);
  const parts = [...new Set([...readings.values()].flatMap(({ content }) => content ?? []))];
  const own = parts.filter((part) => part.kind === "domain");
  const bases = new Map(builtIn.map((domain) => [domain.name, domain]));
  for (const [file, { content = [] }] of readings) {
    for (const domain of content.filter((part) => part.kind === "domain")) {
      const flaw = DomainName.safeParse(domain.name).error?.issues[0]?.message;
      const taken = (bases.get(domain.name) ?? domain) !== domain && "is taken. Give this domain another name.";
      if (flaw || taken)
        problems.push({ severity: "error", file, message: `The domain name ${domain.name} ${flaw ?? taken}` });
      else bases.set(domain.name, domain);
    }
  }

  const listed = new Set(
    own.flatMap(({ skills }) => skills.map((skill) => (skill instanceof URL ? fileURLToPath(skill) : skill))),
  );
  const added = new Map<string, Skill[]>(
    own.filter((domain) => bases.get(domain.name) === domain).map(({ name }) => [name, []]),
  );
  for (const skill of parts.filter((part) => part.kind === "skill")) {
    if (listed.has(skill) || listed.has(skill.origin?.file ?? "")) continue;
    const name = DomainName.safeParse(skill.definition.domain ?? (own.length === 1 ? own[0]?.name : undefined));
    if (name.success) added.set(name.data, [...(added.get(name.data) ?? []), skill]);
    else {
      const flaw =
        skill.definition.domain === undefined
          ? "is missing. Name the domain that serves this skill."
          : name.error.issues[0]?.message;
      problems.push(...problemsOf(new Mistake(["domain"], flaw ?? ""), skill.origin));
    }
  }

  const tools = parts.filter((part) => part.kind === "tool");
  const tests = [...readings.keys()].filter(isTestFile).map((file) => pathToFileURL(file));
  for (const [name, skills] of added) {
    const base = bases.get(name) ?? defineDomain({ name });
    bases.set(name, {
      ...base,
      skills: [...base.skills, ...skills],
      tools: (env) => [...(typeof base.tools === "function" ? base.tools(env) : (base.tools ?? [])), ...tools],
      tests: own.includes(base) && base.tests ? base.tests : [base.tests ?? [], tests].flat(),
    });
  }
  return { domains: [...bases.values()], problems };
}
