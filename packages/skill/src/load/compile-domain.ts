import { fileURLToPath } from "node:url";
import type { Domain } from "../define/domain.ts";
import type { Skill } from "../define/skill.ts";
import { casesFor, readTests, type SkillTest } from "../regression/test-file.ts";
import type { Surroundings } from "../tools/bind.ts";
import { compileSkill, type Setting } from "./compile-skill.ts";
import type { CompiledSkill } from "./compiled.ts";
import { Mistake, type Problem, problemsOf } from "./problem.ts";
import { readSkillFile } from "./skill-file.ts";

export interface CompiledDomain {
  skills: CompiledSkill[];
  tests: SkillTest[];
  problems: Problem[];
}

/** Compiles each skill apart from the others, so that a broken one takes none with it. */
export async function compileDomain(domain: Domain, surroundings: Surroundings): Promise<CompiledDomain> {
  domain.checkSettings?.(surroundings.env);
  const testFiles = await Promise.all([domain.tests ?? []].flat().map((url) => readTests(fileURLToPath(url))));
  const skillFiles = await Promise.all(
    domain.skills.map((skill) =>
      skill instanceof URL ? readSkillFile(fileURLToPath(skill)) : { content: skill, problems: [] },
    ),
  );
  const problems = [...testFiles, ...skillFiles].flatMap((reading) => reading.problems);
  const tests = testFiles.flatMap(({ content }) => content);
  const written = skillFiles.flatMap(({ content }): Skill[] => (content ? [content] : []));

  // A tool declared beside one skill serves the others too, unless two files give its name to different tools.
  const declared = written.flatMap(({ tools }) => tools);
  const shared = declared.filter((tool) =>
    declared.every((other) => other.name !== tool.name || JSON.stringify(other) === JSON.stringify(tool)),
  );
  const setting: Setting = {
    ...surroundings,
    domain: domain.name,
    tools: [...(typeof domain.tools === "function" ? domain.tools(surroundings.env) : (domain.tools ?? [])), ...shared],
    words: domain.words ?? {},
    cases: (name) => casesFor(name, tests),
  };

  const skills = new Map<string, CompiledSkill>();
  for (const skill of written) {
    try {
      const compiled = await compileSkill(skill, setting);
      const id = `${compiled.card.name} ${compiled.card.version}`;
      const twin = skills.get(id);
      if (twin)
        throw new Mistake(
          ["version"],
          `${id} is already defined${twin.origin ? ` in ${twin.origin.file}` : ""}. Give this one another name or version.`,
        );
      skills.set(id, compiled);
    } catch (error) {
      problems.push(...problemsOf(error, skill.origin, String(skill.definition.name)));
    }
  }
  return { skills: [...skills.values()], tests, problems };
}
