import { createLog, pause, Trace } from "@skillbus/runtime";
import { defineTool } from "@skillbus/skill";
import { afterAll, describe, expect, it, vi } from "vitest";
import { Loader } from "../skills/loader.ts";
import { insertEntry, parcels, saveNote, startParcels } from "../testing/parcels.ts";
import { Executor } from "./executor.ts";
import { LEASE_MS, RunTable } from "./table.ts";

const site = await startParcels();
// No lease expires until Postgres has been up for one lease's time.
await pause(LEASE_MS);
afterAll(() => site.stop());

const never = () => new Promise(() => {});
const expireLeases = () =>
  site.owner.sql`update skillbus_runs_parcels.runs set lease_until = now() - interval '1 s' where status = 'running'`;

/** A worker that renews no lease, so one whose tool never returns is as good as dead. */
async function worker(...skills) {
  const parts = { env: {}, log: createLog("test", { SKILLBUS_LOG_LEVEL: "silent" }) };
  const loader = new Loader(parts, parcels(...skills));
  await loader.load();
  const find = loader.library.find.bind(loader.library);
  const executor = new Executor({
    ...parts,
    table: new RunTable(site.database, "parcels"),
    signal: new AbortController().signal,
    find,
  });
  return (key, { redelivered = false, mayPassOn = false, skill = "save_note", approval = undefined } = {}) => {
    const intent = {
      key,
      skill,
      version: "1.0.0",
      params: { note: key },
      user: { id: "u1" },
      approval,
      locale: "en",
      timezone: "UTC",
      startBy: Date.now() + 60_000,
    };
    return executor.execute({ intent, trace: Trace.untraced(), redelivered, mayPassOn });
  };
}

describe("when a worker stops in the middle of an outside call", () => {
  const keys = [];
  const skill = (answer, idempotent) =>
    saveNote({
      tools: [
        defineTool({ name: "call_out", idempotent, timeout: "5m", run: (_, { key }) => keys.push(key) && answer() }),
      ],
      steps: [
        { name: "before", call_tool: "add_entry", args: { note: "before" } },
        { call_tool: "call_out" },
        { name: "after", call_tool: "add_entry", args: { note: "after" } },
      ],
    });
  async function stall(key, idempotent, answer = never) {
    keys.length = 0;
    const outcome = (await worker(skill(answer, idempotent)))(key);
    await vi.waitFor(() => expect(keys).toHaveLength(1), 90_000);
    return { outcome };
  }

  it("another leaves the run alone while the lease lasts, then repeats an idempotent call under its key", async () => {
    await stall("idempotent", true);
    const execute = await worker(skill(() => ({}), true));

    expect(await execute("idempotent")).toBe("elsewhere");
    await expireLeases();

    expect(await execute("idempotent")).toMatchObject({ status: "done" });
    expect(keys).toEqual([keys[0], keys[0]]);
    expect(await site.takeNotes()).toEqual(["before", "after"]);
  });

  it("a call that is not idempotent is unknown, and the first worker can change nothing when it wakes", async () => {
    let wake = () => {};
    const first = await stall("frozen", false, () => new Promise((resolve) => (wake = resolve)));
    await expireLeases();

    const outcome = await (await worker(skill(() => ({}), false)))("frozen");
    wake();

    expect(outcome).toMatchObject({ status: "unknown", person: { kind: "unknown", step: "call_out" }, fault: false });
    expect(await first.outcome).toEqual(outcome);
    expect(keys).toHaveLength(1);
    expect(await site.takeNotes()).toEqual(["before"]);
  });

  it("a worker whose skill has other steps passes the run on, and in the end hands it to a person", async () => {
    await stall("reshaped", true);
    await expireLeases();
    const execute = await worker(saveNote({ run: () => keys.push("wrong") }));

    expect(await execute("reshaped", { mayPassOn: true })).toBe("not_here");
    expect(await execute("reshaped")).toMatchObject({ status: "unknown", person: { kind: "unknown" } });
    expect(keys).toHaveLength(1);
    await site.takeNotes();
  });
});

describe("an intent that kills every worker", () => {
  it.each(["write", "read"])("becomes a dead letter, and the work that died beside it is done (%s)", async (effect) => {
    const [poison, innocent] = [`poison ${effect}`, `innocent ${effect}`];
    async function round() {
      let dead = false;
      function die() {
        dead = true;
        return never();
      }
      const execute = await worker(
        saveNote({ name: "kill_worker", effect, database: true, timeout: "5m", run: die }),
        saveNote({
          database: true,
          timeout: "5m",
          run: ({ note }, { write }) => pause(100).then(() => (dead ? never() : write(insertEntry, { note }))),
        }),
      );
      const outcomes = [];
      for (const [index, [key, skill]] of [[innocent], [poison, "kill_worker"]].entries()) {
        void execute(key, { skill, redelivered: true }).then((outcome) => (outcomes[index] = outcome));
      }
      await vi.waitFor(() => expect(dead || outcomes.filter(Boolean).length === 2).toBe(true), 90_000);
      await pause(150);
      await expireLeases();
      return outcomes;
    }

    for (let death = 0; death < 3; death++) expect((await round())[1]).toBeUndefined();

    expect(await round()).toMatchObject([
      { status: "done" },
      { status: "failed", error: { code: "dead_letter" }, person: { kind: "dead_letter" } },
    ]);
    expect(await site.takeNotes()).toEqual([innocent]);
  });
});

it("does not take a copy from before the approval for a no, when a worker died with the approval in hand", async () => {
  const approval = { step: "approval", approved: true, by: "operator" };
  const skill = (run) => saveNote({ database: true, timeout: "5m", approval: { reason: "Large" }, run });
  const stalled = vi.fn(never);
  const dying = await worker(skill(stalled));
  await dying("approved");
  void dying("approved", { approval });
  await vi.waitFor(() => expect(stalled).toHaveBeenCalled(), 90_000);
  await expireLeases();
  const execute = await worker(skill(() => ({})));

  expect(await execute("approved")).toBe("elsewhere");
  expect(await execute("approved", { approval })).toMatchObject({ status: "done" });
});

it("finishes every run once when Postgres restarts while a worker adopts them", async () => {
  const keys = ["a", "b", "c", "d"];
  const skill = (run) =>
    saveNote({
      tools: [defineTool({ name: "call_out", idempotent: true, timeout: "5m", run })],
      steps: [{ call_tool: "call_out" }, { call_tool: "add_entry", args: { note: "$note" } }],
    });
  const stalled = vi.fn(never);
  const dying = await worker(skill(stalled));
  for (const key of keys) void dying(key);
  await vi.waitFor(() => expect(stalled).toHaveBeenCalledTimes(keys.length), 90_000);
  await expireLeases();
  let restarted;
  const adopt = await worker(
    skill(async () => {
      restarted ??= site.postgres.kill().then(() => site.postgres.start());
      await pause(50);
    }),
  );

  await Promise.all(
    keys.map((key) => vi.waitFor(async () => expect(await adopt(key)).toMatchObject({ status: "done" }), 90_000)),
  );

  await restarted;
  expect((await site.takeNotes()).sort()).toEqual(keys);
});
