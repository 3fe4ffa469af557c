import { subjects, type Trial, TrialAnswer } from "@skillbus/protocol";
import { readMessage } from "@skillbus/runtime";
import type { Operations } from "./context.ts";
import { Declined } from "./errors.ts";

/** A router fits recall twice for a trial, which takes a while for a large catalog. */
const TIMEOUT_MS = 60_000;

/** Runs the regression cases on a router, which has the embedding model. */
export async function runTrial({ bus }: Operations, trial: Trial): Promise<TrialAnswer> {
  const answer = await bus.nats.request(subjects.control("trial"), JSON.stringify(trial), { timeout: TIMEOUT_MS }).then(
    (message) => readMessage(TrialAnswer, message),
    () => undefined,
  );
  if (answer) return answer;
  throw new Declined("unavailable", "No router ran the regression cases, so nothing was changed. Try again.");
}

export function describeFailures({ failures }: TrialAnswer): string {
  return failures
    .map(({ text, expected, got }) => `"${text}" would reach ${got ?? "no skill"} instead of ${expected ?? "no skill"}`)
    .join("; ");
}
