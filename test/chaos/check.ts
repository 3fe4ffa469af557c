// Judges a run from the app's notes, the database and the outside service. It uses none of the product's code.
import { isDeepStrictEqual } from "node:util";

/** Money in accounts and live orders, and goods on shelves and in live orders. */
export async function holdings(sql) {
  const [totals] = await sql`
    with live as (select total, items from orders.orders where status not in ('CANCELLED', 'REFUNDED'))
    select
      (select sum(balance) from orders.customers) + (select sum(total) from live) as money,
      (select sum(stock) from orders.products)
        + (select sum((item->>'quantity')::int) from live, jsonb_array_elements(items) item) as stock`;
  return totals;
}

export async function check({ sql, sent, calls, before }) {
  const effects = await effectsByMark(sql, calls);
  const stored = group(
    await sql`select sequence, reply from skillbus.turns order by conversation, sequence`,
    ({ reply }) => reply.inReplyTo,
  );
  const faults = { lost: [], doubled: [], outOfOrder: [], contradicted: [] };
  const latest = new Map();
  const undone = [];

  for (const [id, { conversation, event, heard }] of sent) {
    const replies = stored.get(id) ?? [];
    const final = replies.at(-1)?.reply;
    if (heard.length === 0 || !final || final.status === "pending") {
      faults.lost.push(id);
      continue;
    }
    const isStored = ({ sequence, ...reply }) =>
      replies.some((row) => row.sequence === sequence && isDeepStrictEqual(row.reply, reply));
    if (!heard.every(isStored)) faults.contradicted.push(id);

    const made = effects.get(id) ?? [];
    const previous = latest.get(conversation) ?? { sequence: 0, position: 0 };
    const now = { sequence: replies[0].sequence, position: Number(made[0]?.position ?? previous.position) };
    if (now.sequence <= previous.sequence || now.position < previous.position) faults.outOfOrder.push(id);
    latest.set(conversation, now);

    const { skill, params } = event.invoke ?? {};
    const status = final.actions[0]?.status;
    if (skill === "cancel_order" || skill === "refund_order") {
      if (status === "done") undone.push(params.order_id);
    } else if (made.length > 1) {
      faults.doubled.push(id);
    } else if (skill && status !== "unknown" && made.length !== Number(status === "done")) {
      faults.contradicted.push(id);
    }
  }

  const ended = new Set(
    (await sql`select id from orders.orders where status in ('CANCELLED', 'REFUNDED')`).map(({ id }) => id),
  );
  for (const [id, times] of group(undone, (order) => order)) {
    if (times.length > 1) faults.doubled.push(id);
    if (!ended.delete(id)) faults.contradicted.push(id);
  }
  faults.contradicted.push(...ended);

  // A retried call to an idempotent tool must carry the same key, or the service would act twice.
  const reservations = group(
    calls.filter(({ path }) => path === "/reserve"),
    ({ body }) => body.mark,
  );
  for (const [mark, tries] of reservations)
    if (new Set(tries.map(({ key }) => key)).size > 1) faults.doubled.push(mark);

  const statuses = Object.fromEntries(
    [...group([...stored.values()], (rows) => rows.at(-1).reply.status)].map(([status, all]) => [status, all.length]),
  );
  return { ...faults, conserved: isDeepStrictEqual(await holdings(sql), before), statuses };
}

async function effectsByMark(sql, calls) {
  const rows = await sql`
    select mark, position from journal.entries
    union all select title, null from tasks.tasks
    union all select split_part(address->>'line', ', ', 2), null from orders.notifications
    union all select split_part(line, ', ', 2), null from orders.orders where line like '9 Mint Street%'`;
  const mailed = calls.filter(({ path }) => path === "/mail").map(({ body }) => body);
  return group([...rows, ...mailed], ({ mark }) => mark);
}

function group(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
