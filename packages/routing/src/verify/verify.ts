import type { Action, Outcome } from "@skillbus/protocol";
import { opened, shortened } from "../memory.ts";
import type { Scene } from "../scene.ts";
import type { Call, Decision, Gap, Request } from "../types.ts";
import {
  askFor,
  labelOf,
  numbered,
  questionFor,
  timeInWords,
  titleOf,
  withOptions,
  wording,
} from "../wording/index.ts";
import { type Admitted, admit, firstMissing, type Stop, stop } from "./admit.ts";
import { conflictBetween, firstConflict, follows, inOrder } from "./plan.ts";

const needsYes = ({ request, card }: Admitted) =>
  !request.confirmed && (card.effect === "irreversible" || request.doubtful === true);

const isReady = (step: Admitted) => !needsYes(step) && firstMissing(step) === undefined;

/** The one gate between a request and a call, whoever proposed it: an app, the local readers or a model. */
export async function verify(requests: Request[], scene: Scene): Promise<Decision> {
  const decision: Decision = { locale: scene.locale, calls: [], why: scene.why };
  const stopped: Stop[] = [];
  let plan: Admitted[] = [];
  for (const request of requests) {
    const admitted = admit(request, scene);
    if ("card" in admitted) plan.push(admitted);
    else stopped.push(admitted);
  }
  if (requests.length > 1) plan = withoutConflicts(withoutOrphans(inOrder(plan), stopped, scene), stopped, scene);

  const count = readyCount(plan);
  if (count > 0) dispatch(plan.slice(0, count), decision, scene);
  if (count < plan.length) await hold(plan.slice(count), decision, stopped, scene);
  if (stopped.length > 0) decision.stopped = stopped;
  return decision;
}

function withoutOrphans(plan: Admitted[], stopped: Stop[], scene: Scene): Admitted[] {
  return plan.filter(({ request, card }) => {
    if (!stopped.some(({ action }) => follows(card, action.skill))) return true;
    const message = wording[scene.locale].skipped(titleOf(card, scene.locale));
    stopped.push(stop(request, "skipped", { code: "skipped", message }, scene));
    return false;
  });
}

function withoutConflicts(plan: Admitted[], stopped: Stop[], scene: Scene): Admitted[] {
  const pair = firstConflict(plan);
  if (!pair) return plan;
  const { locale } = scene;
  const message = wording[locale].conflict(titleOf(pair[0].card, locale), titleOf(pair[1].card, locale));
  stopped.push(...plan.map(({ request }) => stop(request, "refused", { code: "conflict", message }, scene)));
  return [];
}

/** How many leading steps can run now: those that are ready, and whose outcome no waiting step depends on. */
function readyCount(plan: Admitted[]): number {
  const firstWaiting = plan.findIndex((step) => !isReady(step));
  if (firstWaiting < 0) return plan.length;
  const tied = (one: Admitted) =>
    plan.slice(firstWaiting).some((later) => follows(later.card, one.card.name) || conflictBetween(one, later));
  return plan.slice(0, firstWaiting).some(tied) ? 0 : firstWaiting;
}

function callOf({ request: { skill, version, params, confirmed }, card: { domain } }: Admitted): Call {
  return confirmed ? { skill, version, domain, params, confirmed } : { skill, version, domain, params };
}

function dispatch(plan: Admitted[], decision: Decision, { turn, locale }: Scene): void {
  decision.calls = plan.map(callOf);
  if (plan.length > 1) {
    decision.needs = plan.map(({ card }, at) =>
      plan.slice(0, at).flatMap((earlier, index) => (follows(card, earlier.card.name) ? [index] : [])),
    );
  }
  if (turn.event.invoke) return;
  decision.retry = plan.map(({ request, card }) => {
    const names = Object.keys(request.params);
    return {
      sources: request.sources,
      asks: Object.fromEntries(names.map((name) => [name, questionFor(card, name, locale)])),
      times: names.filter((name) => card.parameters.properties[name]?.format === "date-time"),
    };
  });
}

