import { chmod, mkdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { inboxPrefix } from "@skillbus/protocol";
import { type Environment, openRuntime, type Runtime, readSettings, setting, UsageError } from "@skillbus/runtime";
import { findNats, lockFolder, type NatsServer, startNats, startNatsCluster } from "@skillbus/servers";
import {
  BUS_USERS_FILE,
  busUserOf,
  busUsersConfig,
  Deployment,
  envFileText,
  hasCredentials,
  openSecrets,
  roleOf,
  type ServiceId,
  settingsOf,
  writeEnvFiles,
  writeSecretFile,
} from "@skillbus/setup";
import type { Domain } from "@skillbus/skill";
import { OWNER_FILE } from "../owner.ts";
import { allOrFirstError, Cleanup } from "./cleanup.ts";
import { type DevDatabase, openDevDatabase } from "./database.ts";

export interface PlatformOptions {
  /** An absolute path. */
  data: string;
  env: Environment;
  /** False lets a private Postgres skip fsync, for data that is thrown away. */
  durable?: boolean | undefined;
  /** With three, the streams are replicated. */
  natsNodes?: 1 | 3 | undefined;
  report?: ((progress: string) => void) | undefined;
}

/** The servers under `dev`, set up by the same rules as a deployment's. */
export interface Platform {
  deployment: Deployment;
  database: DevDatabase;
  /** Empty with NATS_URL. */
  nats: NatsServer[];
  /** The `dev` app's, which may grant anything. */
  appKey: string;
  natsUrl: string;
  /** Gives these domains their tables, roles, NATS users and consumers. */
  provide(domains: Domain[]): Promise<void>;
  /** Brings the servers' users up to date with the apps and domains in the database. */
  refreshUsers(): Promise<void>;
  envFor(service: ServiceId): Environment;
  openRuntime(service: ServiceId, env?: Environment): Promise<Runtime>;
  stop(): Promise<void>;
}

const DEV_APP = { scopes: ["*"], mayVerify: true, rate: null, userRate: null };

export function openPlatform(options: PlatformOptions, domains: Promise<Domain[]> | Domain[]): Promise<Platform> {
  return Cleanup.onFailure(async (cleanup) => {
    const { data } = options;
    // Services are given their own keys, and never the secret or another service's key from the environment.
    const { SKILLBUS_SECRET, SKILLBUS_ADMIN_KEY, SKILLBUS_SIGNING_KEY, DATABASE_URL, ...env } = options.env;
    const { NATS_URL: givenNats } = readSettings(env, { NATS_URL: setting.natsUrl.optional() });
    await makeDataFolder(data);
    cleanup.add(await lockFolder(data));
    const secrets = await openSecrets(data, { SKILLBUS_SECRET }, { create: true });

    let users = await readFile(join(data, BUS_USERS_FILE), "utf8").catch(() => busUsersConfig(secrets, [], []));
    const [database, nats] = await allOrFirstError([
      openDevDatabase(options, secrets).then((opened) => {
        cleanup.add(() => opened.server?.stop());
        cleanup.add(() => opened.owner.close());
        return opened;
      }),
      givenNats ? [] : startNodes(options, users, cleanup),
    ]);
    const natsUrl = givenNats ?? nats.map(({ url }) => url).join(",");
    const deployment = new Deployment(database.owner, secrets, { databaseUrl: database.url, natsUrl });
    // A server that we did not start has none of our users, so its own login serves every service.
    const sharedLogin = givenNats && hasCredentials(givenNats) ? givenNats : undefined;

    let refreshing = Promise.resolve();
    async function applyUsers(): Promise<void> {
      const current = await deployment.busUsers();
      if (current === users) return;
      await writeSecretFile(data, BUS_USERS_FILE, current);
      await Promise.all(nats.map((node) => node.reload(current)));
      users = current;
    }
    const refreshUsers = () => (refreshing = refreshing.then(applyUsers, applyUsers));

    const appKey = `sb_${secrets.derive("dev app key")}`;
    let appNatsUrl = "";
    const provide = (all: Domain[]) =>
      deployment.exclusively(async () => {
        await deployment.prepareDatabase(all);
        appNatsUrl ||= (await deployment.saveApp("dev", DEV_APP, appKey)).natsUrl;
        await refreshUsers();
        // So that more copies of a service can join from other terminals.
        if (database.url) await writeEnvFiles(data, secrets, deployment.addresses, await deployment.domainNames());
        await deployment.prepareBus(nats.length > 1 ? { replicas: nats.length, waitMs: 30_000 } : {});
      });
    await provide(await domains);

    if (database.url) {
      await writeSecretFile(data, OWNER_FILE, envFileText({ DATABASE_URL: database.url, NATS_URL: natsUrl }));
      cleanup.add(() => rm(join(data, OWNER_FILE), { force: true }));
    }

    const envFor = (service: ServiceId) => ({
      ...env,
      SKILLBUS_DATA: data,
      ...settingsOf(service, secrets, deployment.addresses),
      ...(sharedLogin && { NATS_URL: sharedLogin, SKILLBUS_NATS_INBOX: inboxPrefix(busUserOf(service)) }),
    });
    return {
      deployment,
      database,
      nats,
      appKey,
      natsUrl: sharedLogin ?? appNatsUrl,
      provide,
      refreshUsers,
      envFor,
      openRuntime(service, more) {
        const role = roleOf(deployment.addresses.database, service);
        const shared = database.url ? undefined : { ...database.owner, role };
        return openRuntime(
          typeof service === "string" ? service : service.domain,
          { ...envFor(service), ...more },
          shared,
        );
      },
      stop: cleanup.run,
    };
  });
}

async function makeDataFolder(data: string): Promise<void> {
  try {
    await mkdir(data, { recursive: true });
    // Under root, Postgres runs as another user, who must be able to pass through.
    if (process.getuid?.() === 0) await chmod(data, (await stat(data)).mode | 0o011);
  } catch (error) {
    throw new UsageError(`--data: cannot use ${data} as a folder: ${(error as Error).message}`);
  }
}

async function startNodes(options: PlatformOptions, users: string, cleanup: Cleanup): Promise<NatsServer[]> {
  const { data, env, natsNodes = 1, report } = options;
  const binary = await findNats(env, report);
  const folder = join(data, "nats");
  const nodes =
    natsNodes === 1 ? [await startNats({ binary, folder, users })] : await startNatsCluster({ binary, folder, users });
  cleanup.add(() => Promise.all(nodes.map((node) => node.stop())));
  return nodes;
}
