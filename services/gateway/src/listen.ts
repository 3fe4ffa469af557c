import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { UsageError } from "@skillbus/runtime";
import type { Hono } from "hono";
import { Problem } from "./problem.ts";

/** Longer than the 60 s after which most load balancers drop an idle connection, so that they close first. */
const KEEP_ALIVE_MS = 65_000;
const REQUEST_MS = 30_000;
const LAST_BYTES_MS = 2000;

export interface Listener {
  url: string;
  /** Takes no new connection, waits for `finishing`, and lets the last responses leave. */
  close(finishing: Promise<unknown>): Promise<void>;
}

export async function listen(app: Hono, host: string, port: number): Promise<Listener> {
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_MS },
    getRequestListener(app.fetch, {
      hostname: "localhost",
      errorHandler: () => new Problem(400, "invalid_request", "The URL or the Host header is malformed.").toResponse(),
    }),
  );
  await once(server.listen({ host, port, backlog: 4096 }), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "another program is using that port" : error.message;
    throw new UsageError(`PORT: cannot listen on ${host}:${port}: ${cause}.`);
  });

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close(finishing) {
      const closed = once(server.close(), "close");
      await finishing;
      // Node closes only the connections that are idle at the moment it is asked.
      const sweeping = setInterval(() => server.closeIdleConnections(), 20);
      const cutOff = setTimeout(() => server.closeAllConnections(), LAST_BYTES_MS);
      await closed;
      clearInterval(sweeping);
      clearTimeout(cutOff);
    },
  };
}
