/** What one set's evaluation found. */
export interface Report {
  set: string;
  kind: "routing" | "times" | "calls";
  rows: number;
  /** Percentages, by name. One that no row counts towards is left out. */
  percent: Record<string, number>;
  /** The commonest mistakes, worst first. */
  confusions: Confusion[];
  speed: { medianMs: number; p95Ms: number; perSecond: number };
}

export interface Confusion {
  expected: string;
  got: string;
  count: number;
  example: string;
}

/** One row's result. A mark is left undefined where it does not apply to the row. */
export interface Marked {
  marks: Record<string, boolean | undefined>;
  mistake?: Omit<Confusion, "count"> | undefined;
  ms: number;
}

/** A set that has been read and checked. `start` does what must come before the first row, such as fitting. */
export interface LoadedSet {
  kind: Report["kind"];
  rows: number;
  start(): Promise<(row: number) => Promise<Marked>>;
}

export const NO_SKILL = "(no skill)";

export async function timed<T>(work: () => T | Promise<T>): Promise<[T, number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

export function summarize(results: Marked[], worst: number): Pick<Report, "percent" | "confusions" | "speed"> {
  const percent: Report["percent"] = {};
  for (const name of Object.keys(results[0]?.marks ?? {})) {
    const marks = results.flatMap(({ marks }) => marks[name] ?? []);
    if (marks.length > 0) percent[name] = round((100 * marks.filter(Boolean).length) / marks.length, 1);
  }

  const confusions = new Map<string, Confusion>();
  for (const { mistake } of results) {
    if (!mistake) continue;
    const key = JSON.stringify([mistake.expected, mistake.got]);
    const known = confusions.get(key) ?? { ...mistake, count: 0 };
    confusions.set(key, { ...known, count: known.count + 1 });
  }

  const times = results.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share: number) => round(times[Math.floor(share * times.length)] ?? 0, 2);
  const total = times.reduce((sum, ms) => sum + ms, 0);
  return {
    percent,
    confusions: [...confusions.values()].sort((a, b) => b.count - a.count).slice(0, worst),
    speed: { medianMs: at(0.5), p95Ms: at(0.95), perSecond: total ? Math.round((1000 * times.length) / total) : 0 },
  };
}

const round = (value: number, digits: number) => Number(value.toFixed(digits));

const LABELS: Record<string, string> = {
  top1: "right skill ranked first",
  top5: "right skill in the best five",
  routed: "right skill chosen",
  declined: "no skill chosen where none fits",
  call: "right skill and parameters",
  sourced: "calls whose every value has a source",
  right: "right",
  wrong: "wrong",
  asked: "asked, or not read",
  byWords: "decided by words alone",
  byModel: "decided by the language model",
};

export function describeReport({ set, kind, rows, percent, confusions, speed }: Report): string {
  return [
    `${set} (${kind}, ${rows} rows)`,
    ...Object.entries(percent).map(([name, value]) => `  ${value.toFixed(1).padStart(5)}%  ${LABELS[name]}`),
    `  ${speed.medianMs} ms at the median, ${speed.p95Ms} ms at the 95th percentile, ${speed.perSecond} a second`,
    ...(confusions.length > 0 ? ["  worst confusions (expected -> got):"] : []),
    ...confusions.map(
      ({ count, expected, got, example }) =>
        `  ${String(count).padStart(5)}x  ${expected} -> ${got}: ${JSON.stringify(example.slice(0, 70))}`,
    ),
    "",
  ].join("\n");
}
