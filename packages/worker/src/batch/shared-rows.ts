import { fixed } from "../database/transaction.ts";

/** How Postgres prints the documented policy, `user_id = nullif(current_setting('skillbus.user_id', true), '')`. */
const OWN_ROWS_POLICY = String.raw`^\(\w+ = NULLIF\(current_setting\('skillbus\.user_id'::text, true\), ''::text\)\)$`;

/**
 * Lists what the open transaction has changed or locked that two users could share: an advisory lock, or a table
 * whose row security does not give each row to one user. Runs in one transaction do not wait for each other's
 * locks, so they may share it only if this list holds nothing but their own records.
 */
export const findSharedRows = () =>
  fixed(
    `select distinct coalesce(held.relation::regclass::text, 'an advisory lock') as name
     from pg_locks held
     where held.pid = pg_backend_pid() and (held.locktype = 'advisory' or (
       held.locktype = 'relation' and held.mode <> 'AccessShareLock'
       and (select relkind from pg_class where oid = held.relation) not in ('i', 'I', 'S', 't')
       and not (row_security_active(held.relation) and (
         select count(*) = 1 and bool_and(polcmd = '*' and pg_get_expr(polqual, polrelid) ~ $1)
         from pg_policy
         where polrelid = held.relation and polpermissive
           and exists (select from unnest(polroles) as role where role = 0 or pg_has_role(role, 'usage'))))))`,
    [OWN_ROWS_POLICY],
  );
