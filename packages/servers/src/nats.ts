import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import getPort from "get-port";
import writeFileAtomic from "write-file-atomic";
import { onFreePort } from "./free-port.ts";
import { type Server, startServer } from "./server.ts";

export interface NatsServer extends Server {
  /** Without credentials. */
  url: string;
  /** Replaces the users, and returns once the server has applied them. */
  reload(users: string): Promise<void>;
}

export interface NatsOptions {
  binary: string;
  folder: string;
  /** The configuration's `accounts` block. Without it, anyone on this machine may do anything. */
  users?: string;
  /** The route ports of all nodes, and which of them is this one's. */
  cluster?: { ports: number[]; index: number };
}

/** A nats-server with JetStream on a free loopback port. */
export function startNats(options: NatsOptions): Promise<NatsServer> {
  return onFreePort((port) => startOn(port, options));
}

async function startOn(port: number, { binary, users = "", cluster, ...options }: NatsOptions): Promise<NatsServer> {
  const folder = resolve(options.folder);
  const file = join(folder, "nats.conf");
  const base = [`listen: "127.0.0.1:${port}"`, `jetstream: { store_dir: ${JSON.stringify(folder)} }`];
  if (cluster) {
    const routes = cluster.ports.map((route) => `nats://127.0.0.1:${route}`);
    const settings = { name: "skillbus", listen: `127.0.0.1:${cluster.ports[cluster.index]}`, routes };
    base.push(`server_name: node${cluster.index}`, `cluster: ${JSON.stringify(settings)}`);
  }
  const configure = (text: string) => writeFileAtomic(file, [...base, text].join("\n"), { mode: 0o600, fsync: false });

  await mkdir(folder, { recursive: true, mode: 0o700 });
  await configure(users);
  const server = await startServer({ command: binary, args: ["--config", file], folder, ready: /Server is ready/ });
  return Object.assign(server, {
    url: `nats://127.0.0.1:${port}`,
    async reload(changed: string) {
      await configure(changed);
      // nats-server connects a new account's imports only at the reload after the one that adds the account.
      for (let round = 0; round < 2 && server.pid; round++) {
        const answer = server.logged(/Reloaded server configuration|Failed to reload.*/);
        server.signal("SIGHUP");
        const line = await answer;
        if (line.startsWith("Failed")) throw new Error(line);
      }
    },
  });
}

/** Three nodes that replicate, each in a folder of its own. They elect a leader a moment after this returns. */
export async function startNatsCluster(options: Omit<NatsOptions, "cluster">): Promise<NatsServer[]> {
  const ports = await Promise.all([0, 1, 2].map(() => getPort({ host: "127.0.0.1" })));
  return Promise.all(
    ports.map((_, index) =>
      startNats({ ...options, folder: join(options.folder, `node${index}`), cluster: { ports, index } }),
    ),
  );
}
