import { busUsers } from "@skillbus/protocol";
import { connectBus, type Database, errorCode, UsageError } from "@skillbus/runtime";
import type { Domain } from "@skillbus/skill";
import { type App, hashAppKey, listApps, migrateStore, newAppKey, saveApp } from "@skillbus/store";
import { setupDomains } from "@skillbus/worker";
import { busUsersConfig } from "./bus-users.ts";
import { patiently } from "./patiently.ts";
import { ensureRoles } from "./roles.ts";
import type { Secrets } from "./secrets.ts";
import { type Addresses, allServices, hasCredentials, natsUrlAs, roleOf } from "./services.ts";
import { ensureStreams } from "./streams.ts";

export type AppRights = Partial<Omit<App, "name" | "keyHash" | "revoked">>;

/** One database and one NATS, as their owner sees them. Every step is safe to repeat. */
export class Deployment {
  readonly owner: Database;
  readonly secrets: Secrets;
  readonly addresses: Addresses;

  constructor(owner: Database, secrets: Secrets, addresses: Omit<Addresses, "database">) {
    this.owner = owner;
    this.secrets = secrets;
    const { database, user } = owner.sql.options;
    this.addresses = { ...addresses, database: database ?? String(user) };
  }

  /** Runs `work` while no other setup of this database does. */
  async exclusively<T>(work: () => Promise<T>): Promise<T> {
    // PGlite has one connection, which `work` needs, and no other process can reach it.
    if (!this.addresses.databaseUrl) return work();
    const { result } = await this.owner.sql.begin(async (tx) => {
      await tx`select pg_advisory_xact_lock(hashtext('skillbus.setup'))`;
      return { result: await work() };
    });
    return result;
  }

  /** Tables, roles and grants. A domain set up earlier and not named now keeps what it has. */
  async prepareDatabase(domains: Domain[], { rotate = false } = {}): Promise<void> {
    const { sql } = this.owner;
    await sql.unsafe(`
      create schema if not exists skillbus_meta;
      create table if not exists skillbus_meta.secret (only_row boolean primary key default true, fingerprint text);
      create table if not exists skillbus_meta.domains (name text primary key)`);
    await sql`
      insert into skillbus_meta.secret (fingerprint) values (${this.secrets.derive("fingerprint")})
      on conflict (only_row) do update set fingerprint = excluded.fingerprint where ${rotate}`;
    await this.checkSecret();

    await migrateStore(this.owner);
    const names = domains.map(({ name }) => name);
    await sql`insert into skillbus_meta.domains select unnest(${names}::text[]) on conflict do nothing`;
    await ensureRoles(this.owner, this.addresses.database, this.secrets, allServices(await this.domainNames()));
    await setupDomains(this.owner, domains, (domain) => roleOf(this.addresses.database, { domain }));
  }

  /** Going on with another secret would change every password under the running services. */
  async checkSecret(): Promise<void> {
    const [stored] = await this.owner.sql`select fingerprint from skillbus_meta.secret`.catch((error) => {
      if (errorCode(error) === "42P01") throw new UsageError("This database is not set up. Run `skillbus setup`.");
      if (errorCode(error) === "42501") throw new UsageError("DATABASE_URL must be the one that ran `skillbus setup`.");
      throw error;
    });
    if (stored?.fingerprint === this.secrets.derive("fingerprint")) return;
    throw new UsageError(
      "This database was set up with another secret. Use the folder that holds it, or set SKILLBUS_SECRET.\n" +
        "If it is lost, `skillbus setup --rotate` replaces every service's keys and passwords.",
    );
  }

  async domainNames(): Promise<string[]> {
    const rows = await this.owner.sql<{ name: string }[]>`select name from skillbus_meta.domains order by name`;
    return rows.map(({ name }) => name);
  }

  async busUsers(): Promise<string> {
    return busUsersConfig(this.secrets, await this.domainNames(), await listApps(this.owner.sql));
  }

  /** The credentials in the URL if it has any, and otherwise those of the `admin` user that `busUsers` declares. */
  get adminNatsUrl(): string {
    const { natsUrl } = this.addresses;
    if (hasCredentials(natsUrl)) return natsUrl;
    return natsUrlAs(natsUrl, busUsers.admin, this.secrets.busPassword(busUsers.admin));
  }

  /** Streams and consumers. `waitMs` gives NATS time to start, or a cluster time to elect its leader. */
  async prepareBus({ replicas, waitMs = 0 }: { replicas?: number | undefined; waitMs?: number } = {}): Promise<void> {
    const domains = await this.domainNames();
    await patiently(waitMs, async () => {
      const bus = await connectBus({ NATS_URL: this.adminNatsUrl }, "skillbus-setup");
      try {
        await ensureStreams(bus, domains, replicas);
      } catch (error) {
        throw new UsageError(`NATS_URL: cannot create the streams: ${(error as Error).message}`);
      } finally {
        await bus.close();
      }
    });
  }

  /** Adds an app, or replaces its key and rights. Its NATS user works once the server has the new `busUsers`. */
  async saveApp(name: string, rights: AppRights, key = newAppKey()): Promise<{ key: string; natsUrl: string }> {
    await saveApp(this.owner.sql, { ...rights, name, key });
    const password = this.secrets.appBusPassword({ keyHash: hashAppKey(key) });
    return { key, natsUrl: natsUrlAs(this.addresses.natsUrl, busUsers.app(name), password) };
  }
}
