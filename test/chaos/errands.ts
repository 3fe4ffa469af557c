import { customer, pendingOrder, products } from "../bench/shop.ts";

/** What one customer does next. Every write carries its event's id as a mark, so the checker can count its effects. */
export function errandsOf(app, n, { pick, between }) {
  const conversation = `chaos-${n}`;
  let count = 0;
  const event = (make) => {
    const id = `m${n}x${count++}`;
    return { id, user: customer(n), timezone: "UTC", ...make(id) };
  };
  const invoke = (skill, params) => event((id) => ({ invoke: { skill, params: params(id), confirmed: true } }));
  const one = async (next) => (await app.send(conversation, [next], pick(["nats", "nats", "http"])))[0];

  const errands = {
    journal: () =>
      app.send(
        conversation,
        Array.from({ length: between(1, 6) }, () => invoke("add_entry", (mark) => ({ mark }))),
      ),
    address: () =>
      one(invoke("update_order_address", (id) => ({ order_id: pendingOrder(n), address: `7 Dock Road, ${id}` }))),
    task: () => one(invoke("create_task", (title) => ({ title, schedule_time: "2099-01-01T09:00:00Z" }))),
    balance: () => one(event(() => ({ text: pick(["what is my balance", "查一下我的余额"]) }))),
    mail: () => one(invoke("send_copy", (mark) => ({ mark }))),
    async purchase() {
      const { sku } = pick(products);
      const reply = await one(
        invoke("create_order", (id) => ({ sku, quantity: between(1, 3), address: `9 Mint Street, ${id}` })),
      );
      const order_id = reply?.actions[0]?.result?.order.order_id;
      // Two requests to undo one order: money and stock may come back only once.
      const undo = () => invoke(pick(["cancel_order", "refund_order"]), () => ({ order_id }));
      if (order_id && between(0, 3) > 0) await app.send(conversation, [undo(), undo()]);
    },
  };
  return { ...errands, any: () => pick(Object.values(errands))() };
}
