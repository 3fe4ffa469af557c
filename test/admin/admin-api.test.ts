import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stageIncludes } from "@skillbus/catalog";
import { openCases } from "@skillbus/store";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { adminPaths } from "../../services/gateway/src/admin/index.ts";
import { runCli } from "../support/cli.ts";
import { scratchFolder } from "../support/folders.ts";
import { customer, patiently, startParcels } from "./parcels.ts";

let site;
let admin;
beforeAll(async () => {
  site = await startParcels({ SKILLBUS_GATE_SAMPLES: "3", SKILLBUS_LOG_LEVEL: "error" });
  admin = site.admin;
});
afterEach(() => site.answerSms(200));
afterAll(() => site?.stop());

const call = (method, path, body) => site.request(method, `/v1/admin/${path}`, { body, key: site.adminKey });
const skillNamed = async (name) => (await admin.skills()).skills.find((skill) => skill.name === name);
const lastAct = async () => (await admin.audit({ limit: 1 })).entries[0];
const offered = async () => (await site.request("GET", "/v1/skills")).body.skills.map(({ name }) => name);
const say = (text, conversation = crypto.randomUUID(), user = customer) => site.send(conversation, { text, user });

describe("the admin API", () => {
  it("answers no endpoint without the admin key, nor with an app's", async () => {
    for (const [route, methods] of Object.entries(adminPaths)) {
      for (const method of Object.keys(methods)) {
        for (const key of ["", site.appKey, site.adminKey.slice(0, -1)]) {
          const { status } = await site.request(method.toUpperCase(), route.replace(/[{}]/g, ""), { key });
          expect(status, `${method} ${route}`).toBe(401);
        }
      }
    }
  });

  it.each([
    ["GET", "skills?window=soon", undefined, 400, "window"],
    ["GET", "turns?user=a%00b", undefined, 400, "user"],
    ["GET", "turns?statuss=failed", undefined, 400, "statuss"],
    ["GET", "turns/1", undefined, 400, "id"],
    ["PUT", "skills/get_balance/stage", { stage: "half" }, 400, "off, shadow, 5, 50, live"],
    ["PUT", "skills/get_balance/stage", "{", 400, "JSON"],
    ["PUT", "skills/get_balance/stage", { stage: "shadow", version: "9.9.9" }, 404, "It has 1.0.0"],
    ["PUT", "skills/get_nothing/stage", { stage: "off" }, 404, "get_nothing"],
    ["POST", "erasures", { user: "" }, 400, "user"],
    ["POST", "revocations", { user: "demo", skill: "backup" }, 404, "backup"],
    ["POST", "definitions", { yaml: "skill:\n  name: [" }, 400, "line 2"],
    ["POST", "definitions", { yaml: "skill: { name: get_x, domain: nowhere }" }, 400, "nowhere"],
    ["POST", "definitions", { yaml: "skill: { name: get_balance, domain: tasks }" }, 409, "queries"],
    ["POST", "definitions", { yaml: "skill: { name: get_x, domain: tasks }\ntools: {}" }, 400, "already has"],
  ])("names what is wrong with %s %s %j", async (method, path, body, status, cause) => {
    expect(await call(method, path, body)).toMatchObject({ status, body: { detail: expect.stringContaining(cause) } });
  });

  it("reports the same counts by API and Prometheus", async () => {
    await say("do you have the electric kettle in stock?");
    const skill = await skillNamed("check_stock");
    expect(skill).toMatchObject({ stage: "live", breaker: "closed" });
    expect(skill.metrics).toMatchObject({ turns: 1, triggerAccuracy: 1, successRate: 1, fallbackRate: 0 });
    const { body } = await site.request("GET", "/metrics");
    expect(body).toContain('skillbus_skill_runs_total{skill="check_stock",version="1.0.0",status="done"} 1\n');
    expect(body).toContain(
      'skillbus_skill_turn_duration_seconds_bucket{skill="check_stock",version="1.0.0",le="+Inf"} 1',
    );
  });
});

