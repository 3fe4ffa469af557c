// The business step that every peer runs: the same tables and statements as update_order_address, less row security.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import postgres from "postgres";

export const sql = postgres(process.env.DATABASE_URL, { max: 10 });

export const decide = ({ invoke, user }) => ({ skill: invoke.skill, params: invoke.params, userId: user.id });

/** A runtime may run a step again after a crash, so the notification's key guards the effect. */
export function changeAddress(key, { params, userId }) {
  return sql.begin(async (tx) => {
    const [order] = await tx`select * from orders where user_id = ${userId} and id = ${params.order_id} for update`;
    if (order?.status !== "PENDING_SHIPMENT") return { status: "refused" };
    await Promise.all([
      tx`update orders set line = ${params.address} where user_id = ${userId} and id = ${order.id}`,
      tx`insert into notifications values (${key}, ${order.id}, ${params.address}) on conflict do nothing`,
    ]);
    return { status: "done", order: { ...order, line: params.address } };
  });
}

export const replyTo = (event, { status, order }) => ({
  inReplyTo: event.id,
  status,
  text: order ? `Order ${order.id} will go to ${order.line}.` : "That order cannot be changed.",
  actions: [{ skill: event.invoke.skill, status, params: event.invoke.params, result: { order } }],
});

export const remember = (memory, { order }) => [...(memory ?? []), order?.id ?? ""].slice(-5);

/** Answers `POST /<conversation>` for the peers that are libraries. */
export function serveTurns(turn) {
  createServer(async (request, response) => {
    const reply = await turn(request.url.slice(1), await json(request));
    response.setHeader("content-type", "application/json").end(JSON.stringify(reply));
  }).listen(Number(process.env.PORT), "127.0.0.1");
}
