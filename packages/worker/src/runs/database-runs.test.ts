import { pause } from "@skillbus/runtime";
import { Refusal, sql, TransientError, z } from "@skillbus/skill";
import { afterAll, describe, expect, it } from "vitest";
import { startCuttingProxy } from "../testing/cutting-proxy.ts";
import { allEntries, entries, insertEntry, saveNote, startParcels } from "../testing/parcels.ts";
import { pruneRuns } from "./retention.ts";

const site = await startParcels();
afterAll(() => site.stop());

const saving = (then = () => {}, more = {}) =>
  saveNote({
    database: true,
    async run({ note }, context) {
      const before = await context.query(allEntries);
      context.write(insertEntry, { note });
      return (await then(context)) ?? { before: before.length };
    },
    ...more,
  });
const records = (key) => site.owner.sql`select * from skillbus_runs_parcels.runs where key = ${key}`;

describe("a database skill", () => {
  it("acts once when twenty copies reach two workers at once, and gives each the same outcome", async () => {
    const workers = [await site.open(saving()), await site.open(saving())];

    const outcomes = await Promise.all(
      Array.from({ length: 20 }, (_, n) => workers[n % 2].run("save_note", { note: "a" }, { key: "race" })),
    );

    expect(outcomes[0]).toMatchObject({ status: "done", result: { before: 0 } });
    expect(outcomes).toEqual(outcomes.map(() => outcomes[0]));
    expect(await site.takeNotes()).toEqual(["a"]);
  });

  it("rolls back a refusal, and repeats it even when the rule would now allow the call", async () => {
    let allowed = false;
    const worker = await site.open(
      saving(() => (allowed ? {} : Promise.reject(new Refusal("closed", { en: "Closed.", zh: "已关闭。" })))),
    );

    const first = await worker.run("save_note", {}, { key: "refused", locale: "zh" });
    allowed = true;

    expect(first).toMatchObject({ status: "refused", text: "已关闭。", error: { code: "closed" } });
    expect(first.fault).toBeUndefined();
    expect(await worker.run("save_note", {}, { key: "refused" })).toEqual(first);
    expect(await site.takeNotes()).toEqual([]);
  });

  it.each([
    ["a bug", () => Promise.reject(new Error("secret detail")), "tool_error"],
    ["a queued write that fails", ({ write }) => write(insertEntry, { note: "forbidden" }), "tool_error"],
    ["a failed query that the tool swallows", ({ db }) => db.execute(sql`select 1/0`).catch(() => ({})), "tool_error"],
    [
      "a value that cannot be sent",
      ({ db }) => db.execute(sql`select ${{ not: "a time" }}::timestamptz`),
      "tool_error",
    ],
    ["an oversized result", () => ({ text: "x".repeat(600_000) }), "result_too_large"],
    ["a result of the wrong shape", () => ({ before: "many" }), "invalid_result"],
  ])("commits nothing after %s", async (_, then, code) => {
    const worker = await site.open(saving(then, { result: z.object({ before: z.int().optional() }) }));

    const outcome = await worker.run("save_note");

    expect(outcome).toMatchObject({ status: "failed", error: { code, step: "save_note" } });
    expect(outcome.text).toContain("Nothing was changed");
    expect(JSON.stringify(outcome)).not.toContain("secret");
    expect(await site.takeNotes()).toEqual([]);
  });

  it("tries a transient failure twice more, each time in a fresh transaction", async () => {
    let failures = 2;
    const worker = await site.open(saving(() => (failures-- > 0 ? Promise.reject(new TransientError()) : undefined)));

    expect(await worker.run("save_note", { note: "a" })).toMatchObject({ status: "done", steps: [{ attempts: 3 }] });
    failures = 3;
    expect(await worker.run("save_note", { note: "b" })).toMatchObject({ status: "failed", fault: true });
    expect(await site.takeNotes()).toEqual(["a"]);
  });

  it("may pass a Date to raw SQL", async () => {
    const worker = await site.open(
      saving(({ db, now }) => db.execute(sql`select ${now}::timestamptz > '2020-01-01' as late`)),
    );

    expect(await worker.run("save_note")).toMatchObject({ result: [{ late: true }] });
    await site.takeNotes();
  });

  it("stores a result with a NUL or half an emoji in it", async () => {
    const worker = await site.open(saving(() => ({ text: "a\0b\ud83d" }), { reply: "{result.text}" }));

    expect(await worker.run("save_note", { note: "a" })).toMatchObject({ status: "done", text: "a\uFFFDb\uFFFD" });
    expect(await site.takeNotes()).toEqual(["a"]);
  });

  it("shows a query with no `where` only the caller's rows, however runs interleave", async () => {
    const worker = await site.open(saving(async ({ db }) => (await db.select().from(entries)).map(({ note }) => note)));
    const users = Array.from({ length: 40 }, (_, n) => `user${n}`);

    const outcomes = await Promise.all(users.map((id) => worker.run("save_note", { note: id }, { user: { id } })));

    expect(outcomes.map(({ result }) => result)).toEqual(users.map((id) => [id]));
    expect(await site.takeNotes()).toHaveLength(40);
  });

  it("cannot write, and leaves no record, when it says that it reads", async () => {
    const [writer, reader] = await Promise.all([
      site.open(saving(undefined, { effect: "read" })),
      site.open(saveNote({ effect: "read", database: true, run: (_, { query }) => query(allEntries) })),
    ]);

    expect(await writer.run("save_note")).toMatchObject({ status: "failed" });
    expect(await reader.run("save_note", {}, { key: "read" })).toMatchObject({ status: "done", result: [] });
    expect(await records("read")).toHaveLength(0);
  });

  it("fails, and is not taken for an outage, when it keeps its transaction waiting", async () => {
    const over = site.connect(undefined, { connection: { idle_in_transaction_session_timeout: 50 } });
    const worker = await site.open(
      saving(() => pause(150)),
      { over },
    );

    expect(await worker.run("save_note")).toMatchObject({ status: "failed", steps: [{ attempts: 3 }] });
    expect(await site.takeNotes()).toEqual([]);
  });

  it("becomes a dead letter, and is not held for ever, when it trips the engine itself", async () => {
    const worker = await site.open(saving(() => Promise.reject(new Refusal("odd", { en: 404 }))));

    expect(await worker.run("save_note")).toMatchObject({ status: "failed", person: { kind: "dead_letter" } });
  });

  it("reaches no transaction once its time is up", async () => {
    const late = [];
    const worker = await site.open(
      saving(({ query }) => late[late.push(pause(80).then(() => query(insertEntry, { note: "late" }))) - 1], {
        timeout: "40ms",
      }),
    );

    expect(await worker.run("save_note")).toMatchObject({ status: "failed", error: { code: "tool_timeout" } });
    await Promise.allSettled(late);
    expect(await site.takeNotes()).toEqual([]);
  });
});

