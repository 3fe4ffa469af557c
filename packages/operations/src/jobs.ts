import { repeat, type Service } from "@skillbus/runtime";
import type { Operations } from "./context.ts";
import { prune } from "./history/forget.ts";
import { rollUp } from "./history/roll-up.ts";
import { rollBackFailing } from "./rollout/rollback.ts";

/** Every gateway runs these. Each is safe beside its copies. */
export function startJobs(operations: Operations): Service {
  const stopping = new AbortController();
  const { signal } = stopping;
  const job = (what: string, everyMs: number, batch: (operations: Operations) => Promise<unknown>) =>
    repeat({ what, everyMs, signal, log: operations.log }, async () => {
      while (!signal.aborted && (await batch(operations)));
    });
  const running = [
    job("counting turns", 500, rollUp),
    job("checking staged versions", 2000, rollBackFailing),
    job("pruning old turns", 600_000, prune),
  ];
  return {
    async stop() {
      stopping.abort();
      await Promise.all(running);
    },
  };
}
