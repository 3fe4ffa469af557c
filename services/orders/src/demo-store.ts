import type { OrderStatus } from "@skillbus/shop";
import type { Store } from "./store-file.ts";

export const DEMO_USER_ID = "demo";

const keyboard = { sku: "KEY-87", name: "mechanical keyboard 机械键盘", price: 7900, stock: 40 };
const kettle = { sku: "KET-2", name: "electric kettle 电热水壶", price: 3450, stock: 25 };
const blueBackpack = { sku: "BAG-20B", name: "blue backpack 蓝色背包", price: 5200, stock: 12 };
const greenBackpack = { sku: "BAG-20G", name: "green backpack 绿色背包", price: 5200, stock: 3 };
const notebook = { sku: "NOTE-5", name: "paper notebook 记事本", price: 650, stock: 300 };
const tea = { sku: "TEA-8", name: "jasmine tea 茉莉花茶", price: 1800, stock: 80 };
const monitor = { sku: "MON-27", name: "studio monitor 显示器", price: 64_900, stock: 6 };
const turntable = { sku: "TURN-1", name: "turntable 黑胶唱机", price: 21_000, stock: 0 };

const address = { recipient: "Demo Customer", phone: "+12025550100", line: "8 Example Street, Riverton" };

function order(id: string, status: OrderStatus, { sku, price }: typeof tea, quantity = 1, userId = DEMO_USER_ID) {
  return { id, userId, status, items: [{ sku, quantity, price }], address };
}

/** An order in each state worth trying, one dear enough that its refund needs approval, and one of another user's. */
export const demoStore: Store = {
  users: [
    { id: DEMO_USER_ID, name: "Demo Customer", balance: 100_000 },
    { id: "neighbour", name: "Other Customer", balance: 5000 },
  ],
  products: [keyboard, kettle, blueBackpack, greenBackpack, notebook, tea, monitor, turntable],
  orders: [
    order("A10227", "DELIVERED", monitor),
    order("A10228", "DELIVERED", kettle),
    order("A10229", "SHIPPED", blueBackpack),
    order("A10230", "PENDING_SHIPMENT", tea, 2),
    order("A10231", "PENDING_SHIPMENT", keyboard),
    order("A20001", "PENDING_SHIPMENT", notebook, 4, "neighbour"),
  ],
};
