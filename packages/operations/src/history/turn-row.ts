import type { ReplyStatus } from "@skillbus/protocol";
import type { Sql } from "@skillbus/store";
import type { CountedTurn } from "../metrics/tally.ts";

/** A turn less its event and reply, which are large and hold personal data. */
export interface TurnRow extends CountedTurn {
  id: string;
  app: string;
  conversation: string;
  user: string;
  status: ReplyStatus;
  /** Null once the turn is pruned or erased. */
  traceId: string | null;
}

/** For a query that names `skillbus.turns` as `t`. */
export const turnColumns = (sql: Sql) => sql`
  t.id, t.app, t.conversation, t.user_id as "user", t.status, t.why, t.runs, t.trace_id as "traceId",
  floor(date_part('epoch', t.finished_at) * 1000) as "finishedAt",
  greatest(0, date_part('epoch', t.finished_at - t.received_at) * 1000) as ms`;

export function skillsOf({ why, runs }: TurnRow): string[] {
  return [...new Set([...(why?.chosen ?? []), ...(runs ?? [])].map(({ skill }) => skill))];
}

export function errorsOf({ why, runs }: TurnRow): string[] {
  return [...new Set([...(runs ?? []), ...(why?.rejections ?? [])].flatMap(({ code }) => code ?? []))];
}
