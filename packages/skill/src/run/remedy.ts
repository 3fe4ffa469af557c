import type { Call, CallStep } from "../load/compiled.ts";
import type { Failure } from "../tools/failure.ts";
import type { Trial } from "./state.ts";

const RETRIES = 2;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 5000;
/** With waits that double from a second to a quarter of an hour, queued work is tried for about a day. */
const ROUNDS = 105;
const LONGEST_QUEUE_MS = 15 * 60_000;

export type Remedy =
  | { kind: "retry"; afterMs: number }
  | { kind: "next_tool" }
  | { kind: "queue"; afterMs: number }
  /** Nothing can say whether the call acted. */
  | { kind: "unknown" }
  | { kind: "give_up" };

/** The tiers of failure. `step` is absent for an undo, which has no fallbacks. */
export function remedyFor(
  { facts }: Pick<Failure, "facts">,
  call: Call,
  trial: Trial,
  step: CallStep | undefined,
): Remedy {
  if (trial.unsure && !call.tool.idempotent) return { kind: "unknown" };
  if (facts.transient && trial.failures <= RETRIES) {
    const backoff = FIRST_RETRY_MS * 2 ** (trial.failures - 1) * (1 + Math.random() / 2);
    return { kind: "retry", afterMs: Math.min(Math.max(backoff, facts.retryAfterMs ?? 0), LONGEST_RETRY_MS) };
  }
  // Another tool knows nothing of this call's key, so it could double what this one may have done.
  if (!trial.unsure && step && step.calls.at(-1) !== call) return { kind: "next_tool" };
  const mayWait = step?.fallback.includes("later") || (step?.fallback.includes("queue") && facts.fault);
  if (mayWait && trial.rounds < ROUNDS)
    return { kind: "queue", afterMs: Math.min(1000 * 2 ** trial.rounds, LONGEST_QUEUE_MS) };
  return trial.unsure && !call.undo ? { kind: "unknown" } : { kind: "give_up" };
}