/** Asks for the first missing value, or else for one yes that covers the rest of the plan. */
async function hold(plan: Admitted[], decision: Decision, stopped: Stop[], scene: Scene): Promise<void> {
  if (plan.some((step) => firstMissing(step) !== undefined)) return askValue(plan, decision, scene);

  const shown: string[] = [];
  const kept: Admitted[] = [];
  for (const step of plan) {
    if (withoutOrphans([step], stopped, scene).length === 0) continue;
    const preview =
      step.card.effect === "read"
        ? undefined
        : await scene.around.look(callOf(step), { preview: true, locale: scene.locale });
    // An earlier step may remove the obstacle, as a refund pays for a new order.
    const mayClear = preview?.status === "refused" && kept.some(({ card }) => follows(step.card, card.name));
    if (preview && preview.status !== "done" && !mayClear) {
      if (reopens(step, preview, scene)) return askValue(plan, decision, scene, preview.text);
      const error = { code: "failed", ...preview.error, message: withOptions(preview) };
      stopped.push(stop(step.request, preview.status === "refused" ? "refused" : "failed", error, scene));
      continue;
    }
    if (preview?.params) step.request = { ...step.request, params: preview.params };
    shown.push((preview?.status === "done" && preview.text) || proposal(step, scene));
    if (mayClear) shown.push(wording[scene.locale].untilThen(preview.text));
    const { about } = step.request;
    if (about && step.card.effect === "write" && !shown.at(-1)?.includes(about.label)) shown.push(about.summary);
    if (step.request.ignoresTime) shown.push(wording[scene.locale].notLater);
    kept.push(step);
  }
  if (withoutConflicts(kept, stopped, scene).length === 0) return;
  if (!kept.some(needsYes) && decision.calls.length === 0) return dispatch(kept, decision, scene);

  const text = [...shown, wording[scene.locale].confirm].join("\n");
  decision.closing = { status: "confirm", text, waiting: kept.map(waiting) };
  decision.open = opened({ kind: "confirm", plan: kept.map(({ request }) => request) }, scene.turn.now);
}

/** Turns a preview's refusal into a question, where it offers values to choose from. */
function reopens(step: Admitted, { error, entities }: Outcome, { turn }: Scene): boolean {
  if (!error?.param || entities.length === 0 || turn.event.invoke) return false;
  const { [error.param]: _, ...params } = step.request.params;
  const gap: Gap = { reason: "several", options: shortened(entities) };
  step.request = { ...step.request, params, gaps: { [error.param]: gap } };
  return true;
}

function askValue(plan: Admitted[], decision: Decision, scene: Scene, lead?: string): void {
  for (const [index, step] of plan.entries()) {
    const param = firstMissing(step);
    if (param === undefined) continue;
    const gap = step.request.gaps?.[param];
    const text = [lead ?? askFor(step.card, param, gap, scene), numbered(gap?.options ?? [])].join("\n").trim();
    decision.closing = { status: "question", text, waiting: plan.map(waiting) };
    decision.open = opened({ kind: "value", plan: plan.map(({ request }) => request), index, param }, scene.turn.now);
    return;
  }
}

function proposal({ request, card }: Admitted, scene: Scene): string {
  const { locale } = scene;
  const values = Object.entries(request.params).flatMap(([name, value]) => {
    const { readOnly, format } = card.parameters.properties[name] ?? {};
    const text = typeof value === "string" ? value : JSON.stringify(value);
    const isTime = format === "date-time" && !Number.isNaN(Date.parse(text));
    return readOnly ? [] : `${labelOf(card, name, locale)}: ${isTime ? timeInWords(text, scene) : text}`;
  });
  return wording[locale].propose(titleOf(card, locale), values);
}

function waiting({ request: { skill, version, params } }: Admitted): Action {
  return { skill, version, status: "waiting", params };
}