describe("whatever the router said, the worker", () => {
  const user = { id: "u1", verified: true, scopes: ["notes"] };

  it.each([
    ["login_required", { user: undefined }],
    ["scope_required", { user: { ...user, scopes: ["other"] } }],
    ["verification_required", { user: { ...user, verified: false } }],
    ["confirmation_required", { confirmed: false }],
    ["invalid_params", { params: { note: 3 } }],
    ["invalid_params", { params: { user_id: "u2" } }],
    ["expired", { startBy: Date.now() - 1 }],
    ["unavailable", { version: "9.0.0" }],
  ])("answers %s, and records it", async (code, change) => {
    const worker = await site.open(saving(undefined, { effect: "irreversible", verified: true, scopes: ["notes"] }));

    const outcome = await worker.run("save_note", {}, { user, ...change });

    expect(outcome.error.code).toBe(code);
    expect(outcome.fault).toBeFalsy();
    expect(await worker.run("save_note", {}, { user, key: outcome.key })).toEqual(outcome);
    expect(await site.takeNotes()).toEqual([]);
  });
});

describe("when the connection is lost", () => {
  it.each([
    ["before the commit arrives", { deliver: false }],
    ["after the commit arrives", { deliver: true }],
    ["and the commit arrives while the run is being tried again", { deliver: true, afterMs: 300 }],
  ])("%s, the run happens once and is reported done", async (_, cut) => {
    const proxy = await startCuttingProxy(Number(new URL(site.postgres.url).port));
    const worker = await site.open(saving(), { over: site.connect(proxy.port) });
    await worker.run("save_note", { note: "prepares the statements" });
    await site.takeNotes();
    proxy.cut = { text: "finished", ...cut };

    const outcome = await worker.run("save_note", { note: "a" });
    await pause(cut.afterMs ?? 0);

    expect(proxy.cuts).toBe(1);
    expect(outcome).toMatchObject({ status: "done", result: { before: 0 } });
    expect(await site.takeNotes()).toEqual(["a"]);
    proxy.stop();
  });

  it("while a tool awaits something else, nothing of that attempt commits or enters another's transaction", async () => {
    let attempts = 0;
    const skill = saving(async ({ query, user }) => {
      if (user.id !== "victim" || ++attempts > 1) return;
      const [{ pid }] = await query({ source: sql`select pg_backend_pid() as pid` });
      await site.owner.sql`select pg_terminate_backend(${pid})`;
      await pause(100);
      await query(insertEntry, { note: "stray" }).catch(() => {});
      throw new Refusal("no_such_thing", "A lost connection is no reason to refuse.");
    });
    const worker = await site.open(skill, { over: site.connect(undefined, { max: 1 }) });

    const outcomes = await Promise.all(
      ["victim", "other"].map((id) => worker.run("save_note", { note: id }, { user: { id } })),
    );

    expect(outcomes.map(({ status }) => status)).toEqual(["done", "done"]);
    expect((await site.takeNotes()).sort()).toEqual(["other", "victim"]);
  });
});

describe("run records", () => {
  it("are pruned only when finished and past any chance of a first start", async () => {
    const worker = await site.open([
      saving(),
      saving(undefined, { name: "ask_first", approval: { reason: "Why not" } }),
    ]);
    await worker.run("save_note", {}, { key: "old" });
    await worker.run("ask_first", {}, { key: "waiting" });
    await site.owner
      .sql`update skillbus_runs_parcels.runs set needed_until = now() - interval '40 days' where key in ('old', 'waiting')`;
    await worker.run("save_note", {}, { key: "recent" });

    expect(await pruneRuns(site.database, "parcels", new Date(Date.now() + 86_400_000))).toBe(1);
    expect(await records("old")).toHaveLength(0);
    await site.takeNotes();
  });
});
