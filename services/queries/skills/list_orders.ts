import { describeOrder, Order, OrderStatus, rememberOrders, statusWords, toOrder } from "@skillbus/shop";
import { defineSkill, prepared, z } from "@skillbus/skill";
import { desc, sql } from "drizzle-orm";
import { myOrders } from "../src/views.ts";

const ORDERS_IN_A_LIST = 500;
/** The reply and the entities repeat much of each order, and all must fit in one message. */
const BYTES_IN_A_LIST = 125_000;
const ORDERS_IN_A_REPLY = 20;

const selectOrders = prepared((db) =>
  db
    .select()
    .from(myOrders)
    .where(sql`status = coalesce(${sql.placeholder("status")}, status)`)
    .orderBy(desc(myOrders.position))
    .limit(ORDERS_IN_A_LIST + 1),
);

const saidOfStatus = {
  PENDING_SHIPMENT: [
    "pending",
    "unshipped",
    "not shipped",
    "not yet shipped",
    "not been shipped",
    "haven't shipped",
    "hasn't shipped",
    "waiting to ship",
    "awaiting shipment",
    "待发货",
    "未发货",
    "没发货",
    "没有发货",
  ],
  SHIPPED: ["shipped", "in transit", "on the way", "dispatched", "已发货", "已经发货", "运输中", "在路上", "待收货"],
  DELIVERED: ["delivered", "arrived", "received", "已送达", "已签收", "已收货", "已到货"],
  CANCELLED: ["cancelled", "canceled", "已取消", "取消了", "取消过"],
  REFUNDED: ["refunded", "returned", "已退款", "退过款", "退款了"],
  CLOSED: ["closed", "已关闭"],
};

export const listOrders = defineSkill({
  name: "list_orders",
  domain: "queries",
  effect: "read",
  description:
    "List the user's orders, newest first, all of them or those in one state. Do NOT use it for one particular " +
    "order (get_order_status) or for reminders (list_tasks).",
  title: { en: "list your orders", zh: "查看订单列表" },
  aliases: ["my orders", "order history", "purchase history", "我的订单", "订单列表", "购买记录"],
  triggers: [
    "show my orders",
    "list all my orders",
    "list my {status} orders",
    "what orders do I have",
    "which of my orders are {status}",
    "do I have any {status} orders",
    "what have I ordered",
    "what did I buy from you",
    "let me see my order history",
    "show my recent purchases",
    "could you pull up my previous orders",
    "how many orders have I placed",
    "give me an overview of my orders",
    "everything I have bought so far",
    "I forgot my order number",
    "我有哪些订单",
    "看看我的订单",
    "列出我所有的订单",
    "查一下{status}的订单",
    "有哪些订单{status}",
    "我都买过什么",
    "我买了哪些东西",
    "查看历史订单",
    "最近的订单有哪些",
    "给我看下购买记录",
    "我一共下了几单",
    "显示全部订单",
    "我忘了订单号",
    "what have I bought so far",
    "我下过哪些单",
  ],
  not_for: ["put these in order", "the lift is out of order", "按顺序排列一下", "有哪些好看的电影"],
  needs_tables: ["orders.my_orders"],
  database: true,
  parameters: z.object({
    status: OrderStatus.optional().meta({
      description: "Only the orders in this state.",
      label: { en: "status", zh: "状态" },
      words: saidOfStatus,
    }),
  }),
  result: z.object({
    orders: z.array(Order),
    more: z.boolean().describe("There are older orders than one result can hold."),
  }),

  async run({ status }, { query }) {
    const rows = await query(selectOrders, { status: status ?? null });
    let bytes = 0;
    const orders = rows
      .slice(0, ORDERS_IN_A_LIST)
      .map(toOrder)
      .filter((order) => {
        bytes += Buffer.byteLength(JSON.stringify(order));
        return bytes <= BYTES_IN_A_LIST;
      });
    return { orders, more: orders.length < rows.length };
  },
  reply({ params: { status }, result: { orders, more } }, format) {
    if (orders.length === 0) {
      if (!status) return { en: "You have no orders yet.", zh: "您还没有订单。" };
      return { en: `None of your orders is ${statusWords[status].en}.`, zh: `您没有${statusWords[status].zh}的订单。` };
    }
    const lines = orders.slice(0, ORDERS_IN_A_REPLY).map((order, at) => `${at + 1}. ${describeOrder(order, format)}`);
    const rest = `${orders.length - lines.length}${more ? "+" : ""}`;
    if (orders.length > lines.length) lines.push(format.pick({ en: `…and ${rest} more.`, zh: `……还有${rest}个。` }));
    return { en: `Your orders, newest first:\n${lines.join("\n")}`, zh: `您的订单（从新到旧）：\n${lines.join("\n")}` };
  },
  remember: rememberOrders("$result.orders"),
});
