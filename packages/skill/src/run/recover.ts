import { Entity, limits, type Outcome } from "@skillbus/protocol";
import { pause } from "@skillbus/runtime";
import { Refusal } from "../define/errors.ts";
import type { Call, CallStep } from "../load/compiled.ts";
import { messages, reasons } from "../text/messages.ts";
import { Failure } from "../tools/failure.ts";
import { outcomeOf, quoted, sentences } from "./outcome.ts";
import { remedyFor } from "./remedy.ts";
import { logFailure } from "./report.ts";
import type { Run, Setback } from "./run.ts";

const MAX_OPTIONS = 50;

/** Decides what follows a setback. With no outcome, the run goes on from its last commit. */
export async function recover(run: Run, setback: Setback): Promise<Outcome | undefined> {
  const { state, skill, intent, format } = run;
  const { call, cause } = setback;
  run.rollback();
  logFailure(run, setback);
  // Once the run's end is settled, a refusal can no longer change it and is just a call that did not work.
  if (!call || (cause instanceof Refusal && !state.ending && !state.answer)) return end(run, setback);

  const failure = cause instanceof Refusal ? new Failure("tool_rejected", cause.code, { fault: false }) : cause;
  const found = state.ending ? undefined : skill.steps.find(({ name }) => name === call.step);
  const step = found?.kind === "call" ? { ...found, fallback: intent.preview ? [] : found.fallback } : undefined;
  const trial = run.trial(call.id);
  trial.status = "failed";
  trial.failures++;
  trial.unsure ||= call.tool.writes && failure.facts.mayHaveActed === true;

  const remedy = remedyFor(failure, call, trial, step);
  if (remedy.kind === "retry") await pause(remedy.afterMs);
  else if (!step) giveUpUndo(run);
  else if (remedy.kind === "next_tool") trial.spent = true;
  else if (remedy.kind === "queue") return queue(run, step, call, failure, remedy.afterMs);
  else if (step.fallback.includes("later")) giveUpLater(run, call, failure);
  else if (remedy.kind === "unknown") {
    // Nothing is undone: if the call did act, the earlier steps are what the user now relies on.
    trial.status = "unknown";
    const message = format.pick(messages.stepUnknown(quoted(run, call.step), format.pick(reasons[failure.code])));
    return run.finish(
      outcomeOf(run, {
        status: "unknown",
        text: sentences(format, message, messages.mayHaveActed),
        error: { code: "outcome_unknown", step: call.step, message },
        fault: failure.facts.fault && failure.code !== "worker_lost",
        person: { kind: "unknown", step: call.step, reason: `${call.tool.name} may have acted: ${failure.message}.` },
      }),
    );
  } else {
    if (trial.unsure) run.move({ effects: [...state.progress.effects, call.id] });
    end(run, setback, step.fallback.includes("person"));
  }
  return undefined;
}

function end(run: Run, { cause, step, call, declined }: Setback, handoff = false): undefined {
  const { state, format } = run;
  if (cause instanceof Refusal) {
    if (call) Object.assign(run.trial(call.id), { status: "refused", unsure: false });
    // A refusal may quote anything, and an outcome that the bus or the router rejects would never be answered.
    const message = format.pick(cause.text).slice(0, limits.textLength);
    const options = Entity.array().safeParse(cause.options.slice(0, MAX_OPTIONS)).data;
    state.ending = {
      status: "refused",
      error: { code: String(cause.code), step, message, param: cause.param },
      options,
      params: run.intent.preview && cause.pin ? { ...run.intent.params, ...cause.pin } : undefined,
      declined,
    };
    return;
  }
  const message = format.pick(
    messages.stepFailed(quoted(run, step ?? run.skill.card.name), format.pick(reasons[cause.code])),
  );
  state.ending = {
    status: "failed",
    error: { code: cause.code, step, message },
    fault: cause.facts.fault,
    handoff,
    declined,
  };
}

async function queue(
  run: Run,
  step: CallStep,
  call: Call,
  { facts }: Failure,
  afterMs: number,
): Promise<Outcome | undefined> {
  const { state } = run;
  const trial = run.trial(call.id);
  trial.rounds++;
  // The next round starts from the step's own tool, unless this one may have acted and must be asked again.
  for (const { id } of trial.unsure ? [call] : step.calls)
    Object.assign(run.trial(id), { status: "queued", failures: 0, spent: false });
  if (step.fallback.includes("later") && !state.answer) return undefined;

  state.resumeAt = Date.now() + afterMs;
  const outcome = outcomeOf(run, {
    ...(state.answer ?? { status: "waiting", text: run.format.pick(messages.queued), fault: facts.fault }),
    resumeInMs: afterMs,
  });
  await run.save(outcome);
  return outcome;
}

function giveUpLater(run: Run, call: Call, failure: Failure): void {
  const trial = run.trial(call.id);
  trial.status = trial.unsure ? "unknown" : "failed";
  const reason = `The request was done, but ${call.tool.name} ${trial.unsure ? "may not have acted" : "kept failing"}: ${failure.message}.`;
  run.state.person = { kind: trial.unsure ? "unknown" : "handoff", step: call.step, reason };
  run.move({ later: run.state.progress.later.filter((name) => name !== call.step) });
}

function giveUpUndo(run: Run): void {
  const { effects } = run.state.progress;
  run.trial(effects.at(-1) ?? "").status = "undo_failed";
  run.move({ effects: effects.slice(0, -1) });
}
