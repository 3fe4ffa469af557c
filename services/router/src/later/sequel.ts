import type { Outcome } from "@skillbus/protocol";
import type { Followup, NewCase, RunRecord } from "@skillbus/store";

export interface Sequel {
  followups: (Followup & { dueInMs: number | null })[];
  cases: NewCase[];
}

/** What an outcome leaves to do: send its intent again some time, ask a person, both or neither. */
export function sequelOf(run: Followup, { status, resumeInMs, person }: Outcome): Sequel {
  const dueInMs = person?.kind === "approval" ? null : resumeInMs;
  return {
    followups: dueInMs === undefined ? [] : [{ ...run, dueInMs, silent: run.silent || status !== "waiting" }],
    cases: person ? [{ ...run, ...person, key: run.intent.key }] : [],
  };
}

export function recordOf({ domain, intent }: Followup, outcome: Outcome, ms: number): RunRecord {
  const { key, skill, version } = intent;
  const { status, fault, steps, error } = outcome;
  return { key, skill, version, domain, status, fault, steps, code: error?.code, ms: Math.round(ms * 10) / 10 };
}
