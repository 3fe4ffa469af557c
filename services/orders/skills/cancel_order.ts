import { describeItems, Order, orderIdParameter, rememberOrders } from "@skillbus/shop";
import { defineSkill, z } from "@skillbus/skill";
import { agreedTotalParameter, requireAgreed } from "../src/agreed-total.ts";
import { lockOrder, payBack, setStatus, wrongStatus } from "../src/ledger.ts";

export const cancelOrder = defineSkill({
  name: "cancel_order",
  domain: "orders",
  effect: "irreversible",
  description:
    "Cancel an order that has not shipped, returning its money to the balance. Do NOT use it when the user asks " +
    "for a refund or a return (refund_order), to confirm receipt (close_order), or to cancel a reminder (cancel_task).",
  title: { en: "cancel an order", zh: "取消订单" },
  aliases: ["cancel order", "cancel purchase", "取消订单", "撤单", "退订"],
  triggers: [
    "cancel order {order_id}",
    "cancel {order_id}",
    "cancel my order",
    "please cancel my purchase",
    "I would like to cancel the order I placed",
    "could you cancel order {order_id} for me",
    "I need {order_id} cancelled",
    "call off order {order_id}",
    "scrap that order",
    "void order {order_id}",
    "stop my order before it ships",
    "withdraw my order",
    "drop order {order_id}",
    "I ordered by mistake, cancel it",
    "I changed my mind about the order, cancel it",
    "I no longer want order {order_id}",
    "I don't need this order anymore",
    "undo my purchase",
    "取消订单{order_id}",
    "帮我把{order_id}取消掉",
    "我要取消订单",
    "麻烦取消一下这个单子",
    "订单{order_id}不要了",
    "这单我不想要了",
    "撤销订单{order_id}",
    "帮我撤单",
    "拍错了，取消吧",
    "下错单了，帮我取消",
    "趁还没发货把订单取消",
    "把这笔订单作废",
    "我不买了，取消订单",
    "申请取消订单",
    "退订{order_id}",
  ],
  not_for: [
    "cancel my newsletter subscription",
    "delete my account",
    "my flight got cancelled",
    "the match was called off",
    "取消会员自动续费",
    "航班被取消了",
  ],
  verified: true,
  database: true,
  parameters: z.object({ order_id: orderIdParameter, agreed_total: agreedTotalParameter }),
  result: z.object({ order: Order }),

  async check({ order_id, agreed_total }, context) {
    const order = await lockOrder(order_id, context);
    requireAgreed(agreed_total, order.total, context.format);
    if (order.status === "PENDING_SHIPMENT") return { order };
    const canRefund = order.status === "SHIPPED" || order.status === "DELIVERED";
    throw wrongStatus(order, {
      en: canRefund ? "it is too late to cancel it. You can ask for a refund instead." : "there is nothing to cancel.",
      zh: canRefund ? "无法取消。您可以申请退款。" : "无需再取消。",
    });
  },
  pin: { order_id: "$checked.order.order_id", agreed_total: "$checked.order.total" },
  confirm: ({ checked: { order } }, format) => ({
    en: `I will cancel order ${order.order_id} (${describeItems(order, format)}) and return ${format.money(order.total)} to your balance.`,
    zh: `将取消订单 ${order.order_id}（${describeItems(order, format)}），并把 ${format.money(order.total)} 退回您的余额。`,
  }),

  run(_, context) {
    payBack(context.checked.order, context);
    return { order: setStatus(context.checked.order, "CANCELLED", context) };
  },
  reply: {
    en: "Order {result.order.order_id} is cancelled, and {result.order.total|money} is back in your balance.",
    zh: "订单 {result.order.order_id} 已取消，{result.order.total|money} 已退回您的余额。",
  },
  remember: rememberOrders("$result.order"),
});
