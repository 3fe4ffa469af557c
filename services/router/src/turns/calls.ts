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

export function cardOf({ catalog }: Router, { skill, version }: Call) {
  return catalog.current.skills.get(skill)?.versions.find(({ card }) => card.version === version)?.card;
}

/** Sends one call of the turn and waits for how it ends. A `look` changes nothing, so its silence is just a failure. */
export async function runCall(
  { router, held, turn, hold, trace }: Playing,
  call: Call,
  options: { key: string; locale: Locale; passage: Passage; look?: boolean; preview?: boolean | undefined },
): Promise<Ran> {
  const { key, locale, passage, look, preview } = options;
  const { app, conversation, event } = held;
  const { user } = event;
  const { skill, version, domain, params, confirmed } = call;
  const card = cardOf(router, call);
  const startBy = Date.now() + (look ? Math.min(LOOK_MS, router.settings.intentWaitMs) : router.settings.intentWaitMs);
  const grants =
    card?.schedules && issueGrants(router, card, { app, conversation, user, locale, issuedAt: held.receivedAt });
  const intent = {
    key,
    skill,
    version,
    params,
    user,
    preview,
    confirmed,
    locale,
    timezone: turn.timezone,
    sentAt: turn.sentAt,
    startBy,
    grants,
  };
  const run = {
    app,
    conversation,
    userId: user?.id ?? "",
    inReplyTo: event.id,
    domain,
    intent,
    traceparent: trace.traceparent,
  };

  const began = performance.now();
  let outcome = standIn("unavailable", key, locale);
  if (passage !== "barred") {
    const answer = await router.dispatcher.send(domain, intent, { trace, giveUpAt: startBy + GRACE_MS, signal: hold });
    if (answer && !preview) {
      await router.breakers
        .report(intent, answer, passage)
        .catch((err) => router.log.warn({ err, skill }, "could not update a breaker"));
    }
    // A write that did not answer may have run, so it is followed up and never called a failure.
    outcome = answer ?? (look || card?.effect === "read" ? outcome : standIn("no_answer", key, locale));
  }
  return { run, outcome, record: recordOf(run, outcome, performance.now() - began) };
}
