import type { Stage } from "@skillbus/catalog";
import { percent } from "../format.ts";
import { type Counts, metricsOf } from "../metrics/counts.ts";
import type { Thresholds } from "../settings.ts";

/** In order. `Stage.options` is not, because JavaScript puts keys that look like numbers first. */
export const stages: Stage[] = ["off", "shadow", "5", "50", "live"];

export interface Check {
  /** The stage whose gate this belongs to. */
  gate: Stage;
  /** `waiting` has too few samples to tell. It blocks a promotion, and causes no rollback. */
  state: "passed" | "waiting" | "failed";
  detail: string;
}

/** Every gate that a move must pass. A move down, or into shadow, passes none. */
export function gatesBetween(from: Stage, to: Stage): Stage[] {
  return stages.slice(Math.max(stages.indexOf(from), stages.indexOf("shadow")) + 1, stages.indexOf(to) + 1);
}

/** The checks that counts can settle. Regression cases need a router, and are added by the caller. */
export function measuredChecks(counts: Counts, limits: Thresholds): Check[] {
  const { shadowed, triggered, done, failed, triggerAccuracy, fallbackRate, successRate } = metricsOf(counts);

  function rate(name: string, value: number | null, samples: number, bound: "least" | "most", limit: number) {
    if (value === null || samples < limits.samples) {
      return { state: "waiting", detail: `${name} has ${samples} of the ${limits.samples} samples it needs` } as const;
    }
    const holds = bound === "least" ? value >= limit : value <= limit;
    const detail = `${name} is ${percent(value)} over ${samples} samples, and must be at ${bound} ${percent(limit)}`;
    return { state: holds ? "passed" : "failed", detail } as const;
  }

  return [
    {
      gate: "5",
      state: shadowed >= limits.samples ? "passed" : "waiting",
      detail: `shadow has ${shadowed} of the ${limits.samples} samples it needs`,
    },
    { gate: "50", ...rate("trigger accuracy", triggerAccuracy, triggered, "least", limits.accuracy) },
    { gate: "50", ...rate("fallback rate", fallbackRate, triggered, "most", limits.fallback) },
    { gate: "live", ...rate("success rate", successRate, done + failed, "least", limits.success) },
  ];
}
