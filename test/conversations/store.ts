const products = [
  { sku: "CH-40", name: "office chair", price: 9900, stock: 9999 },
  { sku: "BT-2", name: "water bottle", price: 1200, stock: 9999 },
  { sku: "SP-9", name: "bluetooth speaker", price: 4500, stock: 9999 },
  { sku: "JK-5", name: "rain jacket", price: 11_000, stock: 9999 },
  { sku: "ZS-1", name: "紫砂壶", price: 5000, stock: 9999 },
  { sku: "TV-65", name: "smart television", price: 80_000, stock: 0 },
];

const orders = [
  ["chair", "CH-40", "PENDING_SHIPMENT"],
  ["bottle", "BT-2", "PENDING_SHIPMENT"],
  ["teapot", "ZS-1", "PENDING_SHIPMENT"],
  ["speaker", "SP-9", "SHIPPED"],
  ["jacket", "JK-5", "DELIVERED"],
  ["tv", "TV-65", "DELIVERED"],
] as const;

const PREFIXES = ["B", "#W9", "PO-31-", "55"];

/** Each conversation has a customer of its own, whose order ids are in one of four styles. */
export function orderIds(customer: number): Record<string, string> {
  const prefix = PREFIXES[customer % PREFIXES.length];
  return Object.fromEntries(orders.map(([name], index) => [name, `${prefix}${200_000 + customer * 10 + index}`]));
}

export function storeFor(customers: number) {
  const numbers = Array.from({ length: customers }, (_, customer) => customer);
  return {
    users: numbers.map((customer) => ({ id: `user-${customer}`, name: "Ada Park", balance: 40_000 })),
    products,
    orders: numbers.flatMap((customer) =>
      orders.map(([name, sku, status]) => ({
        id: orderIds(customer)[name],
        userId: `user-${customer}`,
        status,
        items: [{ sku, quantity: 1, price: products.find((product) => product.sku === sku)?.price }],
        address: { recipient: "Ada Park", phone: "+12025550111", line: "3 Quarry Road, Bath" },
      })),
    ),
  };
}
