import type { Intent, Outcome } from "@skillbus/protocol";
import { Refusal } from "../define/errors.ts";
import type { CompiledSkill } from "../load/compiled.ts";
import { Failure } from "../tools/failure.ts";
import { admit } from "./admit.ts";
import { advance, currentCall } from "./advance.ts";
import { evaluating } from "./checks.ts";
import { outcomeOf } from "./outcome.ts";
import { blame, perform } from "./perform.ts";
import { recover } from "./recover.ts";
import { type Host, Run, Setback } from "./run.ts";
import { type RunState, StatementFailed } from "./state.ts";
import { unwind } from "./unwind.ts";

/**
 * Takes a run, new or from the journal, to its end or its next wait. The outcome is in the journal before it is
 * returned. Throws `Interrupted` when the journal must be read again.
 */
export async function runSkill(
  skill: CompiledSkill,
  intent: Intent,
  host: Host,
  journaled?: RunState,
): Promise<Outcome> {
  const run = new Run(skill, intent, host, journaled);
  const { state } = run;
  let setback = enter(run);
  state.resumeAt = undefined;

  for (;;) {
    try {
      const outcome = setback && (await recover(run, setback));
      if (outcome) return outcome;
      if (state.ending) return await unwind(run, state.ending);
      return await (state.answer ? catchUp(run, state.answer) : advance(run));
    } catch (error) {
      if (error instanceof Setback) setback = error;
      else if (error instanceof StatementFailed) setback = blame(run, error);
      else throw error;
    }
  }
}

/** What stands in the way before any step: a rule, or a call that an earlier worker left in flight. */
function enter(run: Run): Setback | undefined {
  const { state } = run;
  let refused: Setback | undefined;
  try {
    const admitted = evaluating(undefined, () => admit(run));
    if (admitted instanceof Refusal) refused = new Setback(admitted, undefined);
    else run.params = admitted;
  } catch (setback) {
    refused = setback as Setback;
  }
  // A run that has begun was admitted then, and what it has done cannot depend on being admitted now.
  const hasActed =
    state.calling !== undefined ||
    state.progress.effects.length > 0 ||
    Object.values(state.trials).some(({ unsure }) => unsure);
  if (refused && !hasActed) return refused;
  if (refused) run.params = run.intent.params;

  const lost = state.calling && run.skill.calls.get(state.calling);
  if (!lost) return undefined;
  state.calling = undefined;
  run.trial(lost.id).attempts++;
  return new Setback(
    new Failure("worker_lost", "its worker stopped during the call", { mayHaveActed: true, transient: true }),
    lost,
  );
}

/** Does the steps that were put off. The user already has their answer, and it stays as it was. */
async function catchUp(run: Run, answer: Outcome): Promise<Outcome> {
  for (const step of run.skill.steps) {
    const { later } = run.state.progress;
    if (step.kind !== "call" || !later.includes(step.name)) continue;
    await perform(run, currentCall(run, step));
    run.move({ later: later.filter((name) => name !== step.name) });
    if (run.host.journal.inTransaction) await run.save();
  }
  return run.finish(outcomeOf(run, { ...answer, person: run.state.person }));
}
