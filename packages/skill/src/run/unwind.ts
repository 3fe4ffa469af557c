import type { Outcome } from "@skillbus/protocol";
import { messages } from "../text/messages.ts";
import { outcomeOf, quoted, sentences } from "./outcome.ts";
import { perform } from "./perform.ts";
import type { Run } from "./run.ts";
import type { Ending } from "./state.ts";

/** Undoes what was committed, newest first, then tells the user how things stand. */
export async function unwind(run: Run, ending: Ending): Promise<Outcome> {
  const { state, skill, format } = run;
  let undone = false;
  for (let id = state.progress.effects.at(-1); id; id = state.progress.effects.at(-1)) {
    const call = skill.calls.get(id);
    if (call?.undo) {
      await perform(run, call.undo);
      Object.assign(run.trial(id), { status: "undone", unsure: false });
      undone = true;
    } else if (!ending.declined?.includes(call?.step ?? id)) run.trial(id).status = "undo_failed";
    run.move({ effects: state.progress.effects.slice(0, -1) });
    if (run.host.journal.inTransaction) await run.save();
  }

  const { status, error, options, params, fault, handoff } = ending;
  const stuck = Object.keys(state.trials).filter((id) => state.trials[id]?.status === "undo_failed");
  if (stuck.length > 0) {
    const text = sentences(format, error.message, messages.notUndone(format.list(stuck.map((id) => quoted(run, id)))));
    const person = {
      kind: "undo_failed",
      step: stuck.at(-1),
      reason: `Ended with ${error.code}. Not undone: ${stuck.join(", ")}.`,
    } as const;
    return run.finish(outcomeOf(run, { status: "failed", text, error: { ...error, param: undefined }, fault, person }));
  }
  if (status === "refused")
    return run.finish(outcomeOf(run, { status, text: error.message, error, params, entities: options ?? [] }));

  const standing = skill.card.effect !== "read" && (undone ? messages.undone : messages.unchanged);
  const advice = handoff ? messages.handoff : fault ? messages.tryLater : messages.checkDetails;
  const person = handoff
    ? ({ kind: "handoff", step: error.step, reason: `${error.step} failed with ${error.code}.` } as const)
    : undefined;
  return run.finish(
    outcomeOf(run, { status, text: sentences(format, error.message, standing, advice), error, fault, person }),
  );
}
