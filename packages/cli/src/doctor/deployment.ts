import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { streams } from "@skillbus/protocol";
import { connectBus, describeError, UsageError } from "@skillbus/runtime";
import { allServices, busUserOf, type Deployment, type ServiceId, settingsOf } from "@skillbus/setup";
import { runsSchema } from "@skillbus/worker";
import { connectOwner } from "../owner.ts";
import type { Checks } from "./check.ts";

/** The streams, and each service's logins as that service would use them. */
export async function deploymentChecks(deployment: Deployment): Promise<Checks> {
  const domains = await deployment.domainNames();
  const services = allServices(domains).map((id) => [busUserOf(id), () => checkService(deployment, id, domains)]);
  return { streams: () => checkStreams(deployment), ...Object.fromEntries(services) };
}

const missing = (what: string) => (error: unknown) => {
  throw new UsageError(`${what}: ${describeError(error)}. Run \`skillbus setup\`.`);
};

async function checkStreams({ adminNatsUrl }: Deployment): Promise<string> {
  const bus = await connectBus({ NATS_URL: adminNatsUrl }, "skillbus-doctor");
  try {
    const manager = await jetstreamManager(bus.nats);
    const found = Object.values(streams).map(async (name) => {
      const { config, state } = await manager.streams.info(name).catch(missing(name));
      return `${name} (copies: ${config.num_replicas}, waiting: ${state.messages})`;
    });
    return (await Promise.all(found)).join(", ");
  } finally {
    await bus.close();
  }
}

async function checkService({ secrets, addresses }: Deployment, service: ServiceId, domains: string[]) {
  const env = settingsOf(service, secrets, addresses);
  const own = typeof service === "string" ? "skillbus" : runsSchema(service.domain);
  const { sql, close } = await connectOwner(env);
  const schemas = ["skillbus", "skillbus_meta", ...domains.map(runsSchema)];
  const reach = await sql<{ name: string }[]>`
    select nspname as name from pg_namespace where nspname = any(${schemas}) and has_schema_privilege(oid, 'usage')
    union select 'every user''s rows' from pg_roles where rolname = user and (rolsuper or rolbypassrls)`.finally(close);
  const excess = reach.map(({ name }) => name).filter((name) => name !== own);
  if (excess.length > 0) throw new UsageError(`Its role can reach ${excess.join(", ")}. Revoke that.`);
  if (reach.length === 0) throw new UsageError(`Its role cannot reach ${own}. Run \`skillbus setup\`.`);

  const bus = await connectBus(env, "skillbus-doctor");
  try {
    if (typeof service === "string") return "logs in to both servers";
    const consumer = await jetstream(bus.nats)
      .consumers.get(streams.intents, service.domain)
      .catch(missing("consumer"));
    const { num_pending, num_ack_pending } = await consumer.info(true);
    return `logs in to both servers; ${num_pending + num_ack_pending} intents waiting`;
  } finally {
    await bus.close();
  }
}
