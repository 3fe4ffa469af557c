import { pause } from "@skillbus/runtime";
import { defineTool, Refusal } from "@skillbus/skill";
import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { startOutside } from "../../../../test/support/outside.ts";
import { insertEntry, pickup, saveNote, startParcels } from "../testing/parcels.ts";

const [site, outside] = await Promise.all([startParcels(), startOutside()]);
afterAll(async () => {
  outside.stop();
  await site.stop();
});
beforeEach(() => script({}));

/** Answers each path from its list, of which the last repeats. */
function script(answers) {
  const usual = { "/codes": [{ state: "READY", code: "4711" }], ...answers };
  outside.calls.length = 0;
  outside.script = ({ path }) => {
    const [answer = 200] = usual[path]?.length > 1 ? usual[path].splice(0, 1) : (usual[path] ?? []);
    return answer === "hang" ? pause(6000).then(() => 200) : answer;
  };
}
const paths = () => outside.calls.map(({ path }) => path).join(" ");
const withFallback = (fallback) => (text) =>
  text
    .replace("  success_criteria: ['steps.send_sms.accepted']", () => `      fallback: ${fallback}\n`)
    .concat('  send_mail: { http: { url: "http://127.0.0.1:8090/mail" } }\n');

async function sendCode(edit = (text) => text, intent = {}) {
  const worker = await site.open(pickup(outside.url, edit));
  return worker.run("send_pickup_code", { parcel_id: "P1234" }, intent);
}

describe("a skill with outside calls", () => {
  it("passes only declared values on, and calls nothing for a repeat", async () => {
    const outcome = await sendCode();

    expect(outcome).toMatchObject({ status: "done", text: "I have texted you the code for parcel P1234." });
    expect(await sendCode(undefined, { key: outcome.key })).toEqual(outcome);
    expect(outside.calls.map(({ body }) => body)).toEqual([
      { parcel: "P1234", owner: "u1" },
      { to: "u1", code: "4711" },
    ]);
    expect(new Set(outside.calls.map(({ key }) => key)).size).toBe(2);
  });

  it.each([
    ["a false check", { "/codes": [{ state: "LOST" }] }, "refused", "/codes /revocations", undefined],
    ["a false criterion", { "/sms": [{ accepted: false }] }, "failed", "/codes /sms /revocations", true],
    ["a service that recovers", { "/sms": [503, 429, 200] }, "done", "/codes /sms /sms /sms", undefined],
    ["a service that stays down", { "/sms": [503] }, "failed", "/codes /sms /sms /sms /revocations", true],
    ["a rejected request", { "/sms": [422] }, "failed", "/codes /sms /revocations", false],
    ["a 500 from a tool that is not idempotent", { "/sms": [500] }, "unknown", "/codes /sms", true],
    ["a timeout of a tool that is not idempotent", { "/sms": ["hang"] }, "unknown", "/codes /sms", true],
    ["a redirect", { "/sms": [302] }, "unknown", "/codes /sms", true],
    ["an endless response", { "/sms": [{ text: "x".repeat(600_000) }] }, "unknown", "/codes /sms", true],
    [
      "one 500 from an idempotent tool",
      { "/codes": [500, { state: "READY" }] },
      "done",
      "/codes /codes /sms",
      undefined,
    ],
    ["only 500s from an idempotent tool", { "/codes": [500] }, "failed", "/codes /codes /codes /revocations", true],
  ])("meets %s", async (_, answers, status, calls, fault) => {
    script(answers);

    const outcome = await sendCode();

    expect([outcome.status, paths(), outcome.fault]).toEqual([status, calls, fault]);
    expect(outcome.person?.kind).toBe(status === "unknown" ? "unknown" : undefined);
    expect(new Set(outside.calls.map(({ key }) => key)).size).toBe(new Set(calls.split(" ")).size);
  });

  it("knows that a refused connection did nothing, and says which step failed, why, and what to do", async () => {
    const closed = await startOutside();
    closed.stop();

    const outcome = await sendCode((text) => text.replace("http://127.0.0.1:8090/sms", closed.url));

    expect(outcome.text).toBe(
      'The step "send sms" failed: its service is unavailable. What had been done was reversed. Please try again later.',
    );
    expect(outcome.steps.map(({ name, status, attempts }) => `${name} ${status} ${attempts}`)).toEqual([
      "issue_code undone 1",
      "send_sms failed 3",
      "undo issue_code done 1",
    ]);
  });

  it("asks a person when an undo fails", async () => {
    script({ "/sms": [422], "/revocations": [503] });
    expect(await sendCode()).toMatchObject({ status: "failed", person: { kind: "undo_failed", step: "issue_code" } });
  });

  it("falls back to another tool, but never after a call that may have acted", async () => {
    const edit = withFallback("[{ call_tool: send_mail, args: { to: $user.id } }, person]");
    script({ "/sms": [422, 422, 500], "/mail": [200, 422] });

    expect(await sendCode(edit)).toMatchObject({ status: "done" });
    expect(await sendCode(edit)).toMatchObject({ status: "failed", person: { kind: "handoff" } });
    expect(await sendCode(edit)).toMatchObject({ status: "unknown" });
    expect(paths()).toBe("/codes /sms /mail /codes /sms /mail /revocations /codes /sms");
  });

  it.each([
    ["queue", "waiting"],
    ["later", "done"],
  ])("with the fallback %s, answers %s and finishes on another worker under the same key", async (fallback, status) => {
    script({ "/sms": [503, 503, 503, 200] });
    const again = () => sendCode(withFallback(fallback), { key: fallback });

    const first = await again();
    expect([first.status, first.resumeInMs, first.fault ?? false]).toEqual([status, 1000, status === "waiting"]);
    await site.skipWaits();
    const last = await again();

    expect([last.status, last.resumeInMs]).toEqual(["done", undefined]);
    expect(paths()).toBe("/codes /sms /sms /sms /sms");
    expect(new Set(outside.calls.map(({ key }) => key)).size).toBe(2);
  });
});

