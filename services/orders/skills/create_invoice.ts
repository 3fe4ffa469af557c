import { orderIdParameter } from "@skillbus/shop";
import { defineSkill, prepared, Refusal, z } from "@skillbus/skill";
import { and, eq, sql } from "drizzle-orm";
import { lockOrder, wrongStatus } from "../src/ledger.ts";
import { customers, invoices } from "../src/schema.ts";

const { placeholder } = sql;

const selectInvoice = prepared((db) =>
  db
    .select({ id: invoices.id })
    .from(invoices)
    .where(and(eq(invoices.userId, placeholder("user")), eq(invoices.orderId, placeholder("orderId")))),
);

const insertInvoice = prepared((db) =>
  db
    .insert(invoices)
    .values({
      userId: placeholder("user"),
      orderId: placeholder("orderId"),
      total: placeholder("total"),
      title: sql`coalesce(${placeholder("title")}, (select name from ${customers} where id = ${placeholder("user")}))`,
    })
    .returning({ id: invoices.id, title: invoices.title }),
);

export const createInvoice = defineSkill({
  name: "create_invoice",
  domain: "orders",
  effect: "write",
  description:
    "Issue the invoice for an order, once, made out to the customer or to a name they give. Do NOT use it for " +
    "questions about how invoicing works (search_policy), or to tell what an order cost (get_order_status).",
  title: { en: "issue an invoice", zh: "开发票" },
  aliases: ["invoice", "tax receipt", "发票", "开票"],
  triggers: [
    "invoice for order {order_id}",
    "I need an invoice",
    "issue an invoice for {order_id}",
    "create an invoice for {order_id} titled {title}",
    "generate an invoice for {order_id} made out to {title}",
    "please invoice {order_id} to {title}",
    "invoice {order_id} in the name of {title}",
    "invoice for {order_id} with the title {title}",
    "make out an invoice for {order_id}, company name {title}",
    "put the invoice under {title}",
    "can I get an invoice for {order_id}",
    "could you send me the invoice for my purchase",
    "I need a receipt for order {order_id}",
    "give me a VAT invoice for that order",
    "my accountant needs a tax invoice for {order_id}",
    "I'd like to request an invoice for my expenses",
    "给订单{order_id}开发票",
    "我要开发票",
    "帮我开张发票",
    "{order_id}开票，抬头{title}",
    "开发票，抬头是{title}",
    "给{order_id}开个发票，抬头写{title}",
    "发票抬头为{title}",
    "发票开给{title}",
    "申请{order_id}的电子发票",
    "这单麻烦补开发票",
    "报销需要发票，帮我开一下",
    "请为这笔订单开具增值税发票",
    "给我开个收据",
  ],
  not_for: ["I paid the plumber's invoice", "design an invoice template", "我把发票交给财务了", "发票是什么意思"],
  verified: true,
  database: true,
  parameters: z.object({
    order_id: orderIdParameter,
    title: z
      .string()
      .trim()
      .min(1)
      .max(200)
      .optional()
      .meta({
        description: "The person or company that it is made out to. By default, the customer.",
        label: { en: "name on the invoice", zh: "发票抬头" },
        ask: { en: "Who should it be made out to?", zh: "发票抬头写什么？" },
      }),
  }),
  result: z.object({
    invoice: z.object({ invoice_id: z.string(), order_id: z.string(), title: z.string(), total: z.int() }),
  }),

  async check({ order_id }, context) {
    const order = await lockOrder(order_id, context);
    if (order.status === "CANCELLED" || order.status === "REFUNDED") {
      throw wrongStatus(order, { en: "there is nothing to invoice.", zh: "不能开发票。" });
    }
    const [issued] = await context.query(selectInvoice, { user: context.user.id, orderId: order.order_id });
    if (!issued) return { order };
    throw new Refusal("already_invoiced", {
      en: `Order ${order.order_id} already has invoice INV-${issued.id}, and an order gets only one.`,
      zh: `订单 ${order.order_id} 已经开过发票 INV-${issued.id}，每个订单只能开一次。`,
    });
  },
  confirm: ({ params: { title }, checked: { order } }, { money }) => ({
    en: `I will issue the invoice for order ${order.order_id} (${money(order.total)}), made out to ${title ?? "you"}.`,
    zh: `将为订单 ${order.order_id} 开具发票，金额 ${money(order.total)}，抬头为${title ? `“${title}”` : "您本人"}。`,
  }),

  async run({ title }, { user, query, checked }) {
    const { order_id, total } = checked.order;
    const [row] = await query(insertInvoice, { user: user.id, orderId: order_id, total, title: title ?? null });
    if (!row) throw new Error("The insert returned no invoice.");
    return { invoice: { invoice_id: `INV-${row.id}`, order_id, title: row.title, total } };
  },
  reply: {
    en: "I have issued invoice {result.invoice.invoice_id} for order {result.invoice.order_id}: {result.invoice.total|money}, made out to {result.invoice.title}.",
    zh: "已为订单 {result.invoice.order_id} 开具发票 {result.invoice.invoice_id}，金额 {result.invoice.total|money}，抬头“{result.invoice.title}”。",
  },
});
