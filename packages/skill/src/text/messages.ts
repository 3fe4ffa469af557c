/** What the engine says when a skill's own wording does not apply. */
export const messages = {
  done: { en: "Done.", zh: "已完成。" },
  login_required: { en: "Please sign in first.", zh: "请先登录。" },
  verification_required: { en: "Please verify your identity first.", zh: "请先完成身份验证。" },
  scope_required: { en: "You do not have permission to do that.", zh: "您没有执行此操作的权限。" },
  confirmation_required: {
    en: "This cannot be undone, so it needs your confirmation first.",
    zh: "此操作无法撤销，需要您先确认。",
  },
  expired: {
    en: "Your request waited too long to start, so nothing was done. Please send it again.",
    zh: "您的请求等待过久，未被执行。请重新发送。",
  },
  unavailable: { en: "That is not available right now. Please try again later.", zh: "该功能暂时不可用，请稍后再试。" },
  dead_letter: {
    en: "Your request kept failing, so I have passed it to a person.",
    zh: "您的请求多次失败，已转交人工处理。",
  },
  check_failed: { en: "I cannot do that, because one of its conditions is not met.", zh: "条件不满足，无法办理。" },
  approval: {
    en: "A person has to approve this first. I will tell you their answer.",
    zh: "此请求需要人工审批，有结果后我会通知您。",
  },
  approval_declined: { en: "Your request was not approved.", zh: "您的请求未通过审批。" },
  approval_outdated: {
    en: "The details changed while your request was waiting for approval. Please ask again.",
    zh: "等待审批期间信息发生了变化，请重新申请。",
  },
  queued: {
    en: "A service that this needs is not answering. I will keep trying and tell you how it ends.",
    zh: "所需的服务暂时没有响应。我会继续重试，并告知您结果。",
  },
  unfinished: { en: "Your request could not be finished.", zh: "您的请求未能完成。" },
  unchanged: { en: "Nothing was changed.", zh: "没有做任何更改。" },
  undone: { en: "What had been done was reversed.", zh: "已完成的步骤均已撤销。" },
  tryLater: { en: "Please try again later.", zh: "请稍后再试。" },
  checkDetails: { en: "Please check the details and try again.", zh: "请核对信息后重试。" },
  handoff: { en: "I have passed this to a person.", zh: "已转交人工处理。" },
  mayHaveActed: {
    en: "It may have gone through, so please do not repeat it. I have asked a person to check.",
    zh: "操作可能已经生效，请勿重复提交。我已请人工核实。",
  },
  notUndone: (steps: string) => ({
    en: `I could not reverse ${steps}, so I have asked a person to put it right.`,
    zh: `${steps}未能撤销，我已请人工处理。`,
  }),
  stepFailed: (step: string, why: string) => ({
    en: `The step ${step} failed: ${why}.`,
    zh: `步骤${step}失败：${why}。`,
  }),
  stepUnknown: (step: string, why: string) => ({
    en: `The outcome of the step ${step} is unknown: ${why}.`,
    zh: `步骤${step}的结果未知：${why}。`,
  }),
  unknownParameter: { en: "there is no such parameter", zh: "没有这个参数" },
  missingValue: (label: string) => ({ en: `I still need the ${label}.`, zh: `还需要提供${label}。` }),
  invalidValue: (label: string, why: string) => ({
    en: `That ${label} is not valid (${why}).`,
    zh: `${label}无效（${why}）。`,
  }),
};

/** Why a step failed, by error code. A tool's own error text may hold anything, so the user never sees it. */
export const reasons = {
  tool_unavailable: { en: "its service is unavailable", zh: "相关服务不可用" },
  tool_timeout: { en: "its service did not answer in time", zh: "相关服务未及时响应" },
  tool_rejected: { en: "its service turned the request down", zh: "相关服务拒绝了请求" },
  tool_error: { en: "it met an unexpected error", zh: "发生了意外错误" },
  worker_lost: { en: "it was interrupted", zh: "处理被中断" },
  result_too_large: { en: "its result is too large", zh: "结果过大" },
  invalid_result: { en: "its result was not what was expected", zh: "结果不符合预期" },
  criteria_not_met: { en: "it did not achieve what you asked for", zh: "未能达成您的要求" },
  postcondition_failed: { en: "it did not leave things as they should be", zh: "执行后的状态不正确" },
};
export type FailureCode = keyof typeof reasons;
