import { startProcesses } from "../support/processes.ts";
import { gatewaySender, natsSender } from "./senders.ts";
import { writeStore } from "./shop.ts";
import { startTraceSink } from "./trace-sink.ts";

/** The built program as a deployment runs it: a process a service, least privilege, fsync, and every span exported. */
export async function startSkillbus({ customers, over = "http", traced = true, env, ...options }) {
  const sink = await startTraceSink();
  const system = await startProcesses({
    durable: true,
    store: writeStore(customers),
    env: { SKILLBUS_LOG_LEVEL: "info", ...(traced && { OTEL_EXPORTER_OTLP_ENDPOINT: sink.url }), ...env },
    ...options,
  });
  const sender = over === "http" ? gatewaySender(system) : await natsSender(system);
  const services = [...system.gateways, ...system.routers, ...Object.values(system.workers).flat(), ...system.nats];
  return {
    system,
    send: sender.send,
    pids: services.map(({ pid }) => pid),
    count: async (table) => (await system.platform.owner.sql.unsafe(`select count(*)::int from ${table}`))[0].count,
    async stop() {
      await sender.close();
      await system.stop();
      sink.stop();
    },
  };
}
