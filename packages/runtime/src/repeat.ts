import { setTimeout } from "node:timers/promises";
import type { Log } from "./log.ts";

/** Sleeps, and wakes early without an error when the signal aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return setTimeout(ms, undefined, { signal }).catch(() => {});
}

/** Runs `work` now and after each pause until the signal aborts. A run of failures is logged once. */
export async function repeat(
  { what, everyMs, signal, log }: { what: string; everyMs: number; signal: AbortSignal; log: Log },
  work: () => Promise<unknown>,
): Promise<void> {
  let failing = false;
  while (!signal.aborted) {
    try {
      await work();
      failing = false;
    } catch (err) {
      if (!failing && !signal.aborted) log.warn({ err }, `${what} failed and will be tried again`);
      failing = true;
    }
    await pause(everyMs, signal);
  }
}
