import { toJson } from "@skillbus/protocol";
import type { Sql } from "@skillbus/store";
import { errorsOf, skillsOf, type TurnRow } from "./turn-row.ts";

export const tagKinds = ["skill", "status", "error", "user", "conversation", "trace"] as const;

/** Cut to the longest id, because an index entry has a size limit and a skill's error code has none. */
export const tag = (kind: (typeof tagKinds)[number], value: string) => `${kind}:${value.slice(0, 200)}`;

export const searchable = (text: string) => text.normalize("NFKC").toLowerCase();

/** A list of texts as a query value. */
export const textArray = (sql: Sql, texts: string[]) =>
  sql`array(select json_array_elements_text(${toJson(texts)}::json))`;

export async function indexTurns(tx: Sql, turns: TurnRow[]): Promise<void> {
  const entries = turns.map((turn) => ({
    finished_at: new Date(turn.finishedAt).toISOString(),
    id: turn.id,
    message: turn.why?.message && searchable(turn.why.message.slice(0, 300)),
    tags: [
      tag("status", turn.status),
      tag("user", turn.user),
      tag("conversation", turn.conversation),
      tag("trace", turn.traceId ?? ""),
      ...skillsOf(turn).map((skill) => tag("skill", skill)),
      ...(turn.why?.shadow ? [tag("skill", turn.why.shadow.skill)] : []),
      ...errorsOf(turn).map((code) => tag("error", code)),
    ],
  }));
  await tx`
    insert into skillbus.turn_index
    select * from json_populate_recordset(null::skillbus.turn_index, ${toJson(entries)}::json)`;
}
