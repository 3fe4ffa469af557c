import { connect, headers, type MsgHdrs, type NatsConnection } from "@nats-io/transport-node";
import { inboxPrefix } from "@skillbus/protocol";
import { z } from "zod";
import { type Environment, readSettings, setting, UsageError } from "./settings.ts";

export interface Bus {
  nats: NatsConnection;
  isConnected(): boolean;
  close(): Promise<void>;
}

/** Reconnects for ever, but fails a first connection at once, when a wrong setting is the likeliest cause. */
export async function connectBus(env: Environment, name: string): Promise<Bus> {
  const settings = readSettings(env, { NATS_URL: setting.natsUrl, SKILLBUS_NATS_INBOX: z.string().optional() });
  const urls = settings.NATS_URL.split(",").map((url) => new URL(url));
  const user = decodeURIComponent(urls[0]?.username ?? "");
  const nats = await connect({
    name,
    servers: urls.map((url) => url.host),
    ...(user && { user, pass: decodeURIComponent(urls[0]?.password ?? ""), inboxPrefix: inboxPrefix(user) }),
    ...(settings.SKILLBUS_NATS_INBOX && { inboxPrefix: settings.SKILLBUS_NATS_INBOX }),
    ...(urls[0]?.protocol === "tls:" && { tls: {} }),
    maxReconnectAttempts: -1,
    reconnectTimeWait: 250,
    pingInterval: 2000,
    timeout: 3000,
    noAsyncTraces: true,
  }).catch((error: Error) => {
    throw new UsageError(`NATS_URL: cannot connect to ${urls.map((url) => url.host).join(", ")}: ${error.message}`);
  });

  let connected = true;
  void (async () => {
    for await (const { type } of nats.status()) {
      if (type === "disconnect" || type === "reconnect") connected = type === "reconnect";
    }
  })();
  return {
    nats,
    isConnected: () => connected && !nats.isClosed(),
    async close() {
      if (connected && !nats.isClosed()) await nats.flush().catch(() => {});
      await nats.close();
    },
  };
}

export function toHeaders(values: Record<string, string>): MsgHdrs {
  const result = headers();
  for (const [name, value] of Object.entries(values)) result.set(name, value);
  return result;
}

/** A message's body, or undefined when it is not JSON of this shape. */
export function readMessage<Schema extends z.ZodType>(
  schema: Schema,
  message: { json(): unknown },
): z.infer<Schema> | undefined {
  try {
    return schema.safeParse(message.json()).data;
  } catch {
    return undefined;
  }
}
