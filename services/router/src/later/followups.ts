import type { Outcome, Reply, ReplyStatus } from "@skillbus/protocol";
import { repeat, Trace } from "@skillbus/runtime";
import { type Followup, openCases, publishReply, type Sql, storeLaterReplies } from "@skillbus/store";
import { v7 as uuid } from "uuid";
import type { Router } from "../router.ts";
import { recordOf, sequelOf } from "./sequel.ts";

/** A follow-up that got no outcome, or whose router died, is due again after this long. */
const RETRY_MS = 6000;
const AT_ONCE = 256;

/** `dueAt` is the value that our claim wrote. Any later claim or approval changes it, and so fences us. */
type Claimed = Followup & { dueAt: string };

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
    update skillbus.followups set due_at = now() + ${RETRY_MS} * interval '1 ms'
    where key = any(array(
      select key from skillbus.followups where due_at <= now() order by due_at limit ${limit} for update skip locked))
    returning app, conversation, user_id as "userId", in_reply_to as "inReplyTo", domain, intent, silent, traceparent,
      due_at as "dueAt"`;
}

async function followUp(router: Router, followup: Claimed): Promise<void> {
  const { catalog, breakers, dispatcher, database, stopping } = router;
  const { app, conversation, domain, intent } = followup;
  // Copies would only pile up in the queue of a domain that has no workers.
  const versions = catalog.current.skills.get(intent.skill)?.versions;
  if (versions?.some(({ presence }) => presence === "absent")) return;
  const passage = await breakers.pass(intent.skill);
  if (passage === "barred") return;

  const attributes = { "skillbus.app": app, "skillbus.conversation": conversation, "skillbus.skill": intent.skill };
  const cause = followup.traceparent ?? undefined;
  // Days may have passed since the turn, so this is a trace of its own that links back. A scheduled run began one.
  const trace =
    followup.inReplyTo === null
      ? new Trace(router.tracer, "follow up", cause, { attributes })
      : new Trace(router.tracer, "follow up", undefined, { attributes, link: cause });
  try {
    const began = performance.now();
    const outcome = await dispatcher.send(domain, intent, {
      trace,
      giveUpAt: Date.now() + RETRY_MS - 1000,
      signal: stopping,
    });
    if (!outcome || answersOlderCopy(followup, outcome)) return;
    await breakers.report(intent, outcome, passage);

    const runs = [recordOf(followup, outcome, performance.now() - began)];
    const reply = followup.silent ? undefined : replyOf(followup, outcome, trace.id);
    const { followups, cases } = sequelOf(followup, outcome);
    const replies = await database.sql.begin(async (tx) => {
      if (!(await moveOn(tx, followup, followups[0]))) return [];
      await openCases(tx, cases);
      return storeLaterReplies(tx, reply ? [{ app, conversation, userId: followup.userId, reply, runs }] : []);
    });
    for (const later of replies) publishReply(router.bus, later);
  } finally {
    trace.end();
  }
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
        update skillbus.followups set silent = ${next.silent ?? false}, due_at = now() + ${next.dueInMs} * interval '1 ms'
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
