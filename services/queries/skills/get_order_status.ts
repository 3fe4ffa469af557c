import { describeOrder, Order, orderIdParameter, orderNotFound, rememberOrders, toOrder } from "@skillbus/shop";
import { defineSkill, idKey, prepared, z } from "@skillbus/skill";
import { eq, sql } from "drizzle-orm";
import { myOrders } from "../src/views.ts";

const selectOrder = prepared((db) =>
  db
    .select()
    .from(myOrders)
    .where(eq(myOrders.key, sql.placeholder("key"))),
);

export const getOrderStatus = defineSkill({
  name: "get_order_status",
  domain: "queries",
  effect: "read",
  description:
    "Tell where one order stands, with its items, total and address. Do NOT use it for all of the user's orders " +
    "(list_orders), for delivery times in general (search_policy), or to change anything.",
  title: { en: "check an order", zh: "查询订单状态" },
  aliases: ["order status", "track order", "tracking", "订单状态", "查物流", "查快递"],
  triggers: [
    "where is my order",
    "where is order {order_id}",
    "status of {order_id}",
    "what's the status of order {order_id}",
    "track {order_id}",
    "track my package",
    "has {order_id} shipped yet",
    "did my order go out",
    "is {order_id} on its way",
    "when will {order_id} arrive",
    "was {order_id} delivered",
    "any update on {order_id}",
    "what's happening with my parcel",
    "could you look up order {order_id}",
    "check on {order_id} for me",
    "show me the details of order {order_id}",
    "I'm still waiting for my delivery",
    "my package hasn't come yet",
    "has {order_id} been refunded",
    "did the cancellation of {order_id} go through",
    "what was in order {order_id}",
    "how much did I pay for {order_id}",
    "how much was {order_id}",
    "which address is {order_id} going to",
    "订单{order_id}到哪了",
    "查一下订单{order_id}",
    "{order_id}现在什么状态",
    "{order_id}发货了吗",
    "我的快递到哪儿了",
    "帮我查查物流",
    "我的订单怎么还没发货",
    "{order_id}什么时候能到",
    "包裹送到了没有",
    "东西还没收到",
    "看下{order_id}的订单详情",
    "请问{order_id}进展如何",
    "{order_id}寄出了没",
    "{order_id}的退款到账了吗",
    "{order_id}取消成功了吗",
    "{order_id}的收货地址是哪里",
    "{order_id}一共多少钱",
    "那个订单多少钱",
    "那单是多少钱",
    "{order_id}订单发出来了没",
    "eta on {order_id}",
    "any news on {order_id}",
    "how's {order_id} coming along",
    "has it gone out yet",
    "is this one dispatched",
    "has it been posted",
    "where is it now",
    "why is my order taking so long",
    "{order_id}怎么还不发货",
  ],
  not_for: ["where is the nearest station", "what is my flight status", "你在哪里", "地铁站怎么走"],
  needs_tables: ["orders.my_orders"],
  database: true,
  parameters: z.object({ order_id: orderIdParameter }),
  result: z.object({ order: Order }),

  async run({ order_id }, { query }) {
    const [row] = await query(selectOrder, { key: idKey(order_id) });
    if (!row) throw orderNotFound(order_id);
    return { order: toOrder(row) };
  },
  reply: ({ result: { order } }, format) => ({
    en: `${describeOrder(order, format)} Delivery address: ${order.address.line}.`,
    zh: `${describeOrder(order, format)}收货地址：${order.address.line}。`,
  }),
  remember: rememberOrders("$result.order"),
});
