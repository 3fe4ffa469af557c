import { Params } from "@skillbus/protocol";
import { z } from "zod";
import type { Skill } from "../define/skill.ts";
import { defineTool } from "../define/tool.ts";
import { type Path, parseDefinition, problemsOf } from "./problem.ts";
import { Identifier, ToolSettings } from "./tool-schema.ts";
import { parseYaml, type Reading, readSource } from "./yaml.ts";

const SkillFile = z.strictObject(
  { skill: Params, tools: z.record(Identifier, ToolSettings).nullish() },
  { error: "A skill file starts with `skill:`. Add it." },
);

export function parseSkillFile(text: string, file: string): Reading<Skill> {
  const { content, problems } = parseYaml(text, file);
  if (!content) return { problems };
  try {
    parseDefinition(SkillFile, content.data);
  } catch (error) {
    return { problems: problemsOf(error, content.origin) };
  }
  const { skill, tools } = content.data as z.input<typeof SkillFile>;
  const lineOf = (path: Path) => content.origin.lineOf(path[0] === "tools" ? path : ["skill", ...path]);
  return {
    content: {
      kind: "skill",
      // A key with nothing after it is how people leave a list empty.
      definition: Object.fromEntries(Object.entries(skill).filter(([, value]) => value !== null)),
      tools: Object.entries(tools ?? {}).map(([name, settings]) => defineTool({ name, ...settings })),
      origin: { file, lineOf },
    },
    problems: [],
  };
}

export function readSkillFile(file: string): Promise<Reading<Skill>> {
  return readSource(file).then(
    (text) => parseSkillFile(text, file),
    (error) => ({ problems: problemsOf(error, { file, lineOf: () => undefined }) }),
  );
}
