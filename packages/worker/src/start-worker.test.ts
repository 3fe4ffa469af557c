import { tracing } from "@opentelemetry/sdk-node";
import { pause } from "@skillbus/runtime";
import { defineTool, TransientError, z } from "@skillbus/skill";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { startPlatform } from "../../../test/support/platform.ts";
import { startWorker } from "./start-worker.ts";
import { startDispatch } from "./testing/dispatch.ts";
import { allEntries, insertEntry, parcels, saveNote } from "./testing/parcels.ts";

const platform = await startPlatform({ domains: [parcels()], env: { SKILLBUS_LOG_LEVEL: "silent" } });
const { send } = await startDispatch(platform);
const workers = [];
afterEach(() => Promise.all(workers.splice(0).map((worker) => worker.stop())));
afterAll(() => platform.stop());

async function serve(skills, changes = {}) {
  const worker = await startWorker(
    { ...(await platform.openRuntime({ domain: "parcels" })), ...changes },
    parcels(...skills),
  );
  workers.push(worker);
  await worker.ready;
  return worker;
}

/** A tool's body that notes each call and waits to be let go. */
function held(result = {}) {
  const calls = [];
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(result)));
  return { calls, release, run: ({ note }) => calls.push(note) && released };
}
const called = (tool, times) => vi.waitFor(() => expect(tool.calls).toHaveLength(times), 90_000);

describe("a worker", () => {
  it("runs nothing that is not signed for its domain", async () => {
    const notes = [];
    await serve([saveNote({ run: ({ note }) => notes.push(note) })]);

    void send("save_note", { note: "forged" }, { signWith: "another key" });
    await send("save_note", { note: "signed" });

    expect(notes).toEqual(["signed"]);
  });

  it("calls once for work that outlasts its lease and its ack wait, while copies keep reaching two workers", async () => {
    const tool = held();
    await Promise.all([1, 2].map(() => serve([saveNote({ run: tool.run })])));

    const outcomes = Promise.all(
      Array.from({ length: 10 }, (_, n) => send("save_note", { note: `${n}` }, { everyMs: 300 })),
    );
    await pause(5500);
    tool.release();

    expect((await outcomes).map(({ status, fault }) => [status, fault])).toEqual(Array(10).fill(["done", undefined]));
    expect(tool.calls).toHaveLength(10);
  });

  it("keeps a hanging skill to its limit, serves the others, and leaves its backlog to other copies", async () => {
    const [stuck, free] = [held(), held()];
    const skills = ({ run }) => [saveNote({ concurrency: 2, run }), saveNote({ name: "save_other", run: () => ({}) })];
    await serve(skills(stuck));

    const backlog = Promise.all(Array.from({ length: 20 }, (_, n) => send("save_note", { note: `${n}` })));
    expect(await send("save_other")).toMatchObject({ status: "done" });
    free.release();
    await serve(skills(free));
    await called(free, 18);

    expect(stuck.calls).toHaveLength(2);
    stuck.release();
    await backlog;
  });

  it("finishes the work that it holds before it stops", async () => {
    const tool = held();
    const worker = await serve([saveNote({ run: tool.run })]);
    const outcome = send("save_note");
    await called(tool, 1);

    const stopping = worker.stop();
    expect(await Promise.race([stopping, pause(100).then(() => "draining")])).toBe("draining");
    tool.release();

    expect(await outcome).toMatchObject({ status: "done" });
  });

  it("holds intents through a restart of Postgres, and remembers how a call made meanwhile ended", async () => {
    const tool = held();
    const run = async ({ note }, { query }) => query(insertEntry, { note }).then(() => query(allEntries));
    await serve([saveNote({ run: tool.run }), saveNote({ name: "save_entry", database: true, run })]);
    const calling = send("save_note");
    await called(tool, 1);

    await platform.postgres.kill();
    tool.release();
    const writing = send("save_entry", { note: "a" });
    await pause(300);
    await platform.postgres.start();

    expect(await calling).toMatchObject({ status: "done" });
    expect(await writing).toMatchObject({ status: "done", result: [{ note: "a" }] });
  });

  it("names its span after the skill, with a child for each attempt and undo, and marks those that failed", async () => {
    const exporter = new tracing.InMemorySpanExporter();
    const tracer = new tracing.BasicTracerProvider({
      spanProcessors: [new tracing.SimpleSpanProcessor(exporter)],
    }).getTracer("test");
    const tools = [
      defineTool({ name: "hold", run() {} }),
      defineTool({ name: "ship", run: ({ to }) => Promise.reject(new TransientError(to)) }),
    ];
    const steps = [
      { call_tool: "hold", undo: { call_tool: "hold" } },
      { call_tool: "ship", args: { to: "$note" } },
    ];
    await serve([saveNote({ tools, steps })], { tracer });

    await send("save_note", { note: "12 Mill Lane" }, { traceparent: `00-${"a".repeat(32)}-${"b".repeat(16)}-01` });

    const spans = exporter.getFinishedSpans();
    expect(spans.map(({ name, status }) => name + (status.code ? "!" : ""))).toEqual([
      "hold",
      "ship!",
      "ship!",
      "ship!",
      "undo hold",
      "save_note!",
    ]);
    expect(spans.at(-1).parentSpanContext.spanId).toBe("b".repeat(16));
    expect(JSON.stringify(spans.map(({ attributes, status, events }) => [attributes, status, events]))).not.toContain(
      "Mill",
    );
  });
});

