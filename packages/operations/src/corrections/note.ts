import { hash } from "node:crypto";
import { toJson } from "@skillbus/protocol";
import type { Sql } from "@skillbus/store";
import { searchable } from "../history/turn-index.ts";
import type { TurnRow } from "../history/turn-row.ts";

/** A longer message is no use as an example, and its start is enough to review. */
export const EXAMPLE_LENGTH = 500;

/** Keeps the corrections and unmatched messages among new turns for review. Routing never reads them. */
export async function noteCorrections(tx: Sql, turns: TurnRow[]): Promise<void> {
  const rows = turns.flatMap(({ id, why, finishedAt }) => {
    const unmatched = why?.unmatched ? { kind: "unmatched", message: why.message, chosen: null, wanted: null } : null;
    const noted = why?.correction ?? unmatched;
    if (!noted?.message) return [];
    const { kind, wanted } = noted;
    const message = noted.message.slice(0, EXAMPLE_LENGTH);
    // A first guess that the user had to confirm is worth a trigger, and must not become its own `not_for`.
    const chosen = noted.chosen?.skill === wanted ? null : (noted.chosen?.skill ?? null);
    const words = searchable(message).replace(/[\s\p{P}]+/gu, " ");
    const phrase = hash("sha256", JSON.stringify([words.trim(), chosen, wanted])).slice(0, 16);
    return [{ turn: id, phrase, kind, message, chosen, wanted, created_at: new Date(finishedAt).toISOString() }];
  });
  if (rows.length === 0) return;
  await tx`
    insert into skillbus.corrections
    select * from json_populate_recordset(null::skillbus.corrections, ${toJson(rows)}::json)`;
}
