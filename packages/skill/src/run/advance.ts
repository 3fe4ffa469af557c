import type { Outcome } from "@skillbus/protocol";
import { Refusal } from "../define/errors.ts";
import { type ApprovalStep, type Call, type CallStep, isLookUp } from "../load/compiled.ts";
import { createFormat } from "../text/format.ts";
import { messages } from "../text/messages.ts";
import { evaluating, requireAll } from "./checks.ts";
import { conclude, preview } from "./conclude.ts";
import { asJournaled } from "./json.ts";
import { outcomeOf } from "./outcome.ts";
import { perform } from "./perform.ts";
import { type Run, Setback } from "./run.ts";

/** Takes the steps that remain, up to the end or to one that waits for a person. */
export async function advance(run: Run): Promise<Outcome> {
  const { skill, state, intent } = run;
  if (state.progress.next === 0 || state.awaiting) requireAll(run, skill.preconditions, run.scope(), undefined);
  if (state.awaiting) takeAnswer(run, state.awaiting);

  for (let step = skill.steps[state.progress.next]; step; step = skill.steps[state.progress.next]) {
    if (intent.preview && !isLookUp(step)) break;
    const { when } = step;
    if (when && !evaluating(step.name, () => when(run.scope()))) run.move({ next: state.progress.next + 1 });
    else if (step.kind === "call") await takeStep(run, step);
    else if (!isApproved(run, step)) return askApproval(run, step);
  }
  return intent.preview ? preview(run) : conclude(run);
}

/** The step's own call, or the first of its fallbacks that has not been given up. */
export function currentCall(run: Run, step: CallStep): Call {
  return step.calls.find(({ id }) => !run.state.trials[id]?.spent) ?? step.calls[0];
}

async function takeStep(run: Run, step: CallStep): Promise<void> {
  const call = currentCall(run, step);
  const { next, results, effects, later } = run.state.progress;
  const { status } = run.trial(call.id);
  if (step.fallback.includes("later") && (status === "queued" || status === "unknown")) {
    return run.move({ next: next + 1, later: status === "queued" ? [...later, step.name] : later });
  }

  const answer = await perform(run, call);
  // Noted before the result is looked at, so that a step whose result will not do is undone too.
  if (call.tool.writes) run.move({ effects: [...effects, call.id] });
  const result = evaluating(step.name, () => asJournaled(answer));
  run.move({ results: { ...results, [step.name]: result } });
  const scope = run.scope(result);
  requireAll(run, step.checks, scope, call);
  const jump = evaluating(step.name, () => step.jumps.find(({ when }) => !when || when(scope)));
  run.move({ next: jump?.to ?? next + 1 });
}

const reasonFor = (run: Run, step: ApprovalStep) =>
  evaluating(step.name, () => step.reason(run.scope(), createFormat("en", run.intent.timezone, run.skill.words)));

async function askApproval(run: Run, step: ApprovalStep): Promise<Outcome> {
  const { state, format } = run;
  const reason = reasonFor(run, step);
  const text = evaluating(step.name, () => step.reply?.(run.scope(), format)) ?? format.pick(messages.approval);
  run.trial(step.name).status = "waiting";
  const outcome = outcomeOf(run, { status: "waiting", text, person: { kind: "approval", step: step.name, reason } });
  await run.host.journal.save(
    { ...state, awaiting: step.name, shown: { ...state.shown, [step.name]: reason } },
    outcome,
  );
  return outcome;
}

/** Days may have passed, so the run goes back over the look-ups that led to the question. */
function takeAnswer(run: Run, step: string): void {
  const { state, skill, intent } = run;
  const approved = intent.approval?.step === step && intent.approval.approved;
  state.awaiting = undefined;
  run.trial(step).status = approved ? "done" : "refused";
  run.host.trace.child(step, { attributes: { "skillbus.approved": approved } }).end();
  if (!approved) throw new Setback(new Refusal("approval_declined", messages.approval_declined), step);

  let { next } = state.progress;
  for (let index = next - 1; isLookUp(skill.steps[index]); index--) {
    if (Object.hasOwn(state.progress.results, skill.steps[index]?.name ?? "")) next = index;
  }
  run.move({ next });
}

/** Passes the step if a person approved exactly what it would ask now. */
function isApproved(run: Run, step: ApprovalStep): boolean {
  if (run.state.trials[step.name]?.status !== "done") return false;
  if (run.state.shown?.[step.name] !== reasonFor(run, step)) {
    throw new Setback(new Refusal("approval_outdated", messages.approval_outdated), step.name);
  }
  run.move({ next: run.state.progress.next + 1 });
  return true;
}
