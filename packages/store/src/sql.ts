import type { Database } from "@skillbus/runtime";
import type postgres from "postgres";

/** The pool, or a transaction. */
export type Sql = Database["sql"] | postgres.TransactionSql;
