import type { SkillCard } from "@skillbus/protocol";
import type { Admitted } from "./admit.ts";

export const follows = (card: SkillCard, earlier: string) =>
  card.after.includes(earlier) || card.depends_on.includes(earlier);

/** The user's order, except that a skill waits for those it declares must run first. */
export function inOrder(plan: Admitted[]): Admitted[] {
  const ordered = new Set<Admitted>();
  const visited = new Set<Admitted>();
  const place = (step: Admitted) => {
    if (visited.has(step)) return;
    visited.add(step);
    for (const other of plan) if (follows(step.card, other.card.name)) place(other);
    ordered.add(step);
  };
  plan.forEach(place);
  return [...ordered];
}

const plain = (value: unknown) => String(value).replace(/^#/, "").toLowerCase();

/** `possible` means that it depends on a value that is still to be asked for. */
export function conflictBetween(one: Admitted, other: Admitted): "certain" | "possible" | undefined {
  const rules = [
    ...one.card.conflicts.filter(({ skill }) => skill === other.card.name),
    ...other.card.conflicts.filter(({ skill }) => skill === one.card.name),
  ];
  const values = rules.map(({ same }) => (same ? [one.request.params[same], other.request.params[same]] : ["", ""]));
  if (values.some(([a, b]) => a !== undefined && b !== undefined && plain(a) === plain(b))) return "certain";
  return values.some((pair) => pair.includes(undefined)) ? "possible" : undefined;
}

export function firstConflict(plan: Admitted[]): [Admitted, Admitted] | undefined {
  for (const [index, one] of plan.entries()) {
    const other = plan.slice(index + 1).find((later) => conflictBetween(one, later) === "certain");
    if (other) return [one, other];
  }
  return undefined;
}
