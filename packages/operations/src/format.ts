// Shared by the console and the CLI, so it imports nothing but types.
import type { Source } from "@skillbus/protocol";
import type { AuditEntry } from "./audit.ts";
import type { CorrectionGroup } from "./corrections/list.ts";
import type { TurnDetail } from "./history/search.ts";
import type { CaseAct } from "./inbox/read.ts";

const NONE = "–";

export const percent = (share: number | null) => (share === null ? NONE : `${Math.round(share * 1000) / 10}%`);

export function duration(ms: number | null): string {
  if (ms === null) return NONE;
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export const valueText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

export function groupTitle({ chosen, wanted }: Pick<CorrectionGroup, "chosen" | "wanted">): string {
  if (chosen) return wanted ? `Wanted ${wanted}, got ${chosen}` : `Did not want ${chosen}`;
  return wanted ? `Wanted ${wanted}` : "Matched no skill";
}

export function auditDetail({ detail }: AuditEntry): string {
  return Object.entries(detail)
    .flatMap(([name, value]) => (value === null || name === "yaml" ? [] : `${name}: ${valueText(value)}`))
    .join(" · ");
}

const origins: Record<Source["from"], string> = {
  words: "from the user's words",
  result: "from an earlier result",
  context: "from the app's context",
  default: "the default",
  invoke: "given by the app",
};

/** Each action of a turn, with where its values came from and the run that it became. A plan may repeat a skill. */
export function explainActions({ reply, why, runs }: TurnDetail) {
  const picks = [...(why?.chosen ?? [])];
  const unclaimed = [...(runs ?? [])];
  function take<Item extends { skill: string }>(items: Item[], skill: string): Item | undefined {
    const index = items.findIndex((item) => item.skill === skill);
    return index < 0 ? undefined : items.splice(index, 1)[0];
  }
  return reply.actions.map((action) => {
    const sources = take(picks, action.skill)?.sources;
    const values = Object.entries(action.params).map(([name, value]) => {
      const source = sources?.[name];
      const quote = source?.quote ? `: ${source.quote}` : "";
      return { name, text: valueText(value), source: source && origins[source.from] + quote };
    });
    return { action, values, run: action.status === "skipped" ? undefined : take(unclaimed, action.skill) };
  });
}

/** What an operator is told after acting on a case. */
export const actResults: Record<CaseAct, string> = {
  approve: "Approved. The user will be told how it ends.",
  decline: "Declined. The user will be told.",
  answer: "Sent to the user.",
  settle: "Settled.",
  replay: "Replaying. The user will be told how it ends.",
  cancel: "Cancelled.",
};
