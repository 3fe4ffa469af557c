import type { Passage } from "@skillbus/catalog";
import type { Outcome, Reply, ReplyStatus } from "@skillbus/protocol";
import { repeat, Trace } from "@skillbus/runtime";
import { type Followup, openCases, publishReply, type Sql, storeLaterReplies } from "@skillbus/store";
import { v7 as uuid } from "uuid";
import type { Router } from "../router.ts";
import { standIn } from "../stand-ins.ts";
import { recordOf, sequelOf } from "./sequel.ts";

/** A follow-up that got no outcome, or whose router died, is due again after this long. */
const RETRY_MS = 6000;
const AT_ONCE = 256;
/** A day of tries. After that a person takes over, so that the user is not left waiting for ever. */
const MOST_SILENCES = 86_400_000 / RETRY_MS;

/** `dueAt` is the value that our claim wrote. Any later claim or approval changes it, and so fences us. */
type Claimed = Followup & { dueAt: string; silences: number; revoked: boolean };

/** Sends the intents of runs that go on outside a turn, and tells their users how they end. */
export async function runFollowups(router: Router): Promise<void> {
  const { database, log, stopping } = router;
  const running = new Set<Promise<void>>();
  await repeat({ what: "claiming follow-ups", everyMs: 250, signal: stopping, log }, async () => {
    for (const followup of await claimDue(database.sql, AT_ONCE - running.size)) {
      const work = followUp(router, followup)
        .catch((err) => log.warn({ err, key: followup.intent.key }, "a follow-up failed and will be tried again"))
        .finally(() => running.delete(work));
      running.add(work);
    }
  });
  await Promise.all(running);
}

function claimDue(sql: Sql, limit: number): Promise<Claimed[]> {
  return sql<Claimed[]>`
    update skillbus.followups f set due_at = now() + ${RETRY_MS} * interval '1 ms', silences = silences + 1
    where key = any(array(
      select key from skillbus.followups where due_at <= now() order by due_at limit ${limit} for update skip locked))
    returning app, conversation, user_id as "userId", in_reply_to as "inReplyTo", domain, intent, silent, traceparent,
      due_at as "dueAt", silences, in_reply_to is null and exists (
        select from skillbus.revocations r
        where r.user_id = f.user_id and r.skill in (intent->>'skill', '*') and r.revoked_at >= f.created_at) as revoked`;
}

async function followUp(router: Router, followup: Claimed): Promise<void> {
  const { app, conversation, userId, intent } = followup;
  const attributes = { "skillbus.app": app, "skillbus.conversation": conversation, "skillbus.skill": intent.skill };
  const cause = followup.traceparent ?? undefined;
  const passage = await passageOf(router, followup);
  const isHopeless = followup.silences >= MOST_SILENCES;
  if (passage === "barred" && !isHopeless) return;

  // Days may have passed since the turn, so this is a trace of its own that links back. A scheduled run began one.
  const trace =
    followup.inReplyTo === null
      ? new Trace(router.tracer, "follow up", cause, { attributes })
      : new Trace(router.tracer, "follow up", undefined, { attributes, link: cause });
  try {
    const began = performance.now();
    const outcome = isHopeless
      ? standIn("never_answered", intent.key, intent.locale)
      : await send(router, followup, passage, trace);
    if (!outcome) return;

    const runs = [recordOf(followup, outcome, performance.now() - began)];
    const reply = followup.silent ? undefined : replyOf(followup, outcome, trace.id);
    const { followups, cases } = sequelOf(followup, outcome);
    const replies = await router.database.sql.begin(async (tx) => {
      if (!(await moveOn(tx, followup, followups[0]))) return [];
      await openCases(tx, cases);
      return storeLaterReplies(tx, reply ? [{ app, conversation, userId, reply, runs }] : []);
    });
    for (const later of replies) publishReply(router.bus, later);
  } finally {
    trace.end();
  }
}

async function passageOf({ catalog, breakers }: Router, { intent, silent }: Claimed): Promise<Passage> {
  const skill = catalog.current.skills.get(intent.skill);
  // Copies would only pile up in the queue of a domain that has no workers.
  if (skill?.off || skill?.versions.some(({ presence }) => presence === "absent")) return "barred";
  // Side work answers `done` whatever became of it, so it is no probe.
  if (silent) return catalog.current.breaker(intent.skill) === "open" ? "barred" : "free";
  return breakers.pass(intent.skill);
}

async function send(router: Router, followup: Claimed, passage: Passage, trace: Trace): Promise<Outcome | undefined> {
  const { app, domain, intent, silent, revoked } = followup;
  // Work that has lost its right to run expires, unless it has begun: that is finished or undone.
  const startBy = revoked || !router.catalog.current.vouches(app, intent.user) ? 0 : intent.startBy;
  const waiting = { trace, giveUpAt: Date.now() + RETRY_MS - 1000, signal: router.stopping };
  const outcome = await router.dispatcher.send(domain, { ...intent, startBy }, waiting);
  if (!outcome || answersOlderCopy(followup, outcome)) return undefined;
  if (!silent && startBy > 0) await router.breakers.report(intent, outcome, passage);
  return outcome;
}

/** A copy sent before the approval may be answered after it, and would put the run back to sleep. */
function answersOlderCopy({ intent }: Followup, { person }: Outcome): boolean {
  return person?.kind === "approval" && intent.approval !== undefined && intent.approval.step === person.step;
}

async function moveOn(
  tx: Sql,
  { intent, dueAt }: Claimed,
  next?: Followup & { dueInMs: number | null },
): Promise<boolean> {
  const ours = tx`key = ${intent.key} and due_at = ${dueAt}`;
  const { count } = next
    ? await tx`
        update skillbus.followups
        set silences = 0, silent = ${next.silent ?? false}, due_at = now() + ${next.dueInMs} * interval '1 ms'
        where ${ours}`
    : await tx`delete from skillbus.followups where ${ours}`;
  return count > 0;
}

/** Undefined while the run is only waiting for another try, of which the user already knows. */
function replyOf({ conversation, inReplyTo, intent }: Followup, outcome: Outcome, traceId: string): Reply | undefined {
  const { status, text, result, error, person } = outcome;
  if (status === "waiting" && !person) return undefined;
  const waiting = person?.kind === "approval" ? "pending" : "handoff";
  const told: ReplyStatus = status === "waiting" ? waiting : status === "unknown" ? "failed" : status;
  const action = { skill: intent.skill, version: intent.version, status, params: intent.params, result, error };
  return {
    id: uuid(),
    conversation,
    inReplyTo,
    status: inReplyTo === null ? "notice" : told,
    text,
    actions: [action],
    traceId,
  };
}
