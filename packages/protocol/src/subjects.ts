/** Pass `*` for a token to subscribe to, or grant, all of them. */
export const subjects = {
  chatIn: (app: string, conversation: string) => `skillbus.chat.in.${app}.${conversation}`,
  chatOut: (app: string, conversation: string) => `skillbus.chat.out.${app}.${conversation}`,
  /** A request for stored replies, which a gateway answers. */
  history: (app: string, conversation: string) => `skillbus.chat.history.${app}.${conversation}`,
  intent: (domain: string, skill: string) => `skillbus.intent.${domain}.${skill}`,
  outcome: (domain: string, router: string) => `skillbus.outcome.${domain}.${router}`,
  advert: (domain: string) => `skillbus.advert.${domain}`,
  post: (domain: string) => `skillbus.post.${domain}`,
  /** From the gateway or a router to the routers. */
  control: (topic: string) => `skillbus.control.${topic}`,
};

/** Both are work queues. Each domain has a durable consumer on `intents`, named after it. */
export const streams = { chat: "SKILLBUS_CHAT", intents: "SKILLBUS_INTENTS" } as const;

export const headerNames = {
  traceparent: "traceparent",
  /** On an intent: `sign(domainKey, body)`. */
  signature: "Skillbus-Signature",
  /** On the direct reply to an event: that event's digest, which tells apart two events that share an id. */
  digest: "Skillbus-Event",
} as const;

/** NATS users. Each may subscribe only to its own inbox. */
export const busUsers = {
  admin: "admin",
  router: "router",
  gateway: "gateway",
  worker: (domain: string) => `worker_${domain}`,
  app: (app: string) => `app_${app}`,
};

export const inboxPrefix = (user: string) => `_INBOX.${user}`;
