import { describeAddress, describeItems, findProduct, Order, rememberOrders, skuParameter } from "@skillbus/shop";
import { defineSkill, Refusal, z } from "@skillbus/skill";
import { agreedTotalParameter, requireAgreed } from "../src/agreed-total.ts";
import { charge } from "../src/ledger.ts";
import { addOrder, lockCustomer } from "../src/new-order.ts";

export const createOrder = defineSkill({
  name: "create_order",
  domain: "orders",
  effect: "irreversible",
  description:
    "Buy one product, paid from the balance and sent to the last address unless another is given. Do NOT use it " +
    "to ask about stock or price (check_stock), or to look up or change an order that exists.",
  title: { en: "place an order", zh: "下单购买" },
  aliases: ["buy", "purchase", "place an order", "new order", "下单", "下个单", "下一单", "购买"],
  triggers: [
    "buy {quantity} {sku}",
    "buy a {sku}",
    "order {quantity} {sku}",
    "order me a {sku}",
    "I want to buy a {sku}",
    "I'd like to order {quantity} {sku}",
    "I would like to purchase the {sku}",
    "place an order for {quantity} {sku}",
    "put in a new order for {sku}",
    "can I order a {sku}",
    "can I get a {sku}",
    "could I get a {sku}",
    "I'll take {quantity} {sku}",
    "get me {quantity} {sku}",
    "order another {sku}",
    "reorder the {sku}",
    "buy {quantity} {sku} and ship to {address}",
    "order a {sku} delivered to {address}",
    "purchase {quantity} units of {sku}",
    "I want to place an order",
    "I'd like to buy something",
    "买{quantity}个{sku}",
    "我要买{sku}",
    "我想买{quantity}件{sku}",
    "帮我下单{quantity}个{sku}",
    "给我来{quantity}份{sku}",
    "订购{quantity}台{sku}",
    "帮我订{quantity}盒{sku}",
    "再买{quantity}个{sku}",
    "购买{sku}",
    "帮我拍下{sku}",
    "重新下一单{sku}",
    "买{quantity}个{sku}，寄到{address}",
    "下单{sku}，送到{address}",
    "来{quantity}个",
    "我要下单",
    "想买点东西",
  ],
  not_for: [
    "the coffee machine is out of order",
    "law and order",
    "in order to sleep better",
    "I bought one of those last year",
    "sort these in alphabetical order",
    "should I buy shares now",
    "book me a flight",
    "我去年买过一个",
    "现在适合买股票吗",
    "帮我订机票",
  ],
  verified: true,
  // Money coming back may be what pays for this order.
  after: ["refund_order", "cancel_order"],
  database: true,
  parameters: z.object({
    sku: skuParameter,
    quantity: z
      .int()
      .min(1)
      .max(1_000_000)
      .default(1)
      .meta({
        description: "How many.",
        label: { en: "quantity", zh: "数量" },
        ask: { en: "How many?", zh: "要几件？" },
      }),
    address: z
      .string()
      .trim()
      .min(2)
      .max(300)
      .optional()
      .meta({
        description: "Where to deliver it. By default, where the last order went.",
        format: "address",
        sensitive: true,
        label: { en: "delivery address", zh: "收货地址" },
        ask: { en: "Where should it be delivered?", zh: "要寄到哪个地址？" },
      }),
    agreed_total: agreedTotalParameter,
  }),
  result: z.object({ order: Order }),

  async check({ sku, quantity, address, agreed_total }, context) {
    const { stock, ...product } = await findProduct(sku, context);
    if (stock < quantity) throw tooLittleStock(product.name, stock);

    const { name, balance, lastAddress } = await lockCustomer(context);
    const total = product.price * quantity;
    requireAgreed(agreed_total, total, context.format);
    const line = address ?? lastAddress?.line;
    if (balance < total) {
      const [cost, funds] = [context.format.money(total), context.format.money(balance)];
      const message = {
        en: `${quantity} × ${product.name} comes to ${cost}, and your balance is only ${funds}.`,
        zh: `${quantity} 件${product.name}需要 ${cost}，您的余额只有 ${funds}。`,
      };
      // A refund in the same message may yet pay for it, under the same yes.
      const pin = { sku: product.sku, agreed_total: total, ...(line && { address: line }) };
      throw new Refusal("insufficient_balance", message, { pin });
    }
    if (!line) {
      const message = { en: "I have no address for you yet.", zh: "还没有您的收货地址。" };
      throw new Refusal("address_needed", message, { param: "address" });
    }
    return { item: { ...product, quantity }, total, address: { recipient: name, phone: null, ...lastAddress, line } };
  },
  pin: { sku: "$checked.item.sku", address: "$checked.address.line", agreed_total: "$checked.total" },
  confirm: ({ checked: { item, total, address } }, format) => ({
    en: `I will order ${item.quantity} × ${item.name} (${item.sku}) for ${format.money(total)} from your balance, to be sent to ${describeAddress(address, format)}.`,
    zh: `将下单 ${item.quantity} 件${item.name}（${item.sku}），从余额扣款 ${format.money(total)}，寄给 ${describeAddress(address, format)}。`,
  }),

  async run(_, context) {
    const { item, address } = context.checked;
    if (!(await charge(item, context))) {
      throw new Refusal("out_of_stock", {
        en: `Someone else has just bought ${item.name}, and too few are left. You have not been charged.`,
        zh: `${item.name}刚刚被买走，库存不够了，没有扣款。`,
      });
    }
    return { order: await addOrder(item, address, context) };
  },
  reply: ({ result: { order } }, format) => ({
    en: `Order ${order.order_id} is placed: ${describeItems(order, format)} for ${format.money(order.total)}, going to ${order.address.line}.`,
    zh: `下单成功，订单号 ${order.order_id}：${describeItems(order, format)}，共 ${format.money(order.total)}，寄往${order.address.line}。`,
  }),
  remember: rememberOrders("$result.order"),
});

function tooLittleStock(name: string, stock: number): Refusal {
  if (stock === 0)
    return new Refusal("out_of_stock", { en: `Sorry, ${name} is out of stock.`, zh: `抱歉，${name}暂时缺货。` });
  const message = { en: `We have only ${stock} of ${name} left.`, zh: `${name}只剩 ${stock} 件了。` };
  return new Refusal("out_of_stock", message, { param: "quantity" });
}
