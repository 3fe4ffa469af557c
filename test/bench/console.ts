/**
 * How long each page of the console waits for its data with a million stored turns, and whether turns slow down.
 * Takes another count as its first argument, and a data folder to keep the history in as its second.
 */
import { setTimeout } from "node:timers/promises";
import { adminClient } from "@skillbus/operations/client";
import { startDeployment } from "../support/deployment.ts";
import { measure, quantile } from "./measure.ts";

const TURNS = Number(process.argv[2] ?? 1_000_000);
const BATCH = 1000;
const TARGET_MS = 300;

const site = await startDeployment({ data: process.argv[3] });
const { sql } = site.platform.owner;
const admin = adminClient({ url: site.url, key: site.adminKey });

/** Thirty days of 20,000 users and every skill. One turn in 50 fails, one in 20 matches nothing, one in 100 corrects. */
async function store(from) {
  await sql`
    insert into skillbus.turns
      (id, app, conversation, sequence, event_id, user_id, event, status, reply, why, runs, trace_id, received_at, finished_at)
    select id, 'dev', 'stored-' || n / 10, n % 10 + 1, n, 'user-' || n / 10 % 20000,
      json_build_object('id', n::text, 'text', message), status,
      json_build_object('id', id, 'status', status, 'text', repeat('A reply of the usual length. ', 5), 'actions', '[]'::json),
      json_build_object(
        'message', message, 'decidedBy', 'words', 'reason', 'the best fit', 'rejections', '[]'::json,
        'candidates', candidates, 'unmatched', n % 20 = 1,
        'chosen', json_build_array(json_build_object('skill', skill, 'version', '1.0.0', 'sources', '{}'::json)),
        'correction', case when n % 100 = 2 then json_build_object(
          'kind', 'other_skill', 'message', message, 'wanted', 'cancel_order',
          'chosen', json_build_object('skill', skill, 'version', '1.0.0')) end),
      json_build_array(json_build_object(
        'key', id, 'skill', skill, 'version', '1.0.0', 'status', status, 'ms', 4,
        'code', case when n = 500 then 'rare_error' when status = 'failed' then 'tool_unavailable' end,
        'steps', '[{"name": "run", "status": "done", "attempts": 1, "ms": 2}]'::json)),
      md5(n::text), at - n % 97 * interval '1 ms', at
    from (
      select array_agg(name) as skills,
        to_json((array_agg(json_build_object('skill', name, 'score', 0.2)))[1:5]) as candidates from skillbus.skills
    ) as catalog, lateral (
      select n, (lpad(to_hex(n), 8, '0') || substr(md5(n::text), 9))::uuid as id,
        skills[1 + abs(hashint4(n) % cardinality(skills))] as skill,
        case when n % 50 = 0 then 'failed' else 'done' end as status,
        'could you please look into my order number ' || n % 50000 as message,
        now() - interval '30 days' * (1 - n::float8 / ${TURNS}) as at
      from generate_series(${from}::int, ${from + BATCH - 1}::int) as n offset 0
    ) as turn`;
}

async function turnsPerSecond() {
  const event = { invoke: { skill: "get_balance" }, user: { id: "demo" } };
  const run = () => measure({ inFlight: 64, seconds: 5 }, (lane) => site.send(`lane-${lane}`, event));
  await run();
  return Math.round((await run()).perSecond);
}

async function timePages() {
  const [oldest] = (await admin.turns({ conversation: "stored-0" })).turns;
  const skill = "refund_order";
  const skillPage = (window) => [
    admin.skills(window),
    admin.rollout(skill),
    admin.turns({ skill, status: "failed", limit: 5 }),
    admin.series({ window, skill }),
  ];
  const pages = {
    "skills, 24 hours": () => [admin.skills("24h"), admin.series({ window: "24h" })],
    "skills, 7 days": () => [admin.skills("7d"), admin.series({ window: "7d" })],
    "skills, 30 days": () => [admin.skills("30d"), admin.series({ window: "30d" })],
    "one skill, 7 days": () => skillPage("7d"),
    "turns, newest": () => [admin.turns()],
    "turns, by skill and status": () => [admin.turns({ skill, status: "failed" })],
    "turns, by a rare error": () => [admin.turns({ error: "rare_error" })],
    "turns, by user": () => [admin.turns({ user: "user-77" })],
    "turns, by trace": () => [admin.turns({ trace: oldest.traceId })],
    "turns, by words that none holds": () => [admin.turns({ text: "zebra" })],
    "one turn": () => [admin.turn(oldest.id)],
    inbox: () => [admin.cases()],
    corrections: () => [admin.corrections()],
    "audit log": () => [admin.audit()],
  };
  const rows = {};
  for (const [name, requests] of Object.entries(pages)) {
    const times = [];
    for (let visit = 0; visit < 15; visit++) {
      const began = performance.now();
      await Promise.all([admin.overview(), ...requests()]);
      times.push(Math.round(performance.now() - began));
    }
    rows[name] = { "median ms": quantile(times, 0.5), "slowest ms": Math.max(...times) };
  }
  return rows;
}

try {
  const [{ stored }] =
    await sql`select count(*)::int as stored from skillbus.turns where starts_with(conversation, 'stored-')`;
  console.log(`with ${stored} stored turns: ${await turnsPerSecond()} turns/s`);
  for (let from = stored; from < TURNS; from += BATCH) {
    await store(from);
    if ((from + BATCH) % 100_000 === 0) console.error(`stored ${from + BATCH} turns`);
  }
  while ((await sql`select from skillbus.fresh_turns limit 1`).count > 0) await setTimeout(500);
  await sql`analyze`;

  const rows = await timePages();
  console.table(rows);
  console.log(`with ${TURNS} stored turns: ${await turnsPerSecond()} turns/s`);
  if (Object.values(rows).some((row) => row["median ms"] > TARGET_MS)) process.exitCode = 1;
} finally {
  await site.stop();
}
