import { compileText } from "../text/template.ts";
import type { BoundTool } from "../tools/bind.ts";
import { namesIn } from "../tools/url.ts";
import type { ApprovalStep, Call, CallStep, Check, Step } from "./compiled.ts";
import { compileCondition } from "./condition.ts";
import { Mistake, type Path } from "./problem.ts";
import { compileValue, type Visible, withExtra } from "./scope.ts";
import type { ApprovalStepDefinition, CallDefinition, CallStepDefinition, Checks, Definition } from "./skill-schema.ts";

/** Finds a tool by name, with the URL that its arguments must fill, if it has one. */
export type FindTool = (name: string, at: Path) => { tool: BoundTool; url?: string | undefined };

const optional = (source: string | undefined, visible: Visible, at: Path) =>
  source === undefined ? undefined : compileCondition(source, visible, at);

export function compileChecks(checks: Checks, visible: Visible, at: Path): Promise<Check[]> {
  return Promise.all(
    checks.map(async ({ that, code, message, param }, index) => {
      const here = [...at, index];
      if (param && !Object.hasOwn(visible.params, param))
        throw new Mistake([...here, "param"], `${param} is not a parameter. Name one that is.`);
      const holds = await compileCondition(that, visible, here);
      return {
        source: that,
        holds,
        code,
        param,
        message: message ? await compileText(message, visible, [...here, "message"]) : undefined,
      };
    }),
  );
}

export async function compileApproval(
  { name, approval }: ApprovalStepDefinition,
  visible: Visible,
  at: Path,
): Promise<ApprovalStep> {
  return {
    kind: "approval",
    name,
    when: await optional(approval.when, visible, [...at, "approval", "when"]),
    reason: await compileText(approval.reason, visible, [...at, "approval", "reason"]),
    reply: approval.reply ? await compileText(approval.reply, visible, [...at, "approval", "reply"]) : undefined,
  };
}

/** The steps whose results later ones can rely on. One that may be put off until later has none. */
export const namesWithResults = (steps: Step[]) =>
  steps.filter((step) => step.kind === "call" && !step.fallback.includes("later")).map(({ name }) => name);

export async function compileSteps(definition: Definition, start: Visible, findTool: FindTool): Promise<Step[]> {
  const written = definition.steps ?? [];
  const names = written.map((step) => ("approval" in step ? step.name : (step.name ?? step.call_tool)));
  const steps: Step[] = [];

  function compileCall(call: CallDefinition, id: string, step: string, visible: Visible, at: Path): Call {
    const { tool, url = "" } = findTool(call.call_tool, [...at, "call_tool"]);
    const missing = namesIn(url).find((name) => !Object.hasOwn(call.args, name));
    if (missing) throw new Mistake([...at, "args"], `the URL of ${tool.name} needs ${missing}. Add it to args.`);
    const after = { ...visible, steps: [...visible.steps, step] };
    return {
      id,
      step,
      tool,
      args: compileValue(call.args, visible, [...at, "args"]),
      undo: call.undo && compileCall(call.undo, `undo ${id}`, step, after, [...at, "undo"]),
    };
  }

  async function compileStep(step: CallStepDefinition, name: string, visible: Visible, at: Path): Promise<CallStep> {
    const after = withExtra({ ...visible, steps: [...visible.steps, name] }, "result");
    const fallback = step.fallback.filter((way) => typeof way === "string");
    if (fallback.includes("later") && step.check.length + step.goto.length > 0) {
      throw new Mistake(
        [...at, "fallback"],
        "a step that may be done later has no result to check or jump on. Use queue instead.",
      );
    }
    const jumps = step.goto.map(async (jump, index) => {
      const to = jump.step === "end" ? names.length : names.indexOf(jump.step);
      if (to <= steps.length)
        throw new Mistake([...at, "goto", index], `${jump.step} is not a later step. Name one, or end.`);
      return { to, when: await optional(jump.when, after, [...at, "goto", index, "when"]) };
    });
    return {
      kind: "call",
      name,
      jumps: await Promise.all(jumps),
      when: await optional(step.when, visible, [...at, "when"]),
      calls: [
        compileCall(step, name, name, visible, at),
        ...step.fallback.flatMap((way, index) =>
          typeof way === "string"
            ? []
            : compileCall(way, `${name} fallback ${index + 1}`, name, visible, [...at, "fallback", index]),
        ),
      ],
      fallback: fallback.length === 0 && definition.fallback ? [definition.fallback] : fallback,
      checks: await compileChecks(step.check, after, [...at, "check"]),
    };
  }

  for (const [index, step] of written.entries()) {
    const at = ["steps", index];
    const name = names[index] ?? "";
    if (names.indexOf(name) < index || name === "end")
      throw new Mistake(at, `the name ${name} is taken. Give this step a \`name\` of its own.`);
    const visible = { ...start, steps: namesWithResults(steps) };
    steps.push(await ("approval" in step ? compileApproval(step, visible, at) : compileStep(step, name, visible, at)));
  }
  return steps;
}
