import { createHmac, hash, pbkdf2Sync } from "node:crypto";
import type { Database } from "@skillbus/runtime";
import type { Secrets } from "./secrets.ts";
import { roleOf, type ServiceId } from "./services.ts";

const everyService = {
  // A frozen process must not keep its row locks from the copies that take over its work.
  idle_in_transaction_session_timeout: "5s",
  jit: "off",
};
// Prepared statements are planned while tables are nearly empty, and must stay on their indexes in a burst.
const worker = { ...everyService, enable_seqscan: "off" };
const router = { ...worker, enable_hashjoin: "off", enable_mergejoin: "off", plan_cache_mode: "force_generic_plan" };
const sessionSettings = { router, gateway: everyService, worker };

/** A login role for each service. The router's and the gateway's get schema `skillbus`; a worker's starts bare. */
export async function ensureRoles(
  { sql }: Database,
  database: string,
  secrets: Secrets,
  services: ServiceId[],
): Promise<void> {
  await sql.begin(async (tx) => {
    for (const service of services) {
      // Role names are plain by construction, and no statement below can take a parameter.
      const role = roleOf(database, service);
      const [exists] = await tx`select from pg_roles where rolname = ${role}`;
      const settings = Object.entries(sessionSettings[typeof service === "string" ? service : "worker"]);
      const statements = [
        `${exists ? "alter" : "create"} role ${role} login password '${scramVerifier(secrets.rolePassword(role))}'`,
        ...settings.map(([name, value]) => `alter role ${role} set ${name} = '${value}'`),
      ];
      if (typeof service === "string") {
        statements.push(
          `grant usage on schema skillbus to ${role}`,
          `grant select, insert, update, delete on all tables in schema skillbus to ${role}`,
          `grant usage on all sequences in schema skillbus to ${role}`,
        );
      }
      await tx.unsafe(statements.join(";"));
      await tx`grant connect on database ${tx.identifier(database)} to ${tx.identifier(role)}`;
    }
  });
}

/** What Postgres stores for a password (RFC 5802). Sent in its place, so that a server that logs DDL logs no secret. */
function scramVerifier(password: string): string {
  const salt = hash("sha256", `salt ${password}`, "buffer").subarray(0, 16);
  const salted = pbkdf2Sync(password, salt, 4096, 32, "sha256");
  const key = (name: string) => createHmac("sha256", salted).update(name).digest();
  const storedKey = hash("sha256", key("Client Key"), "base64");
  return `SCRAM-SHA-256$4096:${salt.toString("base64")}$${storedKey}:${key("Server Key").toString("base64")}`;
}
