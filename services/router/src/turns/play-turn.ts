import type { Conclusion, Outcomes, Routing } from "@skillbus/routing";
import { describeError, isDatabaseOutage, messaging, Trace } from "@skillbus/runtime";
import { type NewCase, publishReply } from "@skillbus/store";
import type { HeldTurn, Plan } from "../inbox/held-turn.ts";
import { sequelOf } from "../later/sequel.ts";
import type { Router } from "../router.ts";
import { standIn } from "../stand-ins.ts";
import { type Playing, type Ran, runCall, writes } from "./calls.ts";
import type { Hold, Play } from "./desk.ts";
import { type Ledger, openLedger } from "./ledger.ts";
import { guessLocale, makePlan } from "./make-plan.ts";

/** A turn claimed this often and never decided is taken to be what kills its routers. */
const MOST_CLAIMS = 20;

/** One turn, from the inbox to its reply: decide, store the decision, run its calls, store the reply, publish it. */
export function turnPlayer(router: Router, routing: Routing): Play {
  const ledger = openLedger(router);
  return async (held, hold) => {
    const playing = begin(router, held, hold);
    try {
      return await play(playing, routing, ledger);
    } finally {
      playing.trace.end();
    }
  };
}

function begin(router: Router, held: HeldTurn, hold: Hold): Playing {
  const { event } = held;
  const trace = new Trace(
    router.tracer,
    "process skillbus.chat.in",
    held.traceparent ?? undefined,
    messaging("process", "skillbus.chat.in"),
  );
  trace.span.setAttributes({
    "skillbus.app": held.app,
    "skillbus.conversation": held.conversation,
    "messaging.message.id": event.id,
  });
  const turn = {
    event,
    timezone: event.timezone ?? router.settings.timezone,
    sentAt: event.sentAt ?? new Date(held.receivedAt).toISOString(),
    now: Date.now(),
    memory: held.memory ?? undefined,
  };
  return { router, held, turn, hold, trace };
}

async function play(playing: Playing, routing: Routing, ledger: Ledger): Promise<boolean> {
  const { router, held, turn, hold, trace } = playing;
  const ran: Ran[] = [];
  let { plan } = held;
  let conclusion: Conclusion;
  let person: Pick<NewCase, "kind" | "reason"> | undefined;
  try {
    if (!plan) {
      if (held.version > MOST_CLAIMS) throw new Error("No router has been able to decide this turn.");
      plan = await makePlan(playing, routing);
      // With no write in it, a decision that is lost can simply be made again.
      const mustStore = plan.decision.calls.some((call) => writes(router, call));
      if (mustStore && !(await ledger.record(held, plan, hold))) return false;
    }
    hold.decided();
    const outcomes = await runPlan(playing, routing, plan, ran);
    if (hold.aborted) return false;
    conclusion = routing.conclude(turn, plan.decision, outcomes);
    if (conclusion.status === "handoff" && !ran.some(({ outcome }) => outcome.person)) {
      person = { kind: "handoff", reason: "The user asked for a person." };
    }
  } catch (err) {
    if (hold.aborted || isDatabaseOutage(err)) throw err;
    router.log.error({ err, traceId: trace.id }, "a turn could not be handled");
    conclusion = apologise(playing, ran);
    person = { kind: "dead_letter", reason: describeError(err) };
  }
  return answer(playing, ledger, { conclusion, plan, ran, person });
}

async function runPlan(
  playing: Playing,
  routing: Routing,
  { decision, passages }: Plan,
  ran: Ran[],
): Promise<Outcomes> {
  const { router, held, hold } = playing;
  const outcomes: Outcomes = [];
  for (const [index, call] of decision.calls.entries()) {
    if (hold.aborted) break;
    const sending = { key: `${held.id}.${index}`, locale: decision.locale, passage: passages[index] ?? "free" };
    let result: Ran | undefined;
    if (!routing.skipsNext(decision, outcomes)) {
      result = await runCall(playing, call, { ...sending, mode: "run" });
    } else if (held.plan && sending.passage !== "barred" && writes(router, call)) {
      // The router that began this plan may have seen an earlier call end otherwise, and gone on to this one.
      const asked = await runCall(playing, call, { ...sending, mode: "ask" });
      if (asked.outcome.error?.code !== "expired") result = asked;
    }
    if (result) ran.push(result);
    outcomes.push(result?.outcome ?? null);
  }
  return outcomes;
}

/** For a bug in routing: whatever did run is still reported. */
function apologise(playing: Playing, ran: Ran[]): Conclusion {
  const apology = standIn("internal_error", playing.held.id, guessLocale(playing));
  const actions = ran.map(({ run: { intent }, outcome: { status, result, error } }) => {
    return { skill: intent.skill, version: intent.version, params: intent.params, status, result, error };
  });
  const text = [...ran.map(({ outcome }) => outcome.text), apology.text].join("\n");
  return { status: "failed", text, actions, memory: undefined };
}

async function answer(
  { router, held, hold, trace }: Playing,
  ledger: Ledger,
  {
    conclusion,
    plan,
    ran,
    person,
  }: { conclusion: Conclusion; plan: Plan | null; ran: Ran[]; person: Pick<NewCase, "kind" | "reason"> | undefined },
): Promise<boolean> {
  const { id, app, conversation, event, seq, version, digest } = held;
  const { status, text, actions, memory } = conclusion;
  const reply = { id, conversation, inReplyTo: event.id, status, text, actions, traceId: trace.id };

  const sequels = ran.map(({ run, outcome }) => sequelOf(run, outcome));
  const sequel = { followups: sequels.flatMap((one) => one.followups), cases: sequels.flatMap((one) => one.cases) };
  if (person) {
    const userId = event.user?.id ?? "";
    sequel.cases.push({
      ...person,
      key: id,
      app,
      conversation,
      userId,
      inReplyTo: event.id,
      traceparent: trace.traceparent,
    });
  }
  const runs = ran.map(({ record }) => record);
  const stored = await ledger.finish({ seq, version, reply, why: plan?.decision.why, runs, memory }, sequel, hold);
  if (!stored) return false;
  publishReply(router.bus, { app, reply: { ...stored.reply, sequence: stored.sequence }, digest });

  const skill = actions[0]?.skill;
  trace.span.setAttributes({ "skillbus.status": status, "skillbus.skill": skill });
  if (status === "failed") trace.fail(actions.find(({ error }) => error)?.error?.code ?? "failed");
  router.log[status === "failed" ? "warn" : "info"]({ traceId: trace.id, app, status, skill }, "turn answered");
  return stored.more;
}
