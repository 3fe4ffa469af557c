import { setTimeout } from "node:timers/promises";
import { asSkillbusError } from "./error.ts";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;

/**
 * Waits before try number `failures + 1`. Throws instead when the error is not retryable, or the wait would end after
 * `deadline`. An abort only cuts the wait short.
 */
export async function backOff(
  cause: unknown,
  { failures, signal, deadline = Infinity }: { failures: number; signal: AbortSignal; deadline?: number },
): Promise<void> {
  const error = asSkillbusError(cause);
  const ceiling = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures);
  // The random part keeps clients that failed together from coming back together.
  const pause = (error.retryAfterSeconds ?? 0) * 1000 + ceiling * Math.random();
  if (!error.retryable || performance.now() + pause >= deadline) throw error;
  await setTimeout(pause, undefined, { signal }).catch(() => {});
}
