import { Refusal, sql } from "@skillbus/skill";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { allEntries, insertEntry, saveNote, startParcels } from "../testing/parcels.ts";

const site = await startParcels();
afterAll(() => site.stop());

const users = Array.from({ length: 12 }, (_, n) => `user${n}`);
const batched = (run) => saveNote({ database: true, batch: true, run });
const runAll = (worker, ids = users) =>
  Promise.all(ids.map((id) => worker.run("save_note", { note: id }, { user: { id } })));
const transactionOf = async (db) => (await db.execute(sql`select txid_current() as id`))[0].id;

describe("runs that share a batch", () => {
  it("commit together, and a careless tool still reads and changes only its own user's rows", async () => {
    await site.owner.sql`insert into parcels.entries (user_id, note) select id, id from unnest(${users}::text[]) as id`;
    const worker = await site.open(
      batched(async ({ note }, { db, query, write }) => {
        await db.execute(sql`update parcels.entries set note = note || ' by ' || ${note}`);
        write(insertEntry, { note });
        const notes = (await query(allEntries)).map((entry) => entry.note);
        write({ source: sql`delete from parcels.entries where note not like '% by %'` });
        return { notes, transaction: await transactionOf(db) };
      }),
    );

    const results = (await runAll(worker)).map(({ result }) => result);

    expect(new Set(results.map(({ transaction }) => transaction)).size).toBe(1);
    expect(results.map(({ notes }) => notes)).toEqual(users.map((id) => [`${id} by ${id}`, id]));
    expect((await site.takeNotes()).sort()).toEqual(users.map((id) => `${id} by ${id}`).sort());
  });

  it("never include two of one user", async () => {
    const worker = await site.open(batched((_, { db }) => transactionOf(db)));

    const [first, second, other] = await runAll(worker, ["twin", "twin", "other"]);

    expect(first.result).toBe(other.result);
    expect(second.result).not.toBe(first.result);
  });

  it("go singly, and lose no update, when the skill turns out to change a row that users share", async () => {
    await site.owner.sql.unsafe(
      "create table parcels.stock as select 100 as units; grant all on parcels.stock to parcels_worker",
    );
    const worker = await site.open(
      batched(async (_, { db }) => {
        const [{ units }] = await db.execute(sql`select units from parcels.stock for update`);
        await db.execute(sql`update parcels.stock set units = ${units - 1}`);
      }),
    );

    await runAll(worker);

    expect(await site.owner.sql`select units from parcels.stock`).toEqual([{ units: 100 - users.length }]);
  });

  it("end as they would alone, whichever of them refuse, fail or are repeats", async () => {
    const statuses = { done: "done", early: "refused", late: "refused", bug: "failed", forbidden: "failed" };
    const skill = batched(async ({ note }, { query, write, user }) => {
      if (note === "early") throw new Refusal("no", "No.");
      await query(insertEntry, { note: user.id });
      if (note === "late") throw new Refusal("no", "No.");
      if (note === "bug") throw new Error("bug");
      if (note === "forbidden") write(insertEntry, { note });
    });
    const workers = [await site.open(skill), await site.open(skill)];
    const run = fc.record({
      note: fc.constantFrom("done", "done", "done", ...Object.keys(statuses)),
      twice: fc.boolean(),
    });
    let round = 0;

    await fc.assert(
      fc.asyncProperty(fc.array(run, { minLength: 2, maxLength: users.length }), async (runs) => {
        round++;
        const copies = runs.flatMap(({ note, twice }, n) =>
          workers.slice(0, twice ? 2 : 1).map((worker) => ({ worker, note, n })),
        );
        const outcomes = await Promise.all(
          copies.map(({ worker, note, n }) =>
            worker.run("save_note", { note }, { key: `${round}.${n}`, user: { id: users[n] } }),
          ),
        );

        expect(outcomes.map(({ status }) => status)).toEqual(copies.map(({ note }) => statuses[note]));
        expect((await site.takeNotes()).sort()).toEqual(users.filter((_, n) => runs[n]?.note === "done").sort());
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});
