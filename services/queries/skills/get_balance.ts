import { noAccount } from "@skillbus/shop";
import { defineSkill, prepared, z } from "@skillbus/skill";
import { myAccount } from "../src/views.ts";

const selectAccount = prepared((db) => db.select().from(myAccount));

export const getBalance = defineSkill({
  name: "get_balance",
  domain: "queries",
  effect: "read",
  description:
    "Tell how much money is in the user's shop account. Do NOT use it for a product's price (check_stock), " +
    "an order's total (get_order_status), or to get money back (refund_order).",
  title: { en: "check your balance", zh: "查询余额" },
  aliases: ["balance", "store credit", "wallet", "余额", "账户余额"],
  triggers: [
    "what's my balance",
    "check my account balance",
    "show my current balance",
    "how much money do I have",
    "how much is left in my account",
    "how much store credit have I got",
    "what's in my wallet",
    "how much can I spend",
    "do I have any credit left",
    "could you tell me my remaining funds",
    "how much is on my gift card",
    "what funds are available to me",
    "balance please",
    "I'd like to know my balance",
    "do I have enough money in my account",
    "我的余额是多少",
    "查一下余额",
    "账户里还有多少钱",
    "我还剩多少钱",
    "看看我的钱包",
    "余额还有多少",
    "请帮我查询账户余额",
    "卡里还有钱吗",
    "我有多少可用金额",
    "账上还有多少",
    "我的钱够不够",
    "礼品卡还剩多少",
    "现在余额多少了",
  ],
  not_for: [
    "exercises that improve balance",
    "a balanced diet is good for you",
    "work-life balance",
    "I lost my balance and fell",
    "how do I get rich",
    "怎么才能赚到钱",
    "工作和生活的平衡",
  ],
  needs_tables: ["orders.my_account"],
  database: true,
  parameters: z.object({}),
  result: z.object({ balance: z.int().describe("Cents.") }),

  async run(_, { query }) {
    const [account] = await query(selectAccount);
    if (!account) throw noAccount();
    return account;
  },
  reply: { en: "Your balance is {result.balance|money}.", zh: "您的余额是 {result.balance|money}。" },
});
