import { openCases } from "@skillbus/store";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { patiently } from "../support/eventually.ts";
import { customer, startParcels } from "./parcels.ts";

let site;
let admin;
beforeAll(async () => {
  site = await startParcels({ SKILLBUS_LOG_LEVEL: "error" });
  admin = site.admin;
});
afterEach(() => site.answerSms(200));
afterAll(() => site?.stop());

describe("the inbox", () => {
  const caseOf = async ({ conversation }) =>
    (await admin.cases()).cases.find((one) => one.conversation === conversation);
  const finalReply = async ({ conversation, sequence }) => {
    await expect.poll(async () => (await site.replies(conversation)).length, patiently).toBe(sequence + 1);
    return (await site.replies(conversation)).at(-1);
  };
  const askForRefund = () =>
    site.send(crypto.randomUUID(), {
      invoke: { skill: "refund_order", params: { order_id: "A10227" }, confirmed: true },
      user: customer,
    });

  it("tells the user of a decline, and then takes no approval", async () => {
    const pending = await askForRefund();
    const { id, params } = await caseOf(pending);
    expect(params).toMatchObject({ order_id: "A10227" });
    await expect(admin.act(id, "replay")).rejects.toMatchObject({ status: 409 });
    await admin.act(id, "decline", { note: "opened box" });
    await expect(admin.act(id, "approve")).rejects.toThrow("tester has closed this case (decline)");
    expect(await finalReply(pending)).toMatchObject({ status: "refused", inReplyTo: pending.inReplyTo });
  });

  it("lets one of many approvals through, and refunds once", async () => {
    const pending = await askForRefund();
    const { id } = await caseOf(pending);
    const tries = await Promise.all(Array.from({ length: 6 }, () => site.call("POST", `cases/${id}/approve`)));
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
    expect((await finalReply(pending)).status).toBe("done");
    expect((await site.say("what is my balance?")).text).toContain("1,649.00");
    expect((await admin.audit()).entries.filter(({ subject }) => subject === id)).toHaveLength(1);
  });

  it("passes a person's answer on, and keeps the case open until it is settled", async () => {
    const handoff = await site.say("I want to talk to a person");
    const { id } = await caseOf(handoff);
    await admin.act(id, "answer", { text: "Hello, how can I help?" });
    expect(await finalReply(handoff)).toMatchObject({ status: "notice", text: "Hello, how can I help?" });
    await admin.act(id, "settle");
    expect(await caseOf(handoff)).toBeUndefined();
  });

  it("settles an unknown outcome only with how it ended, and tells the user", async () => {
    site.answerSms(500);
    const unknown = await site.askForCode();
    const { id } = await caseOf(unknown);
    await expect(admin.act(id, "settle")).rejects.toMatchObject({ status: 400 });
    await admin.act(id, "settle", { outcome: "done" });
    expect(await finalReply(unknown)).toMatchObject({ status: "done", actions: [{ status: "done" }] });
  });

  it("replays a run that may have acted only by force", async () => {
    site.answerSms(500);
    const unknown = await site.askForCode();
    const { id } = await caseOf(unknown);
    site.answerSms(200);
    await expect(admin.act(id, "replay")).rejects.toThrow("may have acted");
    const calls = site.outside.calls.length;
    await admin.act(id, "replay", { force: true });
    expect(await finalReply(unknown)).toMatchObject({ status: "done", inReplyTo: unknown.inReplyTo });
    expect(site.outside.calls.slice(calls).map(({ path }) => path)).toEqual(["/codes", "/sms"]);
  });

  it("replays a dead letter that left nothing behind, at once and only once", async () => {
    site.answerSms(503);
    const failed = await site.askForCode();
    const { runs, user } = (await admin.turn(failed.id)).turn;
    const [{ key, skill, version }] = runs;
    const intent = {
      key,
      skill,
      version,
      params: failed.actions[0].params,
      user: { id: user },
      locale: "en",
      timezone: "UTC",
      sentAt: new Date().toISOString(),
      startBy: 0,
    };
    const letter = {
      app: "dev",
      conversation: failed.conversation,
      userId: user,
      inReplyTo: failed.inReplyTo,
      traceparent: null,
    };
    await openCases(site.platform.owner.sql, [
      { ...letter, key, kind: "dead_letter", reason: "Each worker stopped.", domain: "parcels", intent },
    ]);
    site.answerSms(200);

    const { id } = await caseOf(failed);
    await admin.act(id, "replay");
    await expect(admin.act(id, "replay")).rejects.toMatchObject({ status: 409 });
    expect((await finalReply(failed)).status).toBe("done");
  });
});

describe("erasure", () => {
  it("waits for unfinished work, then leaves none of a user's words, and still stops a repeat", async () => {
    const user = { id: "leaver" };
    const event = { id: "once", text: "remind me to feed Zanzibar tomorrow at 9am", user };
    await site.send("leaving", event);
    await site.say("what can you do?", "leaving");
    await site.say("I want to talk to a person", "leaving", user);
    await expect(admin.erase("leaver")).rejects.toThrow("unfinished work");
    await admin.act((await admin.cases()).cases.find((one) => one.user === "leaver").id, "cancel");

    expect(await admin.erase("leaver")).toEqual({ user: "leaver", turns: 2 });
    const { sql } = site.platform.owner;
    const holding = [];
    const tables =
      await sql`select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname like 'skillbus%'`;
    for (const { name } of tables) {
      const found = await sql.unsafe(`select from ${name} t where t::text ~* 'zanzibar|leaver'`);
      if (found.count > 0) holding.push(name);
    }
    expect(holding).toEqual(["skillbus.audit"]);
    expect(await site.replies("leaving")).toHaveLength(1);

    await site.request("POST", "/v1/conversations/leaving/messages", { body: event });
    expect((await site.say("what are my tasks?", "leaving", user)).actions[0].result.tasks).toHaveLength(1);
  });
});

describe("revoking grants", () => {
  it("silences the reminders made before it, and not those made after", async () => {
    const user = { id: "quiet" };
    const remind = (title) => {
      const params = { title, schedule_time: "2099-01-01T08:00:00Z" };
      return site.send("reminders", { invoke: { skill: "create_task", params }, user });
    };
    await remind("earlier");
    await admin.revoke("quiet");
    await remind("later");
    // Both fall due together, the earlier one first.
    await site.platform.owner.sql`
      update tasks.tasks set due_at = now() - (title = 'earlier')::int * interval '1 second' where user_id = 'quiet'`;
    const notices = async () => (await site.replies("reminders")).filter(({ status }) => status === "notice");
    await expect.poll(notices, patiently).toMatchObject([{ text: expect.stringContaining("later") }]);
  });
});
