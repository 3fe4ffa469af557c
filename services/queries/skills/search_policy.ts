import { defineSkill, z } from "@skillbus/skill";
import { Passage } from "../src/passages.ts";
import { policyFolder, searchPolicies } from "../tools/policies.ts";

export const searchPolicy = defineSkill({
  name: "search_policy",
  domain: "queries",
  effect: "read",
  description:
    "Answer a general question about the shop's rules on refunds, cancelling, delivery, payment, invoices or " +
    "privacy, by quoting its policies. Do NOT use it to act on an order, or for one order's state (get_order_status).",
  title: { en: "look up the shop's policies", zh: "查询店铺政策" },
  aliases: ["policy", "terms", "rules", "FAQ", "政策", "规定", "条款"],
  triggers: [
    "what is your return policy",
    "what's the refund policy",
    "tell me about your cancellation rules",
    "how do refunds work",
    "how long does a refund take",
    "how many days do I have to return something",
    "what happens if I cancel an order",
    "is it possible to change the address after shipping",
    "are returns allowed once an item is delivered",
    "how long does delivery usually take",
    "how much is shipping",
    "is there a fee for cancelling",
    "do you ship internationally",
    "what payment methods do you accept",
    "how does invoicing work",
    "what is covered by the warranty",
    "what should I do if an item arrives damaged",
    "do you allow exchanges",
    "what do you do with my personal data",
    "where can I read the terms and conditions",
    "退货政策是什么",
    "你们的退款规则是怎样的",
    "退款一般多久到账",
    "退货流程是什么",
    "几天内可以退货",
    "支持七天无理由吗",
    "取消订单有什么规定",
    "取消订单要手续费吗",
    "发货以后还能改地址吗",
    "一般几天能送到",
    "运费怎么算",
    "包邮吗",
    "支持哪些付款方式",
    "开发票有什么要求",
    "保修期多长",
    "商品坏了怎么办",
    "可以换货吗",
    "你们怎么保护个人信息",
  ],
  not_for: [
    "what do you think of foreign policy",
    "explain the rules of chess",
    "象棋的规则是什么",
    "最新的房贷政策",
    "compose a song about shipping",
    "how do you say invoice in Spanish",
    "退款用日语怎么讲",
    "写一首关于快递的诗",
  ],
  guests: true,
  idempotent: true,
  parameters: z.object({
    question: z
      .string()
      .trim()
      .min(1)
      .max(8000)
      .meta({
        description: "The question, in the user's words.",
        label: { en: "question", zh: "问题" },
        ask: { en: "What would you like to know?", zh: "您想了解哪方面的规定？" },
      }),
  }),
  result: z.object({ passages: z.array(Passage) }),

  run: async ({ question }, { env }) => ({ passages: await searchPolicies(policyFolder(env), question) }),
  reply({ result: { passages } }, format) {
    if (passages.length === 0) {
      return {
        en: "I found nothing about that in our policies. Try other words, or ask for a person.",
        zh: "政策里没有找到相关内容。可以换个说法，或者转人工。",
      };
    }
    const colon = format.pick({ en: ": ", zh: "：" });
    return passages.map(({ heading, text }) => heading + colon + text).join("\n\n");
  },
});
