import { statusWords } from "@skillbus/shop";
import { defineDomain } from "@skillbus/skill";
import { cancelOrder } from "../skills/cancel_order.ts";
import { closeOrder } from "../skills/close_order.ts";
import { createInvoice } from "../skills/create_invoice.ts";
import { createOrder } from "../skills/create_order.ts";
import { createTicket } from "../skills/create_ticket.ts";
import { refundOrder } from "../skills/refund_order.ts";
import { findOrder, setAddress } from "../tools/address.ts";
import { notifyTool } from "../tools/notify.ts";

export const orders = defineDomain({
  name: "orders",
  migrations: new URL("../migrations", import.meta.url),
  grants: { queries: ["usage on schema orders", "select on orders.my_orders, orders.my_account, orders.shelf"] },
  skills: [
    new URL("../skills/update_order_address.yaml", import.meta.url),
    cancelOrder,
    refundOrder,
    createOrder,
    closeOrder,
    createTicket,
    createInvoice,
  ],
  tools: (env) => [findOrder, setAddress, notifyTool(env)],
  words: statusWords,
  tests: new URL("../skills", import.meta.url),
});
