import type { Metrics } from "@skillbus/operations/client";
import { duration, percent } from "@skillbus/operations/format";
import { useState } from "preact/hooks";
import { useLive } from "../live.ts";
import { useSession } from "../session.ts";
import { Choices } from "./controls.tsx";

type Point = Metrics & { at: number };

interface Measure {
  name: string;
  of(metrics: Metrics): number | null;
  text(value: number | null): string;
  note(metrics: Metrics): string;
  /** The top of the scale, where it is fixed. */
  top?: number;
}

export const count = (value: number | null) => (value ?? 0).toLocaleString("en");

const measures: Measure[] = [
  {
    name: "Turns",
    of: (m) => m.turns,
    text: count,
    note: (m) => `${count(m.modelCalls)} model calls · ${count(m.inputTokens + m.outputTokens)} tokens`,
  },
  {
    name: "Trigger accuracy",
    of: (m) => m.triggerAccuracy,
    text: percent,
    top: 1,
    note: (m) => `estimated from ${count(m.triggered)} picks`,
  },
  {
    name: "Success rate",
    of: (m) => m.successRate,
    text: percent,
    top: 1,
    note: (m) => `${count(m.failed)} failed · ${count(m.retries)} retries`,
  },
  { name: "Fallback rate", of: (m) => m.fallbackRate, text: percent, note: () => "rejected or corrected" },
  { name: "Latency, p95", of: (m) => m.p95Ms, text: duration, note: (m) => `median ${duration(m.p50Ms)}` },
];

export function WindowChoices({ window, choose }: { window: string; choose(window: string): void }) {
  return <Choices label="Window" values={["1h", "24h", "7d", "30d"]} chosen={window} choose={choose} />;
}

/** Each measure over the whole window, above its course in time. */
export function Charts({ total, ...query }: { total: Metrics; window: string; skill?: string; version?: string }) {
  const { client } = useSession();
  const { data } = useLive(() => client.series(query), query);
  return (
    <div class="charts">
      {measures.map((measure) => (
        <Chart key={measure.name} measure={measure} total={total} points={data?.points ?? []} />
      ))}
    </div>
  );
}

function Chart({ measure, total, points }: { measure: Measure; total: Metrics; points: Point[] }) {
  const [pointed, point] = useState<number | undefined>(undefined);
  const shown = points.find(({ at }) => at === pointed);
  const top = measure.top ?? Math.max(...points.map((one) => measure.of(one) ?? 0), Number.MIN_VALUE);
  return (
    <figure class="card chart" onPointerLeave={() => point(undefined)}>
      <figcaption>{measure.name}</figcaption>
      <strong>{measure.text(measure.of(shown ?? total))}</strong>
      <small>
        {shown
          ? new Date(shown.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })
          : measure.note(total)}
      </small>
      <svg
        viewBox={`0 0 ${points.length} 1`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${measure.name} over time`}
      >
        {points.map((one, index) => {
          const height = (measure.of(one) ?? 0) / top;
          return (
            <g key={one.at} onPointerEnter={() => point(one.at)}>
              <rect class="slot" x={index + 0.12} width={0.76} y={0} height={1} />
              <rect class="bar" x={index + 0.12} width={0.76} y={1 - height} height={height} />
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
