import { digestOf, Parameters, SkillCard } from "@skillbus/protocol";
import { z } from "zod";
import type { Skill } from "../define/skill.ts";
import { defineTool, type Tool } from "../define/tool.ts";
import type { Words } from "../text/format.ts";
import { compileText } from "../text/template.ts";
import { bindTool, type Surroundings } from "../tools/bind.ts";
import { compileApproval, compileChecks, compileSteps, type FindTool, withResults } from "./compile-steps.ts";
import { type CallStep, type CompiledSkill, isLookUp, type Step } from "./compiled.ts";
import { compileSchema } from "./data-schema.ts";
import { Mistake, parseDefinition } from "./problem.ts";
import { compileRemember } from "./remember.ts";
import { compileValue, seeing, type Visible } from "./scope.ts";
import { checkCard, checkSteps } from "./skill-rules.ts";
import { Definition } from "./skill-schema.ts";

/** What a skill gets from its domain. */
export interface Setting extends Surroundings {
  domain: string;
  tools: Tool[];
  words: Words;
  cases(skill: string): SkillCard["cases"];
}

/** Throws a `Mistake`, or an `AggregateError` of them. */
export async function compileSkill(skill: Skill, setting: Setting): Promise<CompiledSkill> {
  const definition = parseDefinition(Definition, skill.definition);
  const { domain = setting.domain } = definition;
  if (domain !== setting.domain)
    throw new Mistake(["domain"], `this skill is served by ${setting.domain}. Write that, or leave domain out.`);

  const { schema, json } = await compileSchema(
    definition.parameters instanceof z.ZodType ? definition.parameters : { type: "object", ...definition.parameters },
    ["parameters"],
  );
  const parameters = parseDefinition(Parameters, json, ["parameters"]);
  const card = SkillCard.parse({ ...definition, domain, parameters, cases: setting.cases(definition.name) });
  checkCard(card);

  const params = Object.fromEntries(Object.entries(parameters.properties).map(([name, { type }]) => [name, type]));
  const start: Visible = { params, steps: [], extras: [] };
  const checked = definition.check ? seeing(start, "checked") : start;
  if ((definition.run === undefined) === (definition.steps === undefined))
    throw new Mistake([], "A skill needs either steps or run. Give one of them.");
  const steps = definition.run
    ? await stepsOfRun(definition, checked, setting)
    : await compileSteps(definition, start, toolFinder(skill, card, setting));
  checkSteps(definition, card, steps);

  const firstChange = steps.findIndex((step) => !isLookUp(step));
  const before = { ...checked, steps: withResults(firstChange < 0 ? steps : steps.slice(0, firstChange)) };
  const finished = { ...checked, steps: withResults(steps) };
  const after = seeing(finished, "result");
  const calls = steps
    .flatMap((step) => (step.kind === "call" ? step.calls : []))
    .flatMap((call) => (call.undo ? [call, call.undo] : call));
  return {
    card,
    origin: skill.origin,
    shape: digestOf([
      steps.map(({ name }) => name),
      calls.map(({ id, tool }) => [id, tool.name, tool.database, tool.writes]),
      definition.steps?.map((step) => "args" in step && step.args),
    ]),
    concurrency: definition.concurrency,
    // A batch would only wait while a run began with an outside call.
    batch: definition.batch && calls[0]?.tool.database === true,
    needsTables: definition.needs_tables,
    words: { ...setting.words, ...definition.words },
    parameters: schema,
    result: definition.result && (await compileSchema(definition.result, ["result"])).schema,
    preconditions: await compileChecks(definition.preconditions, start, ["preconditions"]),
    steps,
    calls: new Map(calls.map((call) => [call.id, call])),
    criteria: await compileChecks(definition.success_criteria, after, ["success_criteria"]),
    postconditions: await compileChecks(definition.postconditions, after, ["postconditions"]),
    pin: compileValue(definition.pin, before, ["pin"]),
    returns: definition.returns === undefined ? undefined : compileValue(definition.returns, finished, ["returns"]),
    confirm: definition.confirm ? await compileText(definition.confirm, before, ["confirm"]) : undefined,
    reply: definition.reply ? await compileText(definition.reply, seeing(after, "entities"), ["reply"]) : undefined,
    remember: await compileRemember(definition.remember, card, after),
  };
}

function toolFinder(skill: Skill, card: SkillCard, setting: Setting): FindTool {
  const tools = [...skill.tools, ...setting.tools];
  return (name, at) => {
    const tool = tools.find((one) => one.name === name);
    if (!tool) {
      const known = [...new Set(tools.map((one) => one.name))].join(", ");
      throw new Mistake(
        at,
        `there is no tool named ${name}. Declare it under tools${known && `, or use one of: ${known}`}.`,
      );
    }
    return { tool: bindTool(tool, card.effect === "read", setting, ["tools", name]), url: tool.http?.url };
  };
}

/** `check`, `approval` and `run` are three ordinary steps. */
async function stepsOfRun(definition: Definition, visible: Visible, setting: Setting): Promise<Step[]> {
  const { name, check, approval, run, database, idempotent, timeout, fallback } = definition;
  function stepFor(step: string, effect: Tool["effect"], code: Tool["run"]): CallStep {
    const tool = defineTool({ name: step, effect, database, idempotent, timeout, run: code });
    const call = {
      id: step,
      step,
      tool: bindTool(tool, false, setting, []),
      args: ({ params }: { params: unknown }) => params,
    };
    return {
      kind: "call",
      name: step,
      when: undefined,
      calls: [call],
      fallback: fallback ? [fallback] : [],
      checks: [],
      jumps: [],
    };
  }
  return [
    ...(check ? [stepFor("check", "read", check)] : []),
    ...(approval ? [await compileApproval({ name: "approval", approval }, visible, [])] : []),
    stepFor(name, definition.effect === "read" ? "read" : "write", run),
  ];
}
