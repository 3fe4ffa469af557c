import { toJson } from "@skillbus/protocol";
import type { Sql } from "@skillbus/store";

export interface AuditEntry {
  id: number;
  at: string;
  actor: string;
  act: string;
  subject: string;
  detail: Record<string, unknown>;
}

/** Pass the act's own transaction, so that neither the act nor its record can exist alone. */
export async function audit(tx: Sql, actor: string, act: string, subject: string, detail = {}): Promise<void> {
  await tx`
    insert into skillbus.audit (actor, act, subject, detail)
    values (${actor}, ${act}, ${subject}, ${toJson(detail)}::jsonb)`;
}

export async function readAudit(sql: Sql, { before, limit }: { before?: number | undefined; limit: number }) {
  const entries: AuditEntry[] = await sql<AuditEntry[]>`
    select to_json(id) as id, to_json(at) as at, actor, act, subject, detail from skillbus.audit
    where id < ${before ?? Number.MAX_SAFE_INTEGER} order by audit.id desc limit ${limit}`;
  return { entries };
}
