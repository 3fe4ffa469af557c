import type { Wording } from "./en.ts";

export const zh: Wording = {
  unknownSkill: (name) => `没有名为“${name}”的技能。`,
  unavailable: (title) => `抱歉，“${title}”暂时不可用，请稍后再试。`,
  login_required: (title) => `请先登录，才能${title}。`,
  verification_required: (title) => `请先验证身份，才能${title}。`,
  scope_required: (title) => `您没有权限${title}。`,
  conflict: (one, other) => `“${one}”和“${other}”不能同时办理，两项都没有执行。请告诉我您要哪一项。`,
  skipped: (title) => `前一步没有完成，所以没有${title}。`,
  skippedRest: "前一步没有完成，所以后一步没有执行。",
  tooMany: (most) => `一条消息最多处理 ${most} 个请求，这些都没有执行。`,
  ask: (label) => `请问${label}是什么？`,
  several: "您指的是哪一个？",
  no_match: (label) => `没有找到相符的${label}。`,
  unclear: (label) => `我不能确定${label}。`,
  propose: (title, values) => `即将${title}${values.length > 0 ? `（${values.join("，")}）` : ""}。`,
  confirm: "确认吗？（确认 / 算了）",
  expired: "这个请求已过期，没有执行。如果还需要，请再说一次。",
  didYouMean: (titles) => `您是想${titles.join("，还是")}${titles.length > 1 ? "" : "吗"}？`,
  stillOpen: (title) => `如果还要${title}：`,
  stillUnconfirmed: (title) => `“${title}”还没有确认，所以没有执行。`,
  calledOff: "好的，不办理了。",
  leftAlone: "好的，没有做任何改动。",
  alreadyDone: "刚才的操作已经完成。请告诉我要修改或取消什么。",
  nothingOpen: "目前没有等待回答的事项。有什么可以帮您？",
  onlyTalk: (title) => `我没有做任何改动。如果需要${title}，直接告诉我就行。`,
  noSkill: "这个我帮不上忙。可以问“你能做什么”看看我会什么。",
  menu: (titles, more) =>
    titles.length === 0
      ? "目前没有可以为您办理的事项。"
      : `我可以：\n${titles.map((title) => `- ${title}`).join("\n")}${more > 0 ? `\n……还有 ${more} 项。` : ""}`,
  greeting: "您好！有什么可以帮您？",
  thanks: "不客气。",
  farewell: "再见！",
  handoff: "已为您转接人工，稍后会在这里回复您。",
};
