import { digestOf, Parameters, SkillCard } from "@skillbus/protocol";
import { z } from "zod";
import type { Skill } from "../define/skill.ts";
import { defineTool, type Tool } from "../define/tool.ts";
import type { Words } from "../text/format.ts";
import { compileText } from "../text/template.ts";
import { bindTool, type Host } from "../tools/bind.ts";
import { compileApproval, compileChecks, compileSteps, type FindTool, namesWithResults } from "./compile-steps.ts";
import { type CallStep, type CompiledSkill, isLookUp, type Step } from "./compiled.ts";
import { compileSchema } from "./data-schema.ts";
import { checkKeywords } from "./keyword-rules.ts";
import { Mistake, parseDefinition } from "./problem.ts";
import { compileRemember } from "./remember.ts";
import { compileValue, type Visible, withExtra } from "./scope.ts";
import { checkCard, checkSteps } from "./skill-rules.ts";
import { Definition } from "./skill-schema.ts";

/** What a skill gets from its domain. */
export interface DomainContext extends Host {
  domain: string;
  tools: Map<string, Tool>;
  words: Words;
  /** Routing cases, by skill name. */
  cases: Map<string, SkillCard["cases"]>;
}

/** Throws a `Mistake`, or an `AggregateError` of them. */
export async function compileSkill(skill: Skill, context: DomainContext): Promise<CompiledSkill> {
  const definition = parseDefinition(Definition, skill.definition);
  const { domain = context.domain } = definition;
  if (domain !== context.domain)
    throw new Mistake(["domain"], `this skill is served by ${context.domain}. Write that, or leave domain out.`);

  const { schema, parameters } = await compileParameters(definition.parameters);
  const card = SkillCard.parse({ ...definition, domain, parameters, cases: context.cases.get(definition.name) });
  checkCard(card);

  const params = Object.fromEntries(Object.entries(parameters.properties).map(([name, { type }]) => [name, type]));
  const start: Visible = { params, steps: [], extras: [] };
  const checked = definition.check ? withExtra(start, "checked") : start;
  if ((definition.run === undefined) === (definition.steps === undefined))
    throw new Mistake([], "A skill needs either steps or run. Give one of them.");
  const steps = definition.run
    ? await stepsOfRun(definition, checked, context)
    : await compileSteps(definition, start, toolFinder(skill, card, context));
  checkSteps(definition, card, steps);

  const firstChange = steps.findIndex((step) => !isLookUp(step));
  const before = { ...checked, steps: namesWithResults(firstChange < 0 ? steps : steps.slice(0, firstChange)) };
  const finished = { ...checked, steps: namesWithResults(steps) };
  const after = withExtra(finished, "result");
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
    words: { ...context.words, ...definition.words },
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
    reply: definition.reply ? await compileText(definition.reply, withExtra(after, "entities"), ["reply"]) : undefined,
    remember: await compileRemember(definition.remember, card, after),
  };
}

async function compileParameters(given: Definition["parameters"]) {
  const at = ["parameters"];
  // A mistake in JSON Schema is named before zod converts it, since zod's own errors name no key.
  const written = given instanceof z.ZodType ? given : parseDefinition(Parameters, given, at);
  const { schema, json } = await compileSchema(written, at);
  const parameters = parseDefinition(Parameters, json, at);
  checkKeywords(parameters);
  return { schema, parameters };
}

function toolFinder(skill: Skill, card: SkillCard, context: DomainContext): FindTool {
  return (name, at) => {
    const tool = skill.tools.find((one) => one.name === name) ?? context.tools.get(name);
    if (!tool) {
      const known = [...new Set([...skill.tools.map((one) => one.name), ...context.tools.keys()])].join(", ");
      throw new Mistake(
        at,
        `there is no tool named ${name}. Declare it under tools${known && `, or use one of: ${known}`}.`,
      );
    }
    return { tool: bindTool(tool, card.effect === "read", context, ["tools", name]), url: tool.http?.url };
  };
}

/** `check`, `approval` and `run` are three ordinary steps. */
async function stepsOfRun(definition: Definition, visible: Visible, context: DomainContext): Promise<Step[]> {
  const { name, check, approval, run, database, idempotent, timeout, fallback } = definition;
  function stepFor(step: string, effect: Tool["effect"], code: Tool["run"]): CallStep {
    const tool = defineTool({ name: step, effect, database, idempotent, timeout, run: code });
    const call = {
      id: step,
      step,
      tool: bindTool(tool, false, context, []),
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
