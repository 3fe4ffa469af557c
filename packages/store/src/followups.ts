import { type Intent, toJson } from "@skillbus/protocol";
import type { Audience } from "./replies.ts";
import type { Sql } from "./sql.ts";

/** An intent as it is kept: whichever router sends it adds its own name. */
export type StoredIntent = Omit<Intent, "router">;

/** A run that goes on outside a turn. A router sends its intent when due, and tells the user how it ends. */
export interface Followup extends Audience {
  /** Null makes the final reply a notice. */
  inReplyTo: string | null;
  domain: string;
  intent: StoredIntent;
  traceparent: string | null;
  /** The user already has the final reply, and only side work remains. */
  silent?: boolean;
}

/** A `dueInMs` of null waits for `approveFollowup`. */
export async function addFollowups(sql: Sql, followups: (Followup & { dueInMs: number | null })[]): Promise<void> {
  if (followups.length === 0) return;
  await sql`
    insert into skillbus.followups
      (key, app, conversation, user_id, in_reply_to, domain, intent, silent, traceparent, due_at)
    select intent->>'key', app, conversation, "userId", "inReplyTo", domain, intent, coalesce(silent, false),
      traceparent, now() + "dueInMs" * interval '1 ms'
    from json_to_recordset(${toJson(followups)}) as f (
      app text, conversation text, "userId" text, "inReplyTo" text, domain text, intent jsonb, silent boolean,
      traceparent text, "dueInMs" float8)
    on conflict (key) do nothing`;
}

/** Hands a person's yes or no to a suspended run. False when the run is not waiting for one. */
export async function approveFollowup(
  sql: Sql,
  key: string,
  approval: NonNullable<Intent["approval"]>,
): Promise<boolean> {
  const { count } = await sql`
    update skillbus.followups set intent = jsonb_set(intent, '{approval}', ${toJson(approval)}), due_at = now()
    where key = ${key} and due_at is null`;
  return count > 0;
}
