import type { Outcome, Params } from "@skillbus/protocol";
import type { Scope } from "../load/scope.ts";
import { messages } from "../text/messages.ts";
import { show } from "../text/template.ts";
import { Failure } from "../tools/failure.ts";
import { labelOf } from "./admit.ts";
import { evaluating, requireSuccess } from "./checks.ts";
import { checkSize, outcomeJson } from "./json.ts";
import { outcomeOf } from "./outcome.ts";
import { logFailure } from "./report.ts";
import { type Run, Setback } from "./run.ts";

const FIRST_LATER_MS = 1000;

/** Claims success only if the criteria hold, and commits the claim together with the last of the work. */
export async function conclude(run: Run): Promise<Outcome> {
  const { skill, state } = run;
  const { results, later } = state.progress;
  const last = skill.steps.findLast(
    (step) => step.kind === "call" && !step.fallback.includes("later") && Object.hasOwn(results, step.name),
  )?.name;
  const result = (skill.returns ? skill.returns(run.scope()) : last && results[last]) ?? undefined;
  const scope = run.scope(result);

  const flaw = evaluating(last, () => skill.result?.safeParse(result).error?.issues[0]);
  if (flaw)
    throw new Setback(
      new Failure("invalid_result", `result.${flaw.path.join(".")} does not fit the declared result`),
      last,
    );
  requireSuccess(run, skill.criteria, scope, "criteria_not_met", last);
  requireSuccess(run, skill.postconditions, scope, "postcondition_failed", last);

  const answer = outcomeOf(run, { status: "done", result, ...describe(run, scope, last), person: state.person });
  evaluating(last, () => checkSize(outcomeJson(answer)));
  if (later.length === 0) return run.finish(answer);
  const outcome = { ...answer, resumeInMs: FIRST_LATER_MS };
  await run.host.journal.save({ ...state, answer, resumeAt: Date.now() + FIRST_LATER_MS }, outcome);
  return outcome;
}

function describe(run: Run, scope: Scope, last: string | undefined): Pick<Outcome, "text" | "entities"> {
  const { skill, format } = run;
  try {
    return evaluating(last, () => {
      const entities = skill.remember(scope, format);
      const standard = skill.card.effect === "read" ? show(scope.result, format) : "";
      return {
        entities,
        text: skill.reply?.({ ...scope, entities }, format) || standard || format.pick(messages.done),
      };
    });
  } catch (setback) {
    // A slip in the wording is no reason to take back work that succeeded.
    if (skill.card.effect === "read" || !(setback instanceof Setback)) throw setback;
    logFailure(run, setback);
    return { entities: [], text: format.pick(messages.done) };
  }
}

/** The values to confirm, and the parameters that will run if the user agrees. */
export function preview(run: Run): Promise<Outcome> {
  const { skill, intent, format } = run;
  const pinned = skill.pin(run.scope()) as Params;
  const scope = { ...run.scope(), params: { ...run.params, ...pinned } };
  const params = { ...run.params, ...intent.params, ...pinned };
  const text = evaluating(undefined, () => skill.confirm?.(scope, format) ?? listValues(run, params));
  return run.finish(outcomeOf(run, { status: "done", text, params }));
}

function listValues(run: Run, params: Params): string {
  const { format } = run;
  const { name, title, parameters } = run.skill.card;
  const action = format.pick(title ?? name.replaceAll("_", " ")).replace(/^./, (first) => first.toUpperCase());
  const values = Object.entries(params).map(([param, value]) => {
    const shown =
      parameters.properties[param]?.format === "date-time" ? format.time(String(value)) : show(value, format);
    return format.pick({ en: `${labelOf(run, param)}: ${shown}`, zh: `${labelOf(run, param)}：${shown}` });
  });
  if (values.length === 0) return format.pick({ en: `${action}.`, zh: `${action}。` });
  return format.pick({ en: `${action} (${values.join("; ")}).`, zh: `${action}（${values.join("；")}）。` });
}
