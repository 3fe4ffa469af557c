import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/folders.ts";

export const products = [
  { sku: "KET-1", name: "electric kettle", price: 2500, stock: 1_000_000 },
  { sku: "UMB-2", name: "folding umbrella", price: 1200, stock: 1_000_000 },
  { sku: "RIC-3", name: "电饭煲", price: 7000, stock: 1_000_000 },
];

export const customer = (n) => ({ id: `customer-${n}`, verified: true });
export const pendingOrder = (n) => `P${1_000_000 + n}`;
export const deliveredOrder = (n) => `D${1_000_000 + n}`;

/** A store file in which each customer has one pending and one delivered order. */
export function writeStore(customers) {
  const all = Array.from({ length: customers }, (_, n) => n);
  const order = (n, id, status, { sku, price }) => ({
    id,
    userId: customer(n).id,
    status,
    items: [{ sku, quantity: 1, price }],
    address: { recipient: `Customer ${n}`, phone: "+12025550100", line: "4 Quay Street, Bristol" },
  });
  const store = {
    users: all.map((n) => ({ id: customer(n).id, name: `Customer ${n}`, balance: 10_000_000 })),
    products,
    orders: all.flatMap((n) => [
      order(n, pendingOrder(n), "PENDING_SHIPMENT", products[0]),
      order(n, deliveredOrder(n), "DELIVERED", products[1]),
    ]),
  };
  const file = join(scratchFolder(), "store.json");
  writeFileSync(file, JSON.stringify(store));
  return file;
}
