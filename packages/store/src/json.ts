import type { Database } from "@skillbus/runtime";
import type postgres from "postgres";

/** The pool, or a transaction. */
export type Sql = Database["sql"] | postgres.TransactionSql;

/** JSON text that Postgres accepts. A tool's result may hold a NUL, and a shortened label half an emoji. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value);
  if (!json.includes("\\u")) return json;
  // JSON.stringify escapes a surrogate only when it stands alone. Escaped backslashes are matched to step over them.
  return json.replace(/\\\\|\\u(?:0000|d[89a-f]..)/g, (sequence) => (sequence === "\\\\" ? sequence : "\ufffd"));
}
