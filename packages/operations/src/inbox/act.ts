import { type Locale, limits, type Reply } from "@skillbus/protocol";
import { Trace } from "@skillbus/runtime";
import {
  addFollowups,
  approveFollowup,
  type Followup,
  publishReply,
  type RunRecord,
  type Sql,
  storeLaterReplies,
} from "@skillbus/store";
import { v7 as uuid } from "uuid";
import { z } from "zod";
import { audit } from "../audit.ts";
import type { Operations } from "../context.ts";
import { Declined } from "../errors.ts";
import { actsOn, type Case, type CaseAct, caseColumns } from "./read.ts";

/** How long a replayed run may wait for a worker. */
const START_WITHIN_MS = 3_600_000;

export const CaseRequest = z.strictObject({
  note: z.string().trim().max(2000).optional().describe("For the audit log."),
  text: z.string().trim().min(1).max(limits.textLength).optional().describe("What to tell the user."),
  outcome: z.enum(["done", "failed"]).optional().describe("To settle a run: how it really ended."),
  force: z.boolean().optional().describe("To replay a run that may have acted: you checked that it did not."),
});
export type CaseRequest = z.infer<typeof CaseRequest>;

type LockedCase = Omit<Case, "acts"> &
  Pick<Followup, "userId" | "inReplyTo" | "traceparent"> & { key: string } & (
    | Pick<Followup, "domain" | "intent">
    | { domain: null; intent: null }
  );
type UserReply = Pick<Reply, "status" | "text" | "actions" | "inReplyTo">;

const endings = {
  done: { en: "A person has checked your request: it was carried out.", zh: "工作人员已核实：您的请求已完成。" },
  failed: {
    en: "A person has checked your request: it was not carried out.",
    zh: "工作人员已核实：您的请求未能完成。",
  },
  cancelled: {
    en: "A person has closed your request. It will not be tried again.",
    zh: "工作人员已关闭您的请求，不会再重试。",
  },
} satisfies Record<string, Record<Locale, string>>;

/** The case's row is locked, so when two people act at once, the second finds it closed. */
export async function actOnCase(operations: Operations, id: string, act: CaseAct, request: CaseRequest, actor: string) {
  const { sql, bus, tracer } = operations;
  const replies = await sql.begin(async (tx) => {
    const found = await lockCase(tx, id, act);
    const toUser = await carryOut(tx, found, act, request, actor);
    const { note, outcome, force } = request;
    if (act !== "answer") {
      await tx`update skillbus.cases set closed_at = now(), closed_by = ${actor}, resolution = ${act} where id = ${id}`;
    }
    await audit(tx, actor, act, id, { kind: found.kind, skill: found.skill ?? undefined, note, outcome, force });
    if (!toUser) return [];

    const { app, conversation, userId } = found;
    const attributes = { "skillbus.app": app, "skillbus.conversation": conversation };
    const trace = new Trace(tracer, `${act} case`, undefined, { attributes, link: found.traceparent ?? undefined });
    const reply = { id: uuid(), conversation, ...toUser, traceId: trace.id };
    return storeLaterReplies(tx, [{ app, conversation, userId, reply }]).finally(() => trace.end());
  });
  for (const later of replies) publishReply(bus, later);
  return { id, act };
}

async function lockCase(tx: Sql, id: string, act: CaseAct): Promise<LockedCase> {
  const [found] = await tx<LockedCase[]>`
    select ${caseColumns(tx)}, key, user_id as "userId", in_reply_to as "inReplyTo", domain, intent, traceparent
    from skillbus.cases where id = ${id} for update`;
  if (!found) throw new Declined("not_found", `There is no case ${id}.`);
  if (found.closedAt) throw new Declined("conflict", `${found.closedBy} has closed this case (${found.resolution}).`);
  const acts = actsOn(found);
  if (!acts.includes(act)) throw new Declined("conflict", `Cannot ${act} this case. You can ${acts.join(", ")}.`);
  return found;
}

/** Does the act, and returns what to tell the user, if anything. */
async function carryOut(
  tx: Sql,
  found: LockedCase,
  act: CaseAct,
  request: CaseRequest,
  actor: string,
): Promise<UserReply | undefined> {
  const { text, note, outcome } = request;
  const notice: UserReply | undefined = text ? { status: "notice", text, actions: [], inReplyTo: null } : undefined;
  switch (act) {
    case "answer":
      if (!notice) throw new Declined("invalid", "text: say what to tell the user.");
      return notice;
    case "approve":
    case "decline": {
      const approval = { step: found.step, approved: act === "approve", by: actor, note };
      if (await approveFollowup(tx, found.key, approval)) return notice;
      throw new Declined("conflict", "This run no longer waits for an approval.");
    }
    case "replay":
      await replay(tx, found, request.force);
      return notice;
    case "settle":
    case "cancel": {
      if (!found.intent) return notice;
      const ending = act === "cancel" ? "cancelled" : outcome;
      if (!ending) throw new Declined("invalid", "outcome: say whether the run was done or failed.");
      // Only a step put off until later failed. The user has already been told, rightly, that the run was done.
      if ((await lastRun(tx, found))?.status === "done") return notice;
      const { skill, version, params, locale } = found.intent;
      const status = ending === "done" ? "done" : "failed";
      const { inReplyTo } = found;
      const actions: Reply["actions"] = [{ skill, version, status, params }];
      return { status: inReplyTo ? status : "notice", text: text ?? endings[ending][locale], actions, inReplyTo };
    }
  }
}

/** A replay is a new run from the first step, so it would double whatever the old one left in place. */
async function replay(tx: Sql, found: LockedCase, force = false): Promise<void> {
  if (!found.intent) return;
  if ((await tx`select from skillbus.followups where key = ${found.key}`).count > 0) {
    throw new Declined("conflict", "This run is still going on. Wait for it to end.");
  }
  // A dead letter that may have acted is `unknown`, and one with steps in place is of another kind.
  const leftNothing = found.kind === "dead_letter" && (await lastRun(tx, found))?.status === "failed";
  if (!leftNothing && !force) {
    const remedy = "Settle the case, or check that nothing of it remains and replay with force.";
    throw new Declined("conflict", `This run may have acted, and a replay would act again. ${remedy}`);
  }
  const { approval, ...intent } = found.intent;
  const { app, conversation, userId, inReplyTo, domain, traceparent } = found;
  const again = { ...intent, key: `replay-${found.id}`, startBy: Date.now() + START_WITHIN_MS };
  await addFollowups(tx, [{ app, conversation, userId, inReplyTo, domain, traceparent, intent: again, dueInMs: 0 }]);
}

/** The run as its user last heard of it. */
async function lastRun(tx: Sql, { app, conversation, key }: LockedCase): Promise<RunRecord | undefined> {
  const [turn] = await tx<{ run: RunRecord }[]>`
    select run from skillbus.turns, json_array_elements(case when json_typeof(runs) = 'array' then runs end) as run
    where app = ${app} and conversation = ${conversation} and run->>'key' = ${key} order by sequence desc limit 1`;
  return turn?.run;
}
