import { fileURLToPath } from "node:url";
import { readMigrationFiles } from "drizzle-orm/migrator";
import type { Database } from "./database.ts";
import { UsageError } from "./settings.ts";

/**
 * Applies a drizzle migrations folder. drizzle's own `migrate()` takes no lock and skips a migration dated before
 * the last one applied, so replicas that start together, or a merged branch, would go wrong.
 */
export async function migrate({ sql }: Database, owner: string, folder: URL | string): Promise<void> {
  const migrations = readMigrationFiles({ migrationsFolder: folder instanceof URL ? fileURLToPath(folder) : folder });
  await sql.begin(async (tx) => {
    await tx`select pg_advisory_xact_lock(hashtext('skillbus.migrate'))`;
    await tx`create schema if not exists skillbus_meta`;
    await tx`create table if not exists skillbus_meta.migrations (owner text, stamp bigint, primary key (owner, stamp))`;
    for (const migration of migrations) {
      const added = await tx`
        insert into skillbus_meta.migrations values (${owner}, ${migration.folderMillis}) on conflict do nothing`;
      if (added.count === 0) continue;
      for (const statement of migration.sql) {
        await tx.unsafe(statement).catch((cause: Error) => {
          const place = `Migration ${migrations.indexOf(migration) + 1} of ${owner}`;
          throw new UsageError(`${place} failed, so none was applied: ${cause.message}`, { cause });
        });
      }
    }
  });
}
