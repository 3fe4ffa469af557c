import { type Database, migrate } from "@skillbus/runtime";

export function migrateStore(database: Database): Promise<void> {
  return migrate(database, "skillbus", new URL("../migrations", import.meta.url));
}
