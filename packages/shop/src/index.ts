export {
  type Address,
  describeAddress,
  describeItems,
  describeOrder,
  noAccount,
  Order,
  type OrderItem,
  OrderStatus,
  orderIdParameter,
  orderNotFound,
  rememberOrders,
  statusWords,
  toOrder,
} from "./order.ts";
export { describeProduct, findProduct, Product, skuParameter } from "./product.ts";
export { searchWords } from "./words.ts";