describe("a reload", () => {
  const edition = (said, more = {}) => saveNote({ name: "say_word", run: () => said, ...more });
  const hear = async (version = "1.0.0") => (await send("say_word", {}, { version })).result;

  it("ends work on the edition it began with, and serves old and new versions side by side", async () => {
    const tool = held("first");
    const worker = await serve([edition("", { run: tool.run })]);
    const begun = hear();
    await called(tool, 1);

    await worker.update(parcels(edition("second")));
    tool.release();
    expect([await begun, await hear()]).toEqual(["first", "second"]);

    await worker.update(parcels(edition("third", { version: "2.0.0" }), edition("fourth", { version: "3.0.0" })));
    expect([await hear(), await hear("2.0.0"), await hear("3.0.0")]).toEqual(["second", "third", "fourth"]);
  });

  it.each([
    ["is broken", { reply: "{nothing}" }],
    ["changes the interface under the same version", { parameters: z.object({ other: z.string().optional() }) }],
    ["reuses a version that the catalog knows with another interface", { version: "2.0.0", effect: "read" }],
  ])("keeps the last good edition when an edit %s", async (_, change) => {
    const worker = await serve([edition("good")]);
    await worker.update(parcels(edition("released", { version: "2.0.0" })));
    await worker.stop();
    const restarted = await serve([edition("good")]);

    await restarted.update(parcels(edition("bad", change)));

    expect(await hear()).toBe("good");
  });

  it("serves a stored definition, unless it brings tools of its own", async () => {
    const yaml = (name, tools = "") =>
      `skill: { name: ${name}, effect: write, description: Stored., steps: [{ call_tool: add_entry, args: { note: stored } }] }\n${tools}`;
    const rows = [
      { name: "save_stored", domain: "parcels", yaml: yaml("save_stored") },
      {
        name: "save_sly",
        domain: "parcels",
        yaml: yaml("save_sly", "tools: { add_entry: { mcp: { command: none } } }"),
      },
    ];
    const { sql } = platform.owner;
    await sql`insert into skillbus.definitions ${sql(rows)}`;

    await serve([]);

    expect(await send("save_stored")).toMatchObject({ status: "done" });
    expect(await sql`select name, problem from skillbus.definitions where problem is not null`).toEqual([
      { name: "save_sly", problem: expect.stringContaining("only tools that its worker already has") },
    ]);
  });
});
