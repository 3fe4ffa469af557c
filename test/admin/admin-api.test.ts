import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { stageIncludes } from "@skillbus/catalog";
import { envFileText, writeSecretFile } from "@skillbus/setup";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";
import { adminPaths } from "../../services/gateway/src/admin/index.ts";
import { runCli } from "../support/cli.ts";
import { patiently } from "../support/eventually.ts";
import { scratchFolder } from "../support/folders.ts";
import { startParcels } from "./parcels.ts";

let site;
let admin;
beforeAll(async () => {
  site = await startParcels({ SKILLBUS_GATE_SAMPLES: "3", SKILLBUS_LOG_LEVEL: "error" });
  admin = site.admin;
});
afterEach(() => site.answerSms(200));
afterAll(() => site?.stop());

const skillNamed = async (name) => (await admin.skills()).skills.find((skill) => skill.name === name);
const lastAct = async () => (await admin.audit({ limit: 1 })).entries[0];
const offered = async () => (await site.request("GET", "/v1/skills")).body.skills.map(({ name }) => name);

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
    expect(await site.call(method, path, body)).toMatchObject({
      status,
      body: { detail: expect.stringContaining(cause) },
    });
  });

  it("reports the same counts by API and Prometheus", async () => {
    await site.say("do you have the electric kettle in stock?");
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
    const { status, body } = await site.call("PUT", "skills/close_order/stage", { stage: "live" });
    expect(status).toBe(409);
    expect(body.detail).toMatch(/shadow has 0.*trigger accuracy.*fallback rate.*success rate/);
    expect((await skillNamed("close_order")).stage).toBe("off");

    await admin.setStage("close_order", { stage: "live", force: true });
    expect(await lastAct()).toMatchObject({ actor: "tester", subject: "close_order", detail: { force: true } });
  });
});

describe("stored versions", () => {
  const name = "issue_door_code";
  const file = (version, more = {}) => {
    const skill = { name, version, domain: "parcels", effect: "write", description: "Issue a door code." };
    return JSON.stringify({ skill: { ...skill, steps: [{ call_tool: "issue_code" }], reply: "Done.", ...more } });
  };
  const stages = async () => (await skillNamed(name))?.versions.map(({ version, stage }) => `${version} ${stage}`);

  it("stay off when they come later, and when another version is switched on", async () => {
    await admin.storeDefinition(file("1.0.0"));
    await expect.poll(offered, patiently).toContain(name);
    await admin.setStage(name, { stage: "off" });
    await admin.storeDefinition(file("2.0.0"));
    await expect.poll(stages, patiently).toEqual(["2.0.0 off", "1.0.0 off"]);
    expect(await offered()).not.toContain(name);

    await admin.setStage(name, { stage: "shadow" });
    expect(await stages()).toEqual(["2.0.0 shadow", "1.0.0 off"]);
    await admin.removeDefinition(name);
  });

  it("are refused once a domain's would not fit in one message", async () => {
    const store = (n) => admin.storeDefinition(`${file("1.0.0", { name: `issue_big_${n}` })}\n#${"x".repeat(240_000)}`);
    await store(1);
    await store(2);
    await expect(store(3)).rejects.toThrow("the limit is 700000");
    for (const n of [1, 2]) await admin.removeDefinition(`issue_big_${n}`);
    expect((await admin.definitions()).definitions).toEqual([]);
  });
});

describe("the gate to 5", () => {
  it("stops a skill that would take another's regression case", async () => {
    const { text } = (await admin.rollout("get_balance")).card.cases.find(({ skill }) => skill === "get_balance");
    const triggers = ["", " please", " now", " today", " for me"].map((ending) => text + ending);
    const skill = { name: "issue_gift_code", domain: "parcels", effect: "write", description: text, triggers };
    await admin.storeDefinition(
      JSON.stringify({ skill: { ...skill, steps: [{ call_tool: "issue_code" }], reply: "Done." } }),
    );
    await expect.poll(offered, patiently).toContain(skill.name);
    await admin.setStage(skill.name, { stage: "shadow" });
    const sample = () => site.say(text).then(async () => (await skillNamed(skill.name)).metrics.shadowed);
    await expect.poll(sample, patiently).toBeGreaterThanOrEqual(3);

    await expect(admin.setStage(skill.name, { stage: "5" })).rejects.toThrow("instead of get_balance");
    await admin.removeDefinition(skill.name);
    await admin.setStage(skill.name, { stage: "off" });
  });
});

describe("corrections", () => {
  async function phraseOf(message) {
    const { groups } = await admin.corrections();
    return groups.flatMap(({ phrases }) => phrases).find((one) => one.message.toLowerCase().startsWith(message));
  }
  const skillFor = async (text) => (await site.say(text)).actions[0]?.skill;

  it("groups an unmatched message, learns it only when accepted, exports it and forgets it on undo", async () => {
    const text = "jingle the piggybank";
    await site.say(text);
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
    await site.say("cancel order A10231", "second-thoughts");
    await site.say("no", "second-thoughts");
    const { phrase, kind } = await phraseOf("cancel order a10231");
    expect(kind).toBe("declined");

    await expect(admin.accept({ phrases: [phrase], text })).rejects.toThrow("instead of cancel_order");
    expect((await admin.rollout("cancel_order")).card.not_for).not.toContain(text);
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

  it("needs no setting in the folder of a running dev, and names a server that is no gateway", async () => {
    const cwd = scratchFolder();
    await writeSecretFile(
      join(cwd, ".skillbus"),
      "app.env",
      envFileText({ SKILLBUS_URL: site.url, SKILLBUS_ADMIN_KEY: site.adminKey }),
    );
    expect(await runCli(["admin", "skills"], { cwd })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("get_balance"),
    });

    const other = createServer((_request, response) => response.end("<html>"));
    await once(other.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void other.close());
    const url = `http://127.0.0.1:${other.address().port}`;
    expect((await runCli(["admin", "skills", "--url", url], { cwd })).stderr).toContain(
      "SKILLBUS_ADMIN_KEY is not set",
    );
    expect((await run("skills", "--url", url)).stderr).toContain("did not answer as a skillbus gateway");
  });

  it("keeps a user's escape codes from the terminal, and exits 1 when the gateway says no", async () => {
    const { id } = await site.say("hello \u001b[2Jthere \u0007");
    const [shown, refused] = await Promise.all([run("turn", id), run("stage", "get_nothing", "off")]);
    expect(shown.stdout).toContain("hello there");
    expect((await run("stage", "get_balance", "off", "--version", "1.0.0")).code).toBe(2);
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
