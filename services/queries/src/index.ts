import { defineDomain } from "@skillbus/skill";
import { checkStock } from "../skills/check_stock.ts";
import { getAgenda } from "../skills/get_agenda.ts";
import { getBalance } from "../skills/get_balance.ts";
import { getOrderStatus } from "../skills/get_order_status.ts";
import { listOrders } from "../skills/list_orders.ts";
import { searchPolicy } from "../skills/search_policy.ts";
import { policyFolder } from "../tools/policies.ts";

export const queries = defineDomain({
  name: "queries",
  skills: [getOrderStatus, listOrders, checkStock, getBalance, getAgenda, searchPolicy],
  checkSettings: policyFolder,
  tests: new URL("../skills", import.meta.url),
});
