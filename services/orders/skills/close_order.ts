import { describeItems, Order, orderIdParameter, rememberOrders } from "@skillbus/shop";
import { defineSkill, z } from "@skillbus/skill";
import { lockOrder, setStatus, wrongStatus } from "../src/ledger.ts";

export const closeOrder = defineSkill({
  name: "close_order",
  domain: "orders",
  effect: "irreversible",
  description:
    "Confirm receipt of a delivered order and close it, after which it cannot be refunded. Do NOT use it to stop " +
    "an order (cancel_order), to get money back (refund_order), or when the user has a complaint (create_ticket).",
  title: { en: "close a delivered order", zh: "确认收货并关闭订单" },
  aliases: ["close order", "confirm receipt", "关闭订单", "确认收货"],
  triggers: [
    "close order {order_id}",
    "close {order_id}",
    "go ahead and close {order_id}",
    "{order_id} can be closed",
    "please close my order",
    "close out {order_id}",
    "I got everything, you can close the order",
    "confirm receipt of {order_id}",
    "I'd like to confirm that I received my order",
    "confirm delivery of order {order_id}",
    "mark {order_id} as received",
    "mark order {order_id} complete",
    "mark the order as closed",
    "finalize order {order_id}",
    "wrap up order {order_id}, all is fine",
    "sign off on {order_id}",
    "archive order {order_id}",
    "关闭订单{order_id}",
    "把{order_id}关掉",
    "帮我关闭这个订单",
    "把订单关了",
    "{order_id}确认收货",
    "我要确认收货",
    "东西收到了，订单可以关了",
    "货没问题，帮我确认收货",
    "确认签收{order_id}",
    "把订单{order_id}标记为已完成",
    "完结这笔订单",
    "结束订单{order_id}",
    "这单可以结单了",
    "订单{order_id}归档",
  ],
  not_for: ["close my account", "close the window", "that was a close call", "注销我的账号", "把灯关掉"],
  verified: true,
  conflicts: [{ skill: "create_ticket", same: "order_id" }],
  database: true,
  parameters: z.object({ order_id: orderIdParameter }),
  result: z.object({ order: Order }),

  async check({ order_id }, context) {
    const order = await lockOrder(order_id, context);
    if (order.status === "DELIVERED") return { order };
    throw wrongStatus(order, {
      en: "I can't close it. Only a delivered order can be closed.",
      zh: "无法关闭。只有已送达的订单才能关闭。",
    });
  },
  pin: { order_id: "$checked.order.order_id" },
  confirm: ({ checked: { order } }, format) => ({
    en: `I will close order ${order.order_id} (${describeItems(order, format)}, ${format.money(order.total)}). After that it can't be refunded.`,
    zh: `将关闭订单 ${order.order_id}（${describeItems(order, format)}，${format.money(order.total)}），关闭后不能再退款。`,
  }),

  run: (_, context) => ({ order: setStatus(context.checked.order, "CLOSED", context) }),
  reply: { en: "Order {result.order.order_id} is closed.", zh: "订单 {result.order.order_id} 已关闭。" },
  remember: rememberOrders("$result.order"),
});
