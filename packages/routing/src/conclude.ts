import type { Action, Outcome, ReplyStatus } from "@skillbus/protocol";
import { mentioning, opened, shortened } from "./memory.ts";
import type { Conclusion, Decision, Gap, Memory, OpenQuestion, Outcomes, Turn } from "./types.ts";
import { withOptions, wording } from "./wording/index.ts";

/** A reply takes the first of these that any of its parts has. */
const URGENCY: ReplyStatus[] = ["handoff", "confirm", "question", "failed", "refused", "pending", "done", "chat"];

const moreUrgent = (one: ReplyStatus, other: ReplyStatus) =>
  URGENCY.indexOf(one) <= URGENCY.indexOf(other) ? one : other;

export function skipsNext({ needs }: Decision, outcomes: Outcomes): boolean {
  return needs?.[outcomes.length]?.some((earlier) => outcomes[earlier]?.status !== "done") ?? false;
}

/** Words the reply from the outcomes alone, so that nothing is claimed that did not happen. */
export function conclude(turn: Turn, decision: Decision, outcomes: Outcomes): Conclusion {
  const { calls, stopped, closing, locale, mention } = decision;
  const actions: Action[] = [];
  const lines: string[] = [];
  let status: ReplyStatus = closing?.status ?? "chat";
  let open = decision.open;
  let mentions = turn.memory?.mentions;
  if (mention) mentions = mentioning(mentions, mention.skill, mention.entities);

  for (const [index, { skill, version, params }] of calls.entries()) {
    const outcome = outcomes[index];
    if (!outcome) {
      actions.push({ skill, version, status: "skipped", params });
      lines.push(wording[locale].skippedRest);
      continue;
    }
    const again = closing?.status ? undefined : askAgain(decision, index, outcome, turn.now);
    const action: Action = {
      skill,
      version,
      status: again?.status === "question" ? "waiting" : outcome.status,
      params,
    };
    if (outcome.result !== undefined) action.result = outcome.result;
    if (outcome.error) action.error = outcome.error;
    actions.push(action);
    lines.push(again?.text ?? withOptions(outcome));
    status = moreUrgent(status, again?.status ?? statusOf(outcome));
    if (again) open = again.open;
    else if (outcome.entities.length > 0) mentions = mentioning(mentions, skill, outcome.entities);
  }
  for (const { action, text } of stopped ?? []) {
    actions.push(action);
    if (!lines.includes(text)) lines.push(text);
    status = moreUrgent(status, action.status === "failed" ? "failed" : "refused");
  }
  if (closing && (closing.status || open === decision.open)) lines.push(closing.text);
  if (closing?.waiting) actions.push(...closing.waiting);
  return { status, text: lines.join("\n"), actions, memory: changed(turn, decision, open, mentions) };
}

function statusOf({ status, person }: Outcome): ReplyStatus {
  if (status === "unknown") return "failed";
  if (status === "done" || status === "refused") return status;
  if (person?.kind === "handoff") return "handoff";
  return status === "waiting" ? "pending" : "failed";
}

/** Keeps a request open when the worker turned down one value, so that the user need only give another. */
function askAgain({ calls, retry }: Decision, index: number, outcome: Outcome, now: number) {
  const param = outcome.status === "refused" ? outcome.error?.param : undefined;
  const [call, how] = [calls[index], retry?.[index]];
  if (!param || !call || !how?.asks[param]) return undefined;

  const { [param]: _, ...params } = call.params;
  const options = shortened(outcome.entities);
  const gap: Gap = options.length > 0 ? { reason: "several", options } : { reason: "missing" };
  const request = { skill: call.skill, version: call.version, params, sources: how.sources, gaps: { [param]: gap } };
  const status: ReplyStatus = options.length > 0 || how.times.includes(param) ? "question" : "refused";
  const text = options.length > 0 ? withOptions(outcome) : `${outcome.text}\n${how.asks[param]}`;
  return { status, text, open: opened({ kind: "value", plan: [request], index: 0, param }, now) };
}

function changed(
  { memory: before, event }: Turn,
  { locale, last }: Decision,
  open: OpenQuestion | undefined,
  mentions: Memory["mentions"],
): Memory | undefined {
  const spoken = event.text === undefined ? before?.locale : locale;
  if (!open && !before?.open && !last && mentions === before?.mentions && spoken === before?.locale) return undefined;
  const memory: Memory = {};
  const latest = last ?? (event.invoke ? undefined : before?.last);
  if (spoken) memory.locale = spoken;
  if (open) memory.open = open;
  if (mentions) memory.mentions = mentions;
  if (latest) memory.last = latest;
  return memory;
}
