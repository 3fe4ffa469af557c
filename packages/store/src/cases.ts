import { type Outcome, toJson } from "@skillbus/protocol";
import type { Followup } from "./followups.ts";
import type { Sql } from "./sql.ts";

/** Something for a person. Without an intent, it is about the turn whose id is its `key`. */
export type NewCase = NonNullable<Outcome["person"]> &
  Omit<Followup, "domain" | "intent"> &
  Partial<Pick<Followup, "domain" | "intent">> & { key: string };

export async function openCases(sql: Sql, cases: NewCase[]): Promise<void> {
  if (cases.length === 0) return;
  await sql`
    insert into skillbus.cases
      (key, kind, step, reason, app, conversation, user_id, in_reply_to, domain, intent, traceparent)
    select key, kind, coalesce(step, ''), reason, app, conversation, "userId", "inReplyTo", domain, intent, traceparent
    from json_to_recordset(${toJson(cases)}) as c (
      key text, kind text, step text, reason text, app text, conversation text, "userId" text, "inReplyTo" text,
      domain text, intent jsonb, traceparent text)
    on conflict (key, kind, step) do nothing`;
}
