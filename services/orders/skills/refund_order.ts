import { describeItems, Order, orderIdParameter, rememberOrders } from "@skillbus/shop";
import { defineSkill, z } from "@skillbus/skill";
import { agreedTotalParameter, requireAgreed } from "../src/agreed-total.ts";
import { lockOrder, payBack, setStatus, wrongStatus } from "../src/ledger.ts";

const APPROVAL_ABOVE_CENTS = 50_000;

export const refundOrder = defineSkill({
  name: "refund_order",
  domain: "orders",
  effect: "irreversible",
  description:
    "Refund a pending, shipped or delivered order in full to the balance. Above 500.00 a person approves first. " +
    "Do NOT use it for questions about refunds or returns (search_policy), to check on one (get_order_status), " +
    "or when the user only asks to cancel (cancel_order).",
  title: { en: "refund an order", zh: "申请退款" },
  aliases: ["refund", "money back", "return an order", "退款", "退货", "退钱"],
  triggers: [
    "refund order {order_id}",
    "refund {order_id} because {reason}",
    "I want a refund",
    "I want my money back",
    "give me my money back for {order_id}",
    "I'd like to request a refund for order {order_id}",
    "can I get a refund on {order_id}",
    "please issue a refund for {order_id}, reason: {reason}",
    "I need {order_id} refunded since {reason}",
    "process a refund for my purchase",
    "I want to return order {order_id}",
    "may I send it back",
    "start a return for {order_id}",
    "I'm sending {order_id} back for a refund",
    "reimburse me for {order_id}",
    "pay me back for that order",
    "credit {order_id} back to my account",
    "it arrived broken, refund it",
    "this is not what I ordered, I want a full refund",
    "订单{order_id}退款",
    "我要退款",
    "给{order_id}申请退款",
    "帮我把{order_id}退了",
    "{order_id}退款，因为{reason}",
    "申请退款，原因是{reason}",
    "退掉{order_id}，理由是{reason}",
    "我想退货",
    "麻烦办理一下退货退款",
    "把钱退给我",
    "退钱",
    "东西坏了，给我退款",
    "质量太差，我要退掉",
    "这单请全额退款",
    "不合适，想退了",
  ],
  not_for: [
    "my tax refund came today",
    "I will return next week",
    "my friend got her money back",
    "我的个税退税到账了",
    "我朋友上次退过款",
  ],
  verified: true,
  database: true,
  parameters: z.object({
    order_id: orderIdParameter,
    reason: z
      .string()
      .trim()
      .max(2000)
      .optional()
      .meta({ description: "Why, in the user's words.", label: { en: "reason", zh: "退款原因" } }),
    agreed_total: agreedTotalParameter,
  }),
  result: z.object({ order: Order }),

  async check({ order_id, agreed_total }, context) {
    const order = await lockOrder(order_id, context);
    if (order.status === "CANCELLED" || order.status === "REFUNDED") {
      throw wrongStatus(order, { en: "its money has already gone back to your balance.", zh: "款项已经退回余额。" });
    }
    if (order.status === "CLOSED") {
      throw wrongStatus(order, {
        en: "it can no longer be refunded. I can open a support ticket for it.",
        zh: "不能再退款。需要的话，我可以为它提交工单。",
      });
    }
    requireAgreed(agreed_total, order.total, context.format);
    return { order, needsApproval: order.total > APPROVAL_ABOVE_CENTS };
  },
  pin: { order_id: "$checked.order.order_id", agreed_total: "$checked.order.total" },
  confirm: ({ checked: { order, needsApproval } }, format) => ({
    en: `I will refund ${format.money(order.total)} to your balance for order ${order.order_id} (${describeItems(order, format)})${needsApproval ? ", once our staff approve it" : ""}.`,
    zh: `将为订单 ${order.order_id}（${describeItems(order, format)}）退款 ${format.money(order.total)} 到您的余额${needsApproval ? "，需先经人工审核" : ""}。`,
  }),
  approval: {
    when: "checked.needsApproval",
    reason: "Refund of {checked.order.total|money} for order {checked.order.order_id}",
    reply: {
      en: "A refund of {checked.order.total|money} needs approval from our staff. I will tell you as soon as they decide.",
      zh: "{checked.order.total|money} 的退款需要人工审核，有结果后我会马上通知您。",
    },
  },

  run({ reason }, context) {
    payBack(context.checked.order, context);
    return { order: setStatus(context.checked.order, "REFUNDED", context, reason) };
  },
  reply: {
    en: "Order {result.order.order_id} is refunded: {result.order.total|money} is back in your balance.",
    zh: "订单 {result.order.order_id} 已退款，{result.order.total|money} 已退回您的余额。",
  },
  remember: rememberOrders("$result.order"),
});
