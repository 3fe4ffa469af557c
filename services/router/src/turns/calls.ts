import type { Passage } from "@skillbus/catalog";
import type { Locale, Outcome } from "@skillbus/protocol";
import type { Call, Turn } from "@skillbus/routing";
import type { Trace } from "@skillbus/runtime";
import type { Followup, RunRecord } from "@skillbus/store";
import type { HeldTurn } from "../inbox/held-turn.ts";
import { issueGrants } from "../later/grants.ts";
import { recordOf } from "../later/sequel.ts";
import type { Router } from "../router.ts";
import { standIn } from "../stand-ins.ts";
import type { Hold } from "./desk.ts";

/** Time for a run that began at the last moment to answer. */
const GRACE_MS = 2000;
/** A look-up only helps to understand a message, so it is not worth a long silence. */
const LOOK_MS = 20_000;

export interface Playing {
  router: Router;
  held: HeldTurn;
  turn: Turn;
  hold: Hold;
  trace: Trace;
}

export interface Ran {
  run: Followup;
  outcome: Outcome;
  record: RunRecord;
}

export const writes = (router: Router, call: Call) => cardOf(router, call)?.effect !== "read";

function cardOf({ catalog }: Router, { skill, version }: Call) {
  return catalog.current.skills.get(skill)?.versions.find(({ card }) => card.version === version)?.card;
}

interface Sending {
  key: string;
  locale: Locale;
  passage: Passage;
  /** `look` and `preview` change nothing. `ask` starts nothing, and learns whether the call has run before. */
  mode: "run" | "look" | "preview" | "ask";
}

/** Sends one call of the turn and waits for how it ends. */
export async function runCall(playing: Playing, call: Call, sending: Sending): Promise<Ran> {
  const { router, hold, trace } = playing;
  const { key, locale, passage, mode } = sending;
  const looks = mode === "look" || mode === "preview";
  const deadline = Date.now() + Math.min(looks ? LOOK_MS : Number.POSITIVE_INFINITY, router.settings.intentWaitMs);
  const run = runOf(playing, call, sending, mode === "ask" ? 0 : deadline);
  const began = performance.now();
  const ended = (outcome: Outcome) => ({ run, outcome, record: recordOf(run, outcome, performance.now() - began) });
  if (passage === "barred") return ended(standIn("unavailable", key, locale));

  const answer = await router.dispatcher.send(call.domain, run.intent, {
    trace,
    giveUpAt: deadline + GRACE_MS,
    signal: hold,
  });
  // A worker that advertises and never answers is as sick as one that fails, unless the silence is on our side.
  const health = answer ?? { status: "failed", fault: !hold.aborted && router.bus.isConnected() };
  if (mode === "run" || mode === "look") {
    await router.breakers
      .report(run.intent, health, passage)
      .catch((err) => router.log.warn({ err, skill: call.skill }, "could not update a breaker"));
  }
  // A write that did not answer may have run, so it is followed up and never called a failure.
  return ended(answer ?? standIn(looks || !writes(router, call) ? "unavailable" : "no_answer", key, locale));
}

function runOf(
  { router, held, turn, trace }: Playing,
  call: Call,
  { key, locale, mode }: Sending,
  startBy: number,
): Followup {
  const { app, conversation, event, receivedAt } = held;
  const { user } = event;
  const { skill, version, domain, params, confirmed } = call;
  const { timezone, sentAt } = turn;
  const card = cardOf(router, call);
  const grants =
    card?.schedules && issueGrants(router, card, { app, conversation, user, locale, issuedAt: receivedAt });
  const preview = mode === "preview" || undefined;
  const intent = { key, skill, version, params, user, preview, confirmed, locale, timezone, sentAt, startBy, grants };
  const { traceparent } = trace;
  return { app, conversation, userId: user?.id ?? "", inReplyTo: event.id, domain, intent, traceparent };
}
