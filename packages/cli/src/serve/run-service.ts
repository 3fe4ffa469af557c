import { once } from "node:events";
import { createServer } from "node:http";
import {
  type Environment,
  openRuntime,
  type Runtime,
  readSettings,
  type Service,
  setting,
  tuneHeap,
  UsageError,
} from "@skillbus/runtime";
import { z } from "zod";
import { stopSignal } from "../signals.ts";

type Start = (runtime: Runtime) => Promise<Service & { ready?: Promise<void> }>;

/** Runs one service as this process's whole job, until a signal or the loss of the bus. */
export async function runService(name: string, start: Start): Promise<void> {
  tuneHeap();
  let runtime: Runtime | undefined;
  let serving: Service | undefined;
  await serveProbes(process.env, async () => Boolean(serving && (await runtime?.isReady(serving))));
  runtime = await openRuntime(name, process.env);
  const service = await start(runtime);
  const signal = stopSignal();
  void Promise.resolve(service.ready).then(() => {
    if (!signal.aborted) serving = service;
    runtime.log.info("ready");
  });

  // The client reconnects for ever, so the bus closes only for a reason that a new start may fix, such as a password.
  const lost = await Promise.race([once(signal, "abort").then(() => undefined), runtime.bus.nats.closed()]);
  serving = undefined;
  if (!signal.aborted) {
    runtime.log.error({ err: lost }, "the connection to NATS has closed for good");
    process.exit(1);
  }
  runtime.log.info("draining");
  await service.stop();
  await runtime.close();
  process.exit();
}

/** Answers from the first moment, so that a slow start is not taken for a dead process. */
async function serveProbes(env: Environment, isReady: () => Promise<boolean>): Promise<void> {
  const { SKILLBUS_HEALTH_PORT: port, HOST: host } = readSettings(env, {
    SKILLBUS_HEALTH_PORT: setting.port.optional(),
    HOST: z.string().default("127.0.0.1"),
  });
  if (port === undefined) return;
  const server = createServer(async ({ url }, response) => {
    const status = url === "/healthz" ? 200 : url !== "/readyz" ? 404 : (await isReady()) ? 200 : 503;
    response.writeHead(status).end();
  });
  await once(server.listen(port, host), "listening").catch((error: Error) => {
    throw new UsageError(`SKILLBUS_HEALTH_PORT: ${error.message}`);
  });
}
