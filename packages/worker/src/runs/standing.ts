import type { Intent, Outcome } from "@skillbus/protocol";
import type { RunState } from "@skillbus/skill/engine";
import type { RunRecord } from "./table.ts";

/** A preview must never be taken for the run that it describes. */
export const recordKey = ({ key, preview }: Intent) => (preview ? `preview ${key}` : key);

export const stateOf = (record: RunRecord | undefined): RunState | undefined =>
  record?.state ? JSON.parse(record.state) : undefined;

/** The stored outcome, where that is all a copy of the intent should get: the run is over, or its wait is not. */
export function storedAnswer(record: RunRecord, intent: Intent, now: number): Outcome | undefined {
  if (record.status === "running" || !record.outcome) return undefined;
  const outcome: Outcome = JSON.parse(record.outcome);
  const state = stateOf(record);
  if (!state) return outcome;
  if (state.awaiting) return intent.approval?.step === state.awaiting ? undefined : outcome;
  const resumeInMs = (state.resumeAt ?? 0) - now;
  return resumeInMs > 0 ? { ...outcome, resumeInMs } : undefined;
}
