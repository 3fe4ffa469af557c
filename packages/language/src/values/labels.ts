import { anyOf, pattern, re } from "../text/pattern.ts";
export const LINK = anyOf`number, num, no, id, is, 号码?, [编字]号, 是, 为, [:#.=]`;

/** A pattern for the text before a value, which ends by naming it: "card no. is", 电话号码是. */
export function labelledAs(english: string, chinese: string, links = LINK): RegExp {
  return pattern(re`(?:\b${english}|${chinese})(?: ?${links}){0,4} ?$`);
}

const ID_BEFORE = labelledAs(
  anyOf`order, invoice, ticket, tracking, parcel, sku, item, ref, reference`,
  anyOf`订单, 单号, 运单, 快递, 工单, 发票, 货号`,
);

/** Whether the words before a number call it an order or the like. */
export const isCalledId = (before: string): boolean => before.endsWith("#") || ID_BEFORE.test(before);
