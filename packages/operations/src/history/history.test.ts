import { connectDatabase } from "@skillbus/runtime";
import { migrateStore, openCases } from "@skillbus/store";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { startTestPostgres } from "../../../../test/support/servers.ts";
import { noCounts } from "../metrics/counts.ts";
import { addTallies, allTurns, countsByVersion } from "../metrics/tallies.ts";
import { rollBackFailing } from "../rollout/rollback.ts";
import { readOperationsSettings } from "../settings.ts";
import { eraseUser, prune } from "./forget.ts";
import { rollUp } from "./roll-up.ts";
import { searchTurns, TurnSearch } from "./search.ts";

let postgres;
let database;
let sql;
beforeAll(async () => {
  postgres = await startTestPostgres();
  database = connectDatabase({ DATABASE_URL: postgres.url });
  sql = database.sql;
  await migrateStore(database);
});
beforeEach(
  () => sql`truncate skillbus.turns, skillbus.fresh_turns, skillbus.turn_index, skillbus.tallies, skillbus.cases`,
);
afterAll(async () => {
  await database?.close();
  await postgres?.stop();
});

function store(into, conversation, count, { daysAgo = 0, user = "ann", status = "done", message = "hello" } = {}) {
  const why = JSON.stringify({ decidedBy: "words", message, chosen: [], rejections: [] });
  return into`
    insert into skillbus.turns
      (id, app, conversation, sequence, event_id, user_id, digest, status, reply, why, trace_id, received_at, finished_at)
    select gen_random_uuid(), 'shop', ${conversation}, n, n, ${user}, 'digest', ${status}, '{}', ${why}::json, n, at, at
    from generate_series(1, ${count}::int) as n, lateral (select now() - ${daysAgo}::int * interval '1 day' as at) as time`;
}

async function catchUp() {
  while (await rollUp({ sql }));
}
const counted = async () =>
  (await countsByVersion(sql, { grain: "ever", from: new Date(0) })).find(({ skill }) => skill === allTurns.skill)
    ?.turns;
const search = (query) => searchTurns(sql, TurnSearch.parse(query));

describe("the roll-up", () => {
  it("counts each turn once while several gateways race with several routers", async () => {
    const routers = [1, 2, 3].map(async (router) => {
      for (let batch = 1; batch <= 20; batch++) await store(sql, `${router}-${batch}`, batch * 3);
    });
    const gateways = [1, 2, 3].map(async () => {
      for (let round = 0; round < 10; round++) await rollUp({ sql });
    });
    await Promise.all([...routers, ...gateways]);
    await catchUp();
    expect(await counted()).toBe(3 * 630);
  });

  it("counts a turn that commits after later ones were counted", async () => {
    await sql.begin(async (slow) => {
      await store(slow, "slow", 1);
      await store(sql, "quick", 2);
      await catchUp();
      expect(await counted()).toBe(2);
    });
    await catchUp();
    expect(await counted()).toBe(3);
  });

  it("counts nothing of a batch that fails half way, and all of it the next time", async () => {
    await store(sql, "one", 5);
    await sql`alter table skillbus.turn_index add constraint broken check (false)`;
    await expect(rollUp({ sql })).rejects.toThrow("broken");
    await sql`alter table skillbus.turn_index drop constraint broken`;
    await catchUp();
    expect(await counted()).toBe(5);
  });
});

describe("search", () => {
  it("pages through turns of one instant without a gap or a repeat", async () => {
    await store(sql, "one", 25);
    await catchUp();
    for (const filter of [{}, { user: "ann" }]) {
      const seen = [];
      for (let before; before !== null; ) {
        const { turns, next } = await search({ ...filter, limit: 10, before });
        seen.push(...turns.map(({ id }) => id));
        before = next;
      }
      expect([seen.length, new Set(seen).size]).toEqual([25, 25]);
    }
  });

  it("finds a rare failure behind many newer turns", async () => {
    await store(sql, "old", 1, { daysAgo: 9, status: "failed" });
    await store(sql, "new", 10_001);
    await catchUp();
    expect((await search({ status: "FAILED" })).turns).toMatchObject([{ conversation: "old" }]);
  });

  it("takes words literally, whatever their case or width", async () => {
    await store(sql, "sale", 1, { message: "50% off ＯＲＤＥＲ Ａ１" });
    await store(sql, "other", 1, { user: 'a"b,{c}\\' });
    await catchUp();
    for (const text of ["%", "order a1"])
      expect((await search({ text })).turns).toMatchObject([{ conversation: "sale" }]);
    expect((await search({ user: 'a"b,{c}\\' })).turns).toMatchObject([{ conversation: "other" }]);
  });
});

describe("forgetting", () => {
  const kept = async () =>
    (await sql`select distinct conversation from skillbus.turns where why is not null order by 1`).map(
      (row) => row.conversation,
    );

  it("prunes old turns, but not their keys, their counts, or the conversation of an open case", async () => {
    await store(sql, "old", 2500, { daysAgo: 91 });
    await store(sql, "recent", 1, { daysAgo: 89 });
    await store(sql, "waiting", 1, { daysAgo: 200 });
    await openCases(sql, [
      { key: "k", kind: "approval", reason: "", app: "shop", conversation: "waiting", userId: "ann" },
    ]);
    await catchUp();
    while (await prune({ sql, settings: { retentionDays: 90 } }));

    expect(await kept()).toEqual(["recent", "waiting"]);
    expect((await sql`select from skillbus.turns where event_id is not null and digest is not null`).count).toBe(2502);
    expect(await counted()).toBe(2502);
  });

  it("erases turns that the roll-up has not reached yet, and nobody else's", async () => {
    await store(sql, "hers", 2500);
    await store(sql, "his", 1, { user: "anna" });
    expect(await eraseUser({ sql }, "ann", "tester")).toEqual({ user: "ann", turns: 2500 });
    expect(await kept()).toEqual(["his"]);
    expect(await counted()).toBe(2501);
  });
});

describe("rollback of a version newly live", () => {
  async function failAtLive(skill, others) {
    await sql`insert into skillbus.cards values (${skill}, '{}')`;
    await sql`
      insert into skillbus.skills (name, version, domain, digest, interface, stage, staged_at, first_seen)
      values (${skill}, '2.0.0', 'shop', ${skill}, '', 'live', now() - interval '1 hour', now() - interval '2 days')`;
    const tally = { ...noCounts(), skill, version: "2.0.0", since: new Date().toISOString() };
    // The long record is still good: only the last minutes show the fall.
    await addTallies(sql, [
      { ...tally, grain: "hour", done: 5000, failed: 20 },
      { ...tally, grain: "minute", failed: 20 },
    ]);
    const catalog = { current: { skills: new Map([[skill, { versions: others }]]) }, refresh: async () => {} };
    const gateway = { sql, catalog, log: { warn() {} }, settings: readOperationsSettings({}) };
    await Promise.all([gateway, gateway, gateway].map(rollBackFailing));
    const [{ stage }] = await sql`select stage from skillbus.skills where name = ${skill}`;
    return { stage, records: (await sql`select from skillbus.audit where subject = ${skill}`).count };
  }

  it("happens once, however many gateways see the fall, where an earlier version can serve", async () => {
    const earlier = { card: { version: "1.0.0" }, stage: "live", presence: "served" };
    expect(await failAtLive("send_code", [earlier])).toEqual({ stage: "shadow", records: 1 });
  });

  it("is left to the breaker where none can", async () => {
    expect(await failAtLive("send_note", [])).toEqual({ stage: "live", records: 0 });
  });
});
