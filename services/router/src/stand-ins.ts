import type { Locale, Outcome } from "@skillbus/protocol";

const texts = {
  unavailable: {
    en: "That is unavailable at the moment, so nothing was changed. Please try again in a little while.",
    zh: "该功能暂时不可用，没有做任何更改。请稍后再试。",
  },
  no_answer: {
    en: "This is taking longer than usual. I will tell you how it ends, so there is no need to ask again.",
    zh: "处理时间比平时长。有结果后我会通知您，无需重复提交。",
  },
  never_answered: {
    en: "I could not find out how your earlier request ended, so I have asked a person to check.",
    zh: "无法确认您之前的请求是否完成，已请人工核实。",
  },
  internal_error: {
    en: "Something went wrong while I handled this message. I have passed it to a person.",
    zh: "处理这条消息时出了问题，已转交人工处理。",
  },
} satisfies Record<string, Record<Locale, string>>;

/** An outcome that the router words itself, because no worker gave one. */
export function standIn(code: keyof typeof texts, key: string, locale: Locale): Outcome {
  const text = texts[code][locale];
  const common = { key, text, entities: [], steps: [], error: { code, message: text } };
  if (code === "never_answered") {
    return { ...common, status: "unknown", person: { kind: "unknown", reason: "No worker has answered for a day." } };
  }
  return code === "no_answer" ? { ...common, status: "waiting", resumeInMs: 0 } : { ...common, status: "failed" };
}
