import { connectBus, type Environment, UsageError } from "@skillbus/runtime";
import { findPostgres, installedNats, OLDEST_NATS, OLDEST_POSTGRES } from "@skillbus/servers";
import semver from "semver";
import manifest from "../../../../package.json" with { type: "json" };
import { connectOwner } from "../owner.ts";
import type { Checks } from "./check.ts";

/** Earlier releases have lost acknowledged messages in a crash. */
const OLDEST_NATS_FOR_PRODUCTION = "2.10.23";

/** Node, and what `dev` would start in place of each server that is not given. */
export function machineChecks(env: Environment): Checks {
  const checks: Checks = {
    async Node() {
      if (semver.satisfies(process.versions.node, manifest.engines.node)) return process.versions.node;
      throw new UsageError(`${process.versions.node} is too old. Install Node ${manifest.engines.node}.`);
    },
  };
  if (!env.DATABASE_URL) {
    checks.Postgres = async () => {
      const install = await findPostgres("postgres", env);
      if (install) return `${install.major} in ${install.bin}, for dev`;
      return { warning: "None can run in this folder, so dev uses PGlite, which is slower and does not fsync." };
    };
  }
  if (!env.NATS_URL) {
    checks.NATS = async () => {
      const found = await installedNats(env);
      return found ? `${found.version} at ${found.path}, for dev` : { warning: "Not installed. dev will fetch it." };
    };
  }
  return checks;
}

export function serverChecks(env: Environment): Checks {
  return {
    ...(env.DATABASE_URL && { Postgres: () => checkPostgres(env) }),
    ...(env.NATS_URL && { NATS: () => checkNats(env) }),
  };
}

async function checkPostgres(env: Environment) {
  const { sql, close } = await connectOwner(env);
  const [{ version = "", encoding, fsync } = {}] = await sql<Record<string, string>[]>`
    select current_setting('server_version') as version, current_setting('server_encoding') as encoding,
      current_setting('fsync') as fsync`.finally(close);
  if (Number.parseInt(version, 10) < OLDEST_POSTGRES)
    throw new UsageError(`${version} is older than ${OLDEST_POSTGRES}.`);
  if (encoding !== "UTF8") throw new UsageError(`The database's encoding is ${encoding}. Create it as UTF8.`);
  return fsync === "on" ? version : { warning: `${version} with fsync off: a power cut can repeat an action.` };
}

async function checkNats(env: Environment) {
  const bus = await connectBus(env, "skillbus-doctor");
  const { version = "0.0.0", jetstream, auth_required } = bus.nats.info ?? {};
  await bus.close();
  if (semver.lt(version, OLDEST_NATS)) throw new UsageError(`${version} is older than ${OLDEST_NATS}.`);
  if (!jetstream) throw new UsageError("JetStream is off. Add `jetstream: enabled` to the server's configuration.");
  if (!auth_required) throw new UsageError("The server lets anyone in. Include nats-users.conf in its configuration.");
  if (semver.gte(version, OLDEST_NATS_FOR_PRODUCTION)) return version;
  return { warning: `${version} works, but use ${OLDEST_NATS_FOR_PRODUCTION} or later in production.` };
}
