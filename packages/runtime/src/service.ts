import type { Tracer } from "@opentelemetry/api";
import { type Bus, connectBus } from "./bus.ts";
import { connectDatabase, type Database } from "./database.ts";
import { createLog, describeError, type Log } from "./log.ts";
import { type Environment, UsageError } from "./settings.ts";
import { startTelemetry } from "./telemetry.ts";

/** What every service is given. `dev` makes one for each, from that service's own settings. */
export interface Runtime {
  env: Environment;
  log: Log;
  tracer: Tracer;
  bus: Bus;
  database: Database;
  /** Whether NATS and Postgres both answer. If so, `reader` has caught up with the catalog. */
  isReady(reader?: Pick<Service, "refresh">): Promise<boolean>;
  /** Call after the service has stopped. */
  close(): Promise<void>;
}

export interface Service {
  /** Takes no new work, and finishes or hands back what it holds. */
  stop(): Promise<void>;
  /** Resolves once the service knows every app and skill committed before the call. */
  refresh?(): Promise<void>;
}

/** `shared` stands in for `DATABASE_URL` on PGlite, whose one connection outlives the service. */
export async function openRuntime(name: string, env: Environment, shared?: Database): Promise<Runtime> {
  const log = createLog(name, env);
  const database = shared ?? connectDatabase(env, { connection: { application_name: `skillbus-${name}` } });
  const closeDatabase = async () => (shared ? undefined : database.close());
  try {
    await database.sql`select 1`.catch((error) => {
      throw new UsageError(`DATABASE_URL: cannot connect: ${describeError(error)}`);
    });
    const bus = await connectBus(env, `skillbus-${name}`);
    const telemetry = await startTelemetry(name);
    return {
      env,
      log,
      bus,
      database,
      tracer: telemetry.tracer,
      isReady: async (reader) =>
        bus.isConnected() &&
        (await Promise.all([database.sql`select 1`, reader?.refresh?.()]).then(Boolean, () => false)),
      async close() {
        await Promise.all([bus.close(), closeDatabase()]);
        await telemetry.close();
      },
    };
  } catch (error) {
    await closeDatabase();
    throw error;
  }
}
