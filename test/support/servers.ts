import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { findNats, findPostgres, startNats, startPostgres } from "@skillbus/servers";
import { scratchFolder } from "./folders.ts";

export { scratchFolder };

export async function startTestPostgres({ durable = false } = {}) {
  const folder = join(scratchFolder(), "postgres");
  const install = await findPostgres(folder, process.env);
  if (!install) throw new Error("The tests need Postgres: `apt install postgresql` or `brew install postgresql@17`.");
  return startPostgres({ install, folder, password: randomUUID(), durable });
}

/** An empty Postgres, reached as its owner, and a NATS with no users or streams. */
export async function startServers() {
  const [postgres, nats] = await Promise.all([
    startTestPostgres(),
    findNats(process.env).then((binary) => startNats({ binary, folder: scratchFolder() })),
  ]);
  return {
    env: { DATABASE_URL: postgres.url, NATS_URL: nats.url },
    nats,
    postgres,
    async stop() {
      await Promise.all([nats.stop(), postgres.stop()]);
    },
  };
}
