import { setTimeout } from "node:timers/promises";
import { nextFiring } from "@skillbus/calendar";
import { type JobContext, prepared } from "@skillbus/skill";
import { lte, sql } from "drizzle-orm";
import { firingOf } from "./actions.ts";
import { type Firing, firings, tasks } from "./schema.ts";

const POLL_MS = 200;
const LEASE_MS = 5000;
const BATCH = 200;

const { placeholder } = sql;
const now = sql`${placeholder("now")}::timestamptz`;
const leaseEnd = sql`${placeholder("leasedUntil")}::timestamptz`;

const seeEveryUser = prepared(sql`select set_config('skillbus.scheduler', 'on', true)`);

const adoptFirings = prepared<{ firing: Firing }[]>(sql`
  update ${firings} set leased_until = ${leaseEnd}
  where key in (select key from ${firings} where leased_until < ${now} limit ${sql.raw(`${BATCH}`)} for update skip locked)
  returning firing`);

const lockDueTasks = prepared((db) =>
  db
    .select()
    .from(tasks)
    // A literal, so that a prepared plan can use the partial index.
    .where(sql`status = 'pending' and ${lte(tasks.dueAt, now)}`)
    .orderBy(tasks.dueAt)
    .limit(BATCH)
    .for("no key update", { skipLocked: true }),
);

const advanceTasks = prepared(sql`
  with due as (select * from jsonb_to_recordset(${placeholder("due")}::jsonb) as due(id bigint, next timestamptz, firing jsonb)),
  queued as (insert into ${firings} select firing #>> '{post,key}', firing, ${leaseEnd} from due on conflict do nothing)
  update ${tasks} set due_at = coalesce(next, due_at), status = case when next is null then 'done' else status end
  from due where tasks.id = due.id`);

const forgetFirings = prepared(sql`
  delete from ${firings} where key in (select jsonb_array_elements_text(${placeholder("keys")}::jsonb))`);

/** Any number of copies may run: each due task is taken by one, and what a dead copy held is sent by another. */
export async function runScheduler(job: JobContext): Promise<void> {
  while (!job.signal.aborted) {
    const fired = await fireDueTasks(job, new Date());
    if (fired < BATCH) await setTimeout(POLL_MS, undefined, { signal: job.signal }).catch(() => {});
  }
}

/** Fires one batch, and returns its size. */
export async function fireDueTasks(job: Pick<JobContext, "transaction" | "post" | "log">, time: Date): Promise<number> {
  const batch = await takeBatch(job, time);
  if (batch.length === 0) return 0;

  const { refused } = await job.post(batch.map(({ post }) => post));
  for (const { key, reason } of refused) job.log.warn({ key, reason }, "the router refused a task's firing");
  const apologies = batch.flatMap(({ post, ifRefused }) =>
    ifRefused && refused.some(({ key }) => key === post.key) ? ifRefused : [],
  );
  if (apologies.length > 0) await job.post(apologies);

  await job.transaction(async ({ write }) => {
    write(seeEveryUser);
    write(forgetFirings, { keys: JSON.stringify(batch.map(({ post }) => post.key)) });
  });
  return batch.length;
}

function takeBatch({ transaction }: Pick<JobContext, "transaction">, time: Date): Promise<Firing[]> {
  const clock = { now: time.toISOString(), leasedUntil: new Date(time.getTime() + LEASE_MS).toISOString() };
  return transaction(async ({ query, write }) => {
    write(seeEveryUser);
    const adopted = await query(adoptFirings, clock);
    if (adopted.length > 0) return adopted.map(({ firing }) => firing);

    // The next firing is counted from now, so a task that missed many during downtime fires once.
    const due = (await query(lockDueTasks, clock)).map((task) => ({
      id: task.id,
      next: nextFiring(task, time),
      firing: firingOf(task, time),
    }));
    if (due.length > 0) write(advanceTasks, { ...clock, due: JSON.stringify(due) });
    return due.map(({ firing }) => firing);
  });
}