describe("stages", () => {
  it("switches a skill off, and back on with no gate", async () => {
    await admin.setStage("create_invoice", { stage: "off" });
    expect((await skillNamed("create_invoice")).stage).toBe("off");
    expect(await offered()).not.toContain("create_invoice");
    await admin.setStage("create_invoice", { stage: "live" });
    expect(await offered()).toContain("create_invoice");
  });

  it("holds a jump to every gate on the way, off being no way round, and records force", async () => {
    await admin.setStage("close_order", { stage: "shadow" });
    await admin.setStage("close_order", { stage: "off" });
    const { status, body } = await call("PUT", "skills/close_order/stage", { stage: "live" });
    expect(status).toBe(409);
    expect(body.detail).toMatch(/shadow has 0.*trigger accuracy.*fallback rate.*success rate/);
    expect((await skillNamed("close_order")).stage).toBe("off");

    await admin.setStage("close_order", { stage: "live", force: true });
    expect(await lastAct()).toMatchObject({ actor: "tester", subject: "close_order", detail: { force: true } });
  });
});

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
    const tries = await Promise.all(Array.from({ length: 6 }, () => call("POST", `cases/${id}/approve`)));
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
    expect((await finalReply(pending)).status).toBe("done");
    expect((await say("what is my balance?")).text).toContain("1,649.00");
    expect((await admin.audit()).entries.filter(({ subject }) => subject === id)).toHaveLength(1);
  });

  it("passes a person's answer on, and keeps the case open until it is settled", async () => {
    const handoff = await say("I want to talk to a person");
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

describe("corrections", () => {
  async function phraseOf(message) {
    const { groups } = await admin.corrections();
    return groups.flatMap(({ phrases }) => phrases).find((one) => one.message.toLowerCase().startsWith(message));
  }
  const skillFor = async (text) => (await say(text)).actions[0]?.skill;

  it("groups an unmatched message, learns it only when accepted, exports it and forgets it on undo", async () => {
    const text = "jingle the piggybank";
    await say(text);
    expect(await skillFor("Jingle the piggybank!")).toBeUndefined();
    const { phrase, count } = await phraseOf(text);
    expect(count).toBe(2);
    await expect(admin.accept({ phrases: [phrase] })).rejects.toMatchObject({ status: 400 });

    expect((await admin.accept({ phrases: [phrase], wanted: "get_balance", text })).cases).toBeGreaterThan(20);
    await expect.poll(() => skillFor(text), patiently).toBe("get_balance");
    expect(parse(await admin.exportCorrections("yaml")).tests[0].turns).toEqual([
      { say: text, expect: { skill: "get_balance" } },
    ]);
    expect(JSON.parse(await admin.exportCorrections("jsonl")).messages[2].content).toBe('{"skill":"get_balance"}');

    await admin.undo(phrase);
    await expect.poll(() => skillFor(text), patiently).toBeUndefined();
    await admin.dismiss([phrase]);
    expect(await phraseOf(text)).toBeUndefined();
  });

  it("does not accept a phrase that would break a regression case", async () => {
    const { text } = (await admin.rollout("cancel_order")).card.cases.find(({ skill }) => skill === "cancel_order");
    await say("cancel order A10231", "second-thoughts");
    await say("no", "second-thoughts");
    const { phrase, kind } = await phraseOf("cancel order a10231");
    expect(kind).toBe("declined");

    await expect(admin.accept({ phrases: [phrase], text })).rejects.toThrow("instead of cancel_order");
    expect((await admin.rollout("cancel_order")).card.not_for).not.toContain(text);
  });
});

describe("erasure", () => {
  it("waits for unfinished work, then leaves none of a user's words, and still stops a repeat", async () => {
    const user = { id: "leaver" };
    const event = { id: "once", text: "remind me to feed Zanzibar tomorrow at 9am", user };
    await site.send("leaving", event);
    await say("what can you do?", "leaving");
    await say("I want to talk to a person", "leaving", user);
    await expect(admin.erase("leaver")).rejects.toThrow("unfinished work");
    await admin.act((await admin.cases()).cases.find((one) => one.user === "leaver").id, "cancel");

    expect(await admin.erase("leaver")).toEqual({ user: "leaver", turns: 2 });
    const { sql } = site.platform.owner;
    const holding = [];
    for (const {
      name,
    } of await sql`select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname like 'skillbus%'`) {
      const found = await sql.unsafe(`select from ${name} t where t::text ~* 'zanzibar|leaver'`);
      if (found.count > 0) holding.push(name);
    }
    expect(holding).toEqual(["skillbus.audit"]);
    expect(await site.replies("leaving")).toHaveLength(1);

    await site.request("POST", "/v1/conversations/leaving/messages", { body: event });
    expect((await say("what are my tasks?", "leaving", user)).actions[0].result.tasks).toHaveLength(1);
  });
});

describe("the command line", () => {
  const run = (...args) =>
    runCli(["admin", ...args], { env: { SKILLBUS_URL: site.url, SKILLBUS_ADMIN_KEY: site.adminKey } });

  it("stores a skill file as Windows saves it, which a worker then serves", async () => {
    const file = join(scratchFolder(), "resend_code.yaml");
    const yaml = `skill:
  name: issue_spare_code
  domain: parcels
  effect: write
  description: Issue a spare locker code. Do NOT use it to text a code.
  steps: [{ call_tool: issue_code }]
  reply: Issued.`;
    writeFileSync(file, `\ufeff${yaml.replaceAll("\n", "\r\n")}`);
    expect(await run("definitions", "store", file, "--as", "李明")).toMatchObject({ code: 0 });
    expect(await lastAct()).toMatchObject({ actor: "李明", act: "store_definition" });
    await expect.poll(offered, patiently).toContain("issue_spare_code");

    await admin.storeDefinition(yaml.replace("call_tool: issue_code", "call_tool: open_door"));
    await expect.poll(async () => (await admin.definitions()).definitions[0].problem, patiently).toContain("open_door");
    expect(await offered()).toContain("issue_spare_code");
  });

  it("keeps a user's escape codes from the terminal, and exits 1 when the gateway says no", async () => {
    const { id } = await say("hello \u001b[2Jthere \u0007");
    const [shown, refused] = await Promise.all([run("turn", id), run("stage", "get_nothing", "off")]);
    expect(shown.stdout).toContain("hello there");
    expect(shown.stdout).not.toMatch(/(?!\n)\p{Cc}/u);
    expect(refused).toMatchObject({ code: 1, stderr: "There is no skill named get_nothing.\n" });
  });
});

describe("automatic rollback", () => {
  it("sends a staged version that starts failing back to shadow, and says why", async () => {
    const user = Array.from({ length: 50 }, (_, n) => `u${n}`).find((id) =>
      stageIncludes("50", "send_pickup_code", id),
    );
    await admin.setStage("send_pickup_code", { stage: "50" });
    site.answerSms(503);
    await Promise.all([1, 2, 3].map(() => site.askForCode(user)));

    await expect.poll(async () => (await skillNamed("send_pickup_code")).stage, patiently).toBe("shadow");
    const reason = "success rate is 0% over 3 samples, and must be at least 90%";
    expect(await lastAct()).toMatchObject({ actor: "skillbus", act: "roll_back", detail: { from: "50", reason } });
  });
});
