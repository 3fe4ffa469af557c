import { type Format, Refusal, z } from "@skillbus/skill";

export const OrderStatus = z.enum(["PENDING_SHIPMENT", "SHIPPED", "DELIVERED", "CANCELLED", "REFUNDED", "CLOSED"]);
export type OrderStatus = z.infer<typeof OrderStatus>;

export const OrderItem = z.object({
  sku: z.string(),
  name: z.string(),
  quantity: z.int(),
  price: z.int().describe("Cents for one."),
});
export type OrderItem = z.infer<typeof OrderItem>;

export const Address = z
  .object({ recipient: z.string(), phone: z.string().nullable(), line: z.string() })
  .meta({ sensitive: true });
export type Address = z.infer<typeof Address>;

export const Order = z.object({
  order_id: z.string(),
  status: OrderStatus,
  items: z.array(OrderItem),
  total: z.int().describe("Cents."),
  address: Address,
});
export type Order = z.infer<typeof Order>;

export interface OrderRow extends Address, Pick<Order, "status" | "items" | "total"> {
  id: string;
}

export function toOrder({ id, status, items, total, recipient, phone, line }: OrderRow): Order {
  return { order_id: id, status, items, total, address: { recipient, phone, line } };
}

/** Each completes "Order A10231 is …" and "订单 A10231 …". */
export const statusWords = {
  PENDING_SHIPMENT: { en: "pending shipment", zh: "待发货" },
  SHIPPED: { en: "shipped", zh: "已发货" },
  DELIVERED: { en: "delivered", zh: "已送达" },
  CANCELLED: { en: "cancelled", zh: "已取消" },
  REFUNDED: { en: "refunded", zh: "已退款" },
  CLOSED: { en: "closed", zh: "已关闭" },
} satisfies Record<OrderStatus, { en: string; zh: string }>;

export const orderIdParameter = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .meta({
    description: "The order number, in any letter case, with or without #.",
    label: { en: "order number", zh: "订单号" },
    ask: { en: "Which order? Tell me its number, or what was in it.", zh: "是哪个订单？请告诉我订单号或商品名称。" },
    candidates: { skill: "list_orders" },
  });

/** The one answer for an order that does not exist and for one that is someone else's. */
export function orderNotFound(orderId: string): Refusal {
  return new Refusal("order_not_found", {
    en: `I can't find order ${orderId} in your account. Check the number, or ask me to list your orders.`,
    zh: `在您的账户里没有找到订单 ${orderId}。请核对订单号，或让我列出您的订单。`,
  });
}

export function noAccount(): Refusal {
  return new Refusal("account_not_found", {
    en: "You don't have an account with this shop yet.",
    zh: "您还没有本店的账户。",
  });
}

export function describeItems({ items }: Pick<Order, "items">, format: Format): string {
  return format.list(items.map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ${name}` : name)));
}

export function describeAddress({ recipient, phone, line }: Address, format: Format): string {
  return [recipient, phone, line].filter(Boolean).join(format.pick({ en: ", ", zh: "，" }));
}

/** Leaves out the address, because this line is kept in the conversation's memory. */
export function describeOrder(order: Order, format: Format): string {
  const [items, total, status] = [describeItems(order, format), format.money(order.total), statusWords[order.status]];
  return format.pick({
    en: `Order ${order.order_id} (${items}, ${total}) is ${status.en}.`,
    zh: `订单 ${order.order_id}（${items}，${total}）${status.zh}。`,
  });
}

/** Lets later messages say "it" or "my keyboard order" of the orders at this path of a result. */
export function rememberOrders(from: `$result.${string}`) {
  return {
    from,
    param: "order_id",
    id: "{item.order_id}",
    label: "{item.items.name|list}",
    summary: ({ item }: { item: unknown }, format: Format) => describeOrder(item as Order, format),
  };
}