describe("a skill that mixes database steps and outside calls", () => {
  const entry = (name, note, more = {}) => ({ name, call_tool: "add_entry", args: { note }, ...more });

  it("holds no transaction during a call, and undoes committed steps in reverse", async () => {
    let open = ["not asked"];
    const call = defineTool({
      name: "call_out",
      async run() {
        open = await site.owner
          .sql`select from pg_stat_activity where usename = 'parcels_worker' and xact_start is not null`;
        throw new Refusal("no", "No.");
      },
    });
    const undoable = (name) => entry(name, name, { undo: { call_tool: "add_entry", args: { note: `undo ${name}` } } });
    const worker = await site.open(
      saveNote({ tools: [call], steps: [undoable("a"), undoable("b"), { call_tool: "call_out" }] }),
    );

    expect(await worker.run("save_note")).toMatchObject({ status: "refused" });
    expect(open).toHaveLength(0);
    expect(await site.takeNotes()).toEqual(["a", "b", "undo b", "undo a"]);
  });

  it("never says that nothing changed when a committed step has no undo", async () => {
    const call = defineTool({ name: "call_out", run: () => Promise.reject(new Refusal("no", "No.")) });
    const worker = await site.open(saveNote({ tools: [call], steps: [entry("a", "a"), { call_tool: "call_out" }] }));

    expect(await worker.run("save_note")).toMatchObject({
      status: "failed",
      person: { kind: "undo_failed", step: "a" },
    });
    expect(await site.takeNotes()).toEqual(["a"]);
  });

  it("keeps the change when a queued write that may be done later fails", async () => {
    const worker = await site.open(
      saveNote({ steps: [entry("a", "a"), entry("notify", "forbidden", { fallback: "later" }), entry("b", "b")] }),
    );

    expect(await worker.run("save_note")).toMatchObject({ status: "done", resumeInMs: 1000 });
    expect(await site.takeNotes()).toEqual(["a", "b"]);
  });

  it("skips and jumps as its conditions say", async () => {
    const steps = [
      entry("a", "a", {
        goto: [
          { when: 'note == "jump"', step: "c" },
          { when: 'note == "stop"', step: "end" },
        ],
      }),
      entry("b", "b", { when: 'note != "skip"' }),
      entry("c", "c"),
    ];
    const worker = await site.open(saveNote({ steps }));

    for (const note of ["", "jump", "stop", "skip"]) await worker.run("save_note", { note });
    expect((await site.takeNotes()).join("")).toBe("abc" + "ac" + "a" + "ac");
  });
});

describe("an approval", () => {
  const order = {};
  const open = () =>
    site.open(
      saveNote({
        database: true,
        check: () => (order.shipped ? Promise.reject(new Refusal("shipped", "Too late.")) : { total: order.total }),
        pin: { note: "pinned" },
        confirm: "Refund {checked.total|money} for {note}.",
        approval: { when: "checked.total > 50000", reason: "Refund of {checked.total|money}" },
        run: ({ note }, { write }) => write(insertEntry, { note }),
      }),
    );
  const approval = { step: "approval", approved: true, by: "operator" };
  beforeEach(() => {
    Object.assign(order, { total: 60_000, shipped: false });
  });

  it("is not part of a preview, which pins values and changes nothing", async () => {
    const outcome = await (await open()).run("save_note", {}, { preview: true, confirmed: false, key: "previewed" });

    expect(outcome).toMatchObject({ status: "done", text: "Refund 600.00 for pinned.", params: { note: "pinned" } });
    expect(await site.owner.sql`select from skillbus_runs_parcels.runs where key like '%previewed'`).toHaveLength(0);
    expect(await site.takeNotes()).toEqual([]);
  });

  it.each([
    ["runs once when given", approval, {}, undefined],
    ["stops the run when declined", { ...approval, approved: false }, {}, "approval_declined"],
    ["is followed by the checks again", approval, { shipped: true }, "shipped"],
    ["covers only what the approver saw", approval, { total: 90_000 }, "approval_outdated"],
  ])("%s, days later and on another worker", async (key, answer, change, code) => {
    const send = async (more) => (await open()).run("save_note", { note: "a" }, { key, ...more });
    const waiting = await send();
    expect(waiting).toMatchObject({ status: "waiting", person: { kind: "approval", reason: "Refund of 600.00" } });
    expect(await send({ approval: { ...approval, step: "other" } })).toEqual(waiting);
    Object.assign(order, change);

    const [outcome, twin] = await Promise.all([1, 2].map(() => send({ approval: answer, startBy: 0 })));

    expect([outcome.status, outcome.error?.code]).toEqual([code ? "refused" : "done", code]);
    expect(twin).toEqual(outcome);
    expect(await site.takeNotes()).toEqual(code ? [] : ["a"]);
  });
});
