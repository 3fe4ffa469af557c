import type { Outcome, Params } from "@skillbus/protocol";
import type { Sql } from "@skillbus/store";
import { Declined } from "../errors.ts";
import { readConversation } from "../history/search.ts";

export type CaseKind = NonNullable<Outcome["person"]>["kind"];

export const caseActs = ["approve", "decline", "answer", "settle", "replay", "cancel"] as const;
export type CaseAct = (typeof caseActs)[number];

export interface Case {
  id: string;
  kind: CaseKind;
  reason: string;
  step: string;
  app: string;
  conversation: string;
  user: string;
  /** Null, like `version` and `params`, where the case is about a message and not a run. */
  skill: string | null;
  version: string | null;
  params: Params | null;
  traceId: string | null;
  createdAt: string;
  closedAt: string | null;
  closedBy: string | null;
  resolution: string | null;
  /** What a person can still do. */
  acts: CaseAct[];
}

type Row = Omit<Case, "acts">;

/** Never the whole intent: its grants are credentials. */
export const caseColumns = (sql: Sql) => sql`
  id, kind, reason, step, app, conversation, user_id as "user", intent->>'skill' as skill, intent->>'version' as version,
  intent->'params' as params, substr(traceparent, 4, 32) as "traceId", to_json(created_at) as "createdAt",
  to_json(closed_at) as "closedAt", closed_by as "closedBy", resolution`;

export function actsOn({ kind, skill, closedAt }: Row): CaseAct[] {
  if (closedAt) return [];
  if (kind === "approval") return ["approve", "decline", "answer"];
  return skill ? ["answer", "settle", "replay", "cancel"] : ["answer", "settle", "cancel"];
}

export async function countOpenCases(sql: Sql): Promise<number> {
  const [{ open }] = await sql<[{ open: number }]>`
    select count(*)::int as open from skillbus.cases where closed_at is null`;
  return open;
}

/** Open cases, longest waiting first; or closed ones, latest first. */
export async function listCases(sql: Sql, { closed, limit }: { closed: boolean; limit: number }) {
  const rows = await sql<Row[]>`
    select ${caseColumns(sql)} from skillbus.cases
    ${closed ? sql`where closed_at is not null order by closed_at desc` : sql`where closed_at is null order by created_at`}
    limit ${limit}`;
  return { open: await countOpenCases(sql), cases: rows.map((row): Case => ({ ...row, acts: actsOn(row) })) };
}

export async function readCase(sql: Sql, id: string) {
  const [row] = await sql<Row[]>`select ${caseColumns(sql)} from skillbus.cases where id = ${id}`;
  if (!row) throw new Declined("not_found", `There is no case ${id}.`);
  const found: Case = { ...row, acts: actsOn(row) };
  return { case: found, conversation: await readConversation(sql, row) };
}
