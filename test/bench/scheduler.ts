/** 10,000 tasks fall due within one second while a million others wait: how soon has the last notice arrived? */
import { setTimeout } from "node:timers/promises";
import { connect } from "@nats-io/transport-node";
import { subjects } from "@skillbus/protocol";
import { startProcesses } from "../support/processes.ts";
import { quantile } from "./measure.ts";

const USERS = 500;
const DUE = 10_000;
const WAITING = 1_000_000;

const deployment = await startProcesses({ workers: { tasks: 2 }, durable: true });
const { sql } = deployment.platform.owner;
const { host, username, password } = new URL(deployment.natsUrl);
const nats = await connect({ servers: host, user: username, pass: decodeURIComponent(password) });

/** Copies of the tasks that were made through the gateway, so that each holds a real grant. Half recur. */
async function copyTasks(count, title, from, spread) {
  await sql`
    insert into tasks.tasks (user_id, title, action, starts_at, due_at, recurrence, timezone, locale, notice_grant)
    select user_id, ${title}::text || ' ' || id || '-' || n, action, at, at, case when n % 2 = 0 then 'FREQ=DAILY' end,
           timezone, locale, notice_grant
    from (select * from tasks.tasks order by id limit ${USERS}) seeds, generate_series(1, ${count / USERS}::int) n,
         lateral (select ${new Date(from).toISOString()}::timestamptz
                         + date_trunc('milliseconds', (id * n % 1000) / 1000.0 * ${spread}::text::interval) as at) due`;
}

try {
  const tomorrow = Date.now() + 86_400_000;
  const params = { title: "seed", schedule_time: new Date(tomorrow).toISOString() };
  for (let n = 0; n < USERS; n++) {
    const event = { id: "seed", user: { id: `user-${n}` }, timezone: "America/New_York" };
    await deployment.send(`c${n}`, { ...event, invoke: { skill: "create_task", params } });
  }
  console.error(`Adding ${WAITING} waiting tasks…`);
  await copyTasks(WAITING, "waiting", tomorrow, "365 days");
  await sql`analyze tasks.tasks`;

  const arrivals = [];
  const titles = new Set();
  nats.subscribe(subjects.chatOut("dev", "*"), {
    callback(_, message) {
      arrivals.push(Date.now());
      titles.add(message.json().text);
    },
  });
  const dueAt = Date.now() + 5000;
  await copyTasks(DUE, "due", dueAt, "1 second");
  while (titles.size < DUE && Date.now() < dueAt + 120_000) await setTimeout(100);
  // A lease lasts five seconds, so a firing sent twice would show by now.
  await setTimeout(6000);

  const seconds = (share) => (quantile(arrivals, share) - dueAt) / 1000;
  const doubled = arrivals.length - titles.size;
  console.log({
    fired: titles.size,
    doubled,
    firstSeconds: seconds(0),
    medianSeconds: seconds(0.5),
    lastSeconds: seconds(1),
  });
  if (titles.size !== DUE || doubled > 0) process.exitCode = 1;
} finally {
  await nats.close();
  await deployment.stop();
}
