import { Refusal } from "../define/errors.ts";
import type { Call, Check } from "../load/compiled.ts";
import type { Scope } from "../load/scope.ts";
import { messages } from "../text/messages.ts";
import { Failure } from "../tools/failure.ts";
import { type Run, Setback } from "./run.ts";

/** Runs a condition, template or conversion. One that throws fails the run: it is never taken for true or false. */
export function evaluating<T>(step: string | undefined, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const failure =
      cause instanceof Failure
        ? cause
        : new Failure("invalid_result", "a value is absent or of the wrong kind", { cause });
    throw new Setback(failure, step);
  }
}

/** Refuses at the first check that is false. */
export function requireAll(run: Run, checks: Check[], scope: Scope, after: Call | undefined): void {
  for (const { holds, code, message, param } of checks) {
    if (evaluating(after?.step, () => holds(scope))) continue;
    const text = evaluating(after?.step, () => message?.(scope, run.format)) ?? messages.check_failed;
    if (after) run.trial(after.id).status = "refused";
    const refusal = new Refusal(code ?? (after ? "check_failed" : "precondition_failed"), text, { param });
    throw new Setback(refusal, after?.step, after && !after.tool.database ? [after.step] : []);
  }
}

/** Fails at the first criterion that is false, and blames the last step that it mentions. */
export function requireSuccess(
  run: Run,
  checks: Check[],
  scope: Scope,
  code: "criteria_not_met" | "postcondition_failed",
  last: string | undefined,
): void {
  for (const { holds, source } of checks) {
    if (evaluating(last, () => holds(scope))) continue;
    const step = [...source.matchAll(/\bsteps\.(\w+)/g)].at(-1)?.[1] ?? last;
    const isOutside = step !== undefined && run.skill.calls.get(step)?.tool.database === false;
    throw new Setback(
      new Failure(code, `false: ${source}`),
      step,
      isOutside && code === "criteria_not_met" ? [step] : [],
    );
  }
}
