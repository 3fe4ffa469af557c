import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  connectDatabase,
  type Database,
  describeError,
  type Environment,
  readSettings,
  setting,
  UsageError,
} from "@skillbus/runtime";
import { Deployment, openSecrets } from "@skillbus/setup";
import { loadEnvFile } from "./env-file.ts";

/** Left in its data folder by a running `dev`, whose servers have new ports each time. */
export const OWNER_FILE = "owner.env";

/** A migration may take long, and setup holds its lock on one connection while it works on another. */
const ownerOptions = { max: 4, query_timeout: 0 };

export async function connectOwner(env: Environment): Promise<Database> {
  const owner = connectDatabase(env, ownerOptions);
  await owner.sql`select 1`.catch(async (error) => {
    await owner.close();
    throw new UsageError(`DATABASE_URL: cannot connect: ${describeError(error)}`);
  });
  return owner;
}

export function readAddresses(env: Environment): { databaseUrl: string; natsUrl: string } {
  const settings = readSettings(env, { DATABASE_URL: setting.databaseUrl, NATS_URL: setting.natsUrl });
  return { databaseUrl: settings.DATABASE_URL, natsUrl: settings.NATS_URL };
}

/** Runs `work` on a deployment that `setup` or `dev` has made, whose secret is in `folder`. */
export async function withDeployment<T>(folder: string, work: (deployment: Deployment) => Promise<T>): Promise<T> {
  await loadEnvFile(join(folder, OWNER_FILE), { optional: true, override: true });
  if (!process.env.DATABASE_URL && existsSync(join(folder, "lock"))) {
    throw new UsageError(`No \`skillbus dev\` is running in ${folder}, or it runs on PGlite, which only it can reach.`);
  }
  const secrets = await openSecrets(folder, process.env);
  const addresses = readAddresses(process.env);
  const owner = await connectOwner(process.env);
  try {
    const deployment = new Deployment(owner, secrets, addresses);
    await deployment.checkSecret();
    return await work(deployment);
  } finally {
    await owner.close();
  }
}
