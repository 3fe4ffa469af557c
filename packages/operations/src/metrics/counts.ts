/** Each is a column of `skillbus.tallies`. docs/operating.md defines them. */
export const counters = [
  "turns",
  "triggered",
  "mistaken",
  "fell_back",
  "shadowed",
  "done",
  "refused",
  "failed",
  "retries",
  "model_calls",
  "input_tokens",
  "output_tokens",
  "total_ms",
] as const;

/** Upper bounds in milliseconds. One more band holds all that is slower. Stored rows depend on these. */
export const latencyBounds = [2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000];

export type Counts = Record<(typeof counters)[number], number> & { latency: number[] };

export function noCounts(): Counts {
  const zeros = Object.fromEntries(counters.map((name) => [name, 0])) as Omit<Counts, "latency">;
  return { ...zeros, latency: [0, ...latencyBounds.map(() => 0)] };
}

export function addCounts(sum: Counts, more: Counts): Counts {
  for (const name of counters) sum[name] += more[name];
  sum.latency = sum.latency.map((count, band) => count + (more.latency[band] ?? 0));
  return sum;
}

export type Metrics = ReturnType<typeof metricsOf>;

/** A rate is null while nothing has been counted for it. */
export function metricsOf(counts: Counts) {
  const { turns, triggered, mistaken, fell_back, done, refused, failed } = counts;
  return {
    turns,
    // A correction can fall inside a window that its mistake precedes, so both rates are kept within 0 to 1.
    triggerAccuracy: triggered ? Math.max(0, triggered - mistaken) / triggered : null,
    fallbackRate: triggered ? Math.min(triggered, fell_back) / triggered : null,
    successRate: done + failed ? done / (done + failed) : null,
    triggered,
    shadowed: counts.shadowed,
    done,
    refused,
    failed,
    retries: counts.retries,
    p50Ms: percentile(counts.latency, 0.5),
    p95Ms: percentile(counts.latency, 0.95),
    modelCalls: counts.model_calls,
    inputTokens: counts.input_tokens,
    outputTokens: counts.output_tokens,
  };
}

/** Interpolates within a band, as Prometheus does. */
function percentile(bands: number[], share: number): number | null {
  let rank = share * bands.reduce((sum, count) => sum + count, 0);
  if (rank === 0) return null;
  let lower = 0;
  for (const [band, upper] of latencyBounds.entries()) {
    const count = bands[band] ?? 0;
    if (rank <= count) return Math.round((lower + ((upper - lower) * rank) / count) * 10) / 10;
    rank -= count;
    lower = upper;
  }
  return lower;
}
