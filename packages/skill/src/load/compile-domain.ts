import { fileURLToPath } from "node:url";
import type { Domain } from "../define/domain.ts";
import type { Skill } from "../define/skill.ts";
import type { Tool } from "../define/tool.ts";
import { readTests, routingCases, type SkillTest } from "../regression/test-file.ts";
import type { Host } from "../tools/bind.ts";
import { compileSkill, type DomainContext } from "./compile-skill.ts";
import type { CompiledSkill } from "./compiled.ts";
import { Mistake, type Problem, problemsOf } from "./problem.ts";
import { readSkillFile } from "./skill-file.ts";

export interface CompiledDomain {
  skills: CompiledSkill[];
  tests: SkillTest[];
  problems: Problem[];
}

/** Compiles each skill apart from the others, so that a broken one takes none with it. */
export async function compileDomain(domain: Domain, host: Host): Promise<CompiledDomain> {
  domain.checkSettings?.(host.env);
  const testFiles = await Promise.all([domain.tests ?? []].flat().map((url) => readTests(fileURLToPath(url))));
  const skillFiles = await Promise.all(
    domain.skills.map((skill) =>
      skill instanceof URL ? readSkillFile(fileURLToPath(skill)) : { content: skill, problems: [] },
    ),
  );
  const problems = [...testFiles, ...skillFiles].flatMap((reading) => reading.problems);
  const tests = testFiles.flatMap(({ content }) => content);
  const written = skillFiles.flatMap(({ content }): Skill[] => (content ? [content] : []));

  const ownTools = typeof domain.tools === "function" ? domain.tools(host.env) : (domain.tools ?? []);
  const context: DomainContext = {
    ...host,
    domain: domain.name,
    // Of two tools with one name, the domain's own wins, and then the first.
    tools: new Map([...ownTools, ...sharedTools(written)].toReversed().map((tool) => [tool.name, tool])),
    words: domain.words ?? {},
    cases: routingCases(tests),
  };

  const skills = new Map<string, CompiledSkill>();
  for (const skill of written) {
    try {
      const compiled = await compileSkill(skill, context);
      const id = `${compiled.card.name} ${compiled.card.version}`;
      const twin = skills.get(id);
      if (twin) {
        const where = twin.origin ? ` in ${twin.origin.file}` : "";
        throw new Mistake(["version"], `${id} is already defined${where}. Give this one another name or version.`);
      }
      skills.set(id, compiled);
    } catch (error) {
      problems.push(...problemsOf(error, skill.origin, String(skill.definition.name)));
    }
  }
  return { skills: [...skills.values()], tests, problems };
}

/** A tool declared beside one skill serves the others too, unless two files give its name to different tools. */
function sharedTools(skills: Skill[]): Tool[] {
  const declared = skills.flatMap(({ tools }) => tools);
  const byName = new Map(declared.map((tool) => [tool.name, tool]));
  const differs = (tool: Tool, other?: Tool) =>
    tool.run !== other?.run || JSON.stringify(tool) !== JSON.stringify(other);
  for (const tool of declared) if (differs(tool, byName.get(tool.name))) byName.delete(tool.name);
  return [...byName.values()];
}
