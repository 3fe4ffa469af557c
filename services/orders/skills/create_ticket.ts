import { orderIdParameter } from "@skillbus/shop";
import { defineSkill, prepared, z } from "@skillbus/skill";
import { sql } from "drizzle-orm";
import { lockOrder } from "../src/ledger.ts";
import { tickets } from "../src/schema.ts";

const insertTicket = prepared((db) =>
  db
    .insert(tickets)
    .values({
      userId: sql.placeholder("user"),
      orderId: sql.placeholder("orderId"),
      subject: sql.placeholder("subject"),
    })
    .returning({ id: tickets.id }),
);

export const createTicket = defineSkill({
  name: "create_ticket",
  domain: "orders",
  effect: "write",
  description:
    "Open a support ticket about a problem or complaint, with or without an order. Do NOT use it when the user " +
    "asks for money back (refund_order), only wants to know where an order is (get_order_status), or wants a reminder.",
  title: { en: "open a support ticket", zh: "提交工单" },
  aliases: ["support ticket", "support case", "complaint", "report a problem", "工单", "投诉", "售后", "报修"],
  triggers: [
    "open a ticket about {subject}",
    "open a support ticket for order {order_id}: {subject}",
    "create a ticket: {subject}",
    "raise a ticket for {order_id} saying {subject}",
    "submit a support request about {subject}",
    "log a ticket that {subject}",
    "file a complaint about {subject}",
    "I want to complain about order {order_id}, {subject}",
    "please open a case about {subject}",
    "report a problem with {order_id}: {subject}",
    "I'd like to report that {subject}",
    "let support know that {subject}",
    "I need to report an issue",
    "I want to make a complaint",
    "can you open a ticket for me",
    "open a ticket for {order_id}",
    "escalate {order_id} to your support team",
    "提交工单：{subject}",
    "帮我建个工单，{subject}",
    "给订单{order_id}开个工单，{subject}",
    "创建一个工单，问题是{subject}",
    "提个工单说{subject}",
    "我要投诉{subject}",
    "投诉订单{order_id}，{subject}",
    "反馈一个问题：{subject}",
    "我想反映一下{subject}",
    "{order_id}申请售后，{subject}",
    "帮我报修，{subject}",
    "登记一下问题：{subject}",
    "我要提工单",
    "我要投诉",
    "这个订单有问题，帮我上报",
    "帮我开个ticket，{subject}",
  ],
  not_for: [
    "I lost my train ticket",
    "we lost our tickets to the match",
    "I cannot find my boarding pass or my plane ticket",
    "我的火车票丢了",
    "where did I put my bus ticket",
    "tickets for the film are sold out",
    "I lost my keys",
    "电影票弄丢了",
    "buy a concert ticket",
    "I got a parking ticket",
    "no complaints here",
    "买一张火车票",
    "没什么问题了",
  ],
  verified: true,
  database: true,
  parameters: z.object({
    subject: z
      .string()
      .trim()
      .min(1)
      .max(2000)
      .meta({
        description: "What went wrong, in the user's words.",
        label: { en: "problem", zh: "问题" },
        ask: { en: "What is the problem?", zh: "请描述一下遇到的问题。" },
      }),
    order_id: orderIdParameter.optional(),
  }),
  result: z.object({
    ticket: z.object({
      ticket_id: z.string(),
      subject: z.string(),
      order_id: z.string().nullable(),
      status: z.literal("open"),
    }),
  }),

  async check({ order_id }, context) {
    return { orderId: order_id ? (await lockOrder(order_id, context)).order_id : null };
  },
  confirm: ({ params: { subject }, checked: { orderId } }) => ({
    en: `I will open a support ticket${orderId ? ` for order ${orderId}` : ""}: "${subject}".`,
    zh: `将${orderId ? `为订单 ${orderId} ` : ""}提交工单：“${subject}”。`,
  }),

  async run({ subject }, { user, query, checked: { orderId } }) {
    const [row] = await query(insertTicket, { user: user.id, orderId, subject });
    if (!row) throw new Error("The insert returned no ticket.");
    return { ticket: { ticket_id: `TK-${row.id}`, subject, order_id: orderId, status: "open" as const } };
  },
  reply: ({ result: { ticket } }) => ({
    en: `I have opened ticket ${ticket.ticket_id}${ticket.order_id ? ` for order ${ticket.order_id}` : ""}: "${ticket.subject}".`,
    zh: `已${ticket.order_id ? `为订单 ${ticket.order_id} ` : ""}提交工单 ${ticket.ticket_id}：“${ticket.subject}”。`,
  }),
});
