export { type App, defaultRates, hashAppKey, listApps, newAppKey, overreach, revokeApp, saveApp } from "./apps.ts";
export { type NewCase, openCases } from "./cases.ts";
export { addFollowups, approveFollowup, type Followup, type StoredIntent } from "./followups.ts";
export { migrateStore } from "./migrate-store.ts";
export {
  type Audience,
  type LaterReply,
  publishReply,
  type RunRecord,
  readReplies,
  storeFinished,
  storeLaterReplies,
} from "./replies.ts";
export type { Sql } from "./sql.ts";
