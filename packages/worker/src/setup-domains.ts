import { DomainName } from "@skillbus/protocol";
import { type Database, migrate, UsageError } from "@skillbus/runtime";
import type { Domain } from "@skillbus/skill";
import { createRunsTable, runsSchema } from "./runs/table.ts";

const RESERVED_SCHEMA = /^(skillbus($|_)|pg_|public$|information_schema$)/;

/** Creates or upgrades each domain's tables, then grants them to those of the domains' roles that exist. Safe to repeat. */
export async function setupDomains(
  owner: Database,
  domains: Domain[],
  roleOf: (domain: string) => string,
): Promise<void> {
  for (const domain of domains) await migrateDomain(owner, domain);
  await owner.sql.begin(async (tx) => {
    // Two sessions that grant on one table at once fail with "tuple concurrently updated".
    await tx`select pg_advisory_xact_lock(hashtext('skillbus.migrate'))`;
    const roles = new Set(
      (await tx<{ rolname: string }[]>`select rolname from pg_roles`).map(({ rolname }) => rolname),
    );
    const schemas = new Set(
      (await tx<{ nspname: string }[]>`select nspname from pg_namespace`).map(({ nspname }) => nspname),
    );
    for (const { name, migrations, grants = {} } of domains) {
      const own = [runsSchema(name), ...(migrations && schemas.has(name) ? [name] : [])].flatMap(fullUseOf);
      for (const [grantee, privileges] of [[name, own] as const, ...Object.entries(grants)]) {
        const role = roleOf(grantee);
        for (const privilege of roles.has(role) ? privileges : [])
          await tx`grant ${tx.unsafe(privilege)} to ${tx.identifier(role)}`;
      }
    }
  });
}

async function migrateDomain(owner: Database, { name, migrations }: Domain): Promise<void> {
  const flaw = DomainName.safeParse(name).error?.issues[0]?.message;
  if (flaw) throw new UsageError(`The domain name ${name} ${flaw}.`);
  if (migrations && RESERVED_SCHEMA.test(name))
    throw new UsageError(`The schema ${name} is not a domain's to own. Give the domain another name.`);
  await owner.sql.begin(async (tx) => {
    await tx`select pg_advisory_xact_lock(hashtext('skillbus.migrate'))`;
    // Even "create index if not exists" waits for, and then holds up, every run that is being recorded.
    const [found] = await tx`select to_regclass(${`${runsSchema(name)}.runs`}) as runs`;
    if (!found?.runs) await tx.unsafe(createRunsTable(name));
  });
  if (migrations) await migrate(owner, `domain ${name}`, migrations);
}

const fullUseOf = (schema: string) => [
  `usage on schema "${schema}"`,
  `select, insert, update, delete on all tables in schema "${schema}"`,
  `usage, select on all sequences in schema "${schema}"`,
  `execute on all functions in schema "${schema}"`,
];
