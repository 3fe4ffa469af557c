import { useSession } from "../session.ts";

const tones = {
  good: ["done", "live", "closed", "passed"],
  bad: ["failed", "open", "unknown", "undo_failed", "dead_letter", "invalid", "absent"],
  warn: ["refused", "pending", "handoff", "half_open", "waiting", "queued", "approval", "undone"],
  info: ["question", "confirm", "notice", "5", "50"],
};

export const toneOf = (state: string) =>
  Object.entries(tones).find(([, states]) => states.includes(state))?.[0] ?? "plain";

export const stateName = (state: string) => (/^\d+$/.test(state) ? `${state}%` : state.replaceAll("_", " "));

export function Badge({ state }: { state: string }) {
  return <span class={`badge ${toneOf(state)}`}>{stateName(state)}</span>;
}

export function When({ time }: { time: string | number }) {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return (
    <time dateTime={date.toISOString()} title={date.toString()}>
      {today ? date.toLocaleTimeString() : date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
    </time>
  );
}

export function TraceLink({ id }: { id: string | null }) {
  const { jaegerUrl } = useSession();
  if (!id || !jaegerUrl) return <code>{id ?? "none"}</code>;
  return (
    <a href={`${jaegerUrl}/trace/${encodeURIComponent(id)}`} target="_blank" rel="noreferrer">
      Open in Jaeger ↗
    </a>
  );
}
