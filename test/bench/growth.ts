// What ten times the users, stored turns or history of one conversation does to the time of a turn.
import postgres from "postgres";
import { addressTurn } from "./durable-turn.ts";
import { measure } from "./measure.ts";
import { startSkillbus } from "./skillbus.ts";

const base = { customers: 2048, turns: 100_000, conversations: 2048 };
const sizes = {
  "2,048 users, 100,000 turns": base,
  "ten times the users": { ...base, customers: 20_480, conversations: 20_480 },
  "ten times the stored turns, and so the history": { ...base, turns: 1_000_000 },
};

/** Copies one real turn and its run record, spread over the conversations that the load will use. */
async function fill(sql, { turns, conversations }) {
  await sql.begin(async (tx) => {
    // The copies are old news, which the metrics need not hear of.
    await tx`set local session_replication_role = replica`;
    await tx`
      insert into skillbus.turns (id, app, conversation, sequence, event_id, user_id, digest, event, status, reply, why, runs, received_at)
      select gen_random_uuid(), app, 'c' || n % ${conversations}, -n, 'old' || n, user_id, digest, event, status, reply, why, runs, received_at
      from (select * from skillbus.turns limit 1) one, generate_series(1, ${turns}::int) n`;
    await tx`
      insert into skillbus_runs_orders.runs (key, user_id, status, holder, revision, needed_until, outcome)
      select gen_random_uuid(), user_id, status, holder, revision, needed_until, outcome
      from (select * from skillbus_runs_orders.runs limit 1) one, generate_series(1, ${turns}::int)`;
  });
  await sql`vacuum analyze`;
  await sql`checkpoint`;
}

export async function growth({ seconds }) {
  const rows = {};
  for (const [label, size] of Object.entries(sizes)) {
    const running = await startSkillbus({ customers: size.customers, workers: { orders: 1 } });
    const sql = postgres(running.system.postgres.url, { max: 1 });
    try {
      const turn = addressTurn(running, { among: size.customers });
      await turn(0, 0);
      await fill(sql, size);
      await measure({ inFlight: 64, seconds }, turn);
      const { perSecond } = await measure({ inFlight: 64, seconds }, turn);
      rows[label] = {
        "turns/s": perSecond,
        "alone ms": (await measure({ inFlight: 1, seconds: seconds / 4 }, turn)).median,
      };
    } finally {
      await sql.end();
      await running.stop();
    }
  }
  return rows;
}
