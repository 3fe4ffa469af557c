import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { Duplex } from "node:stream";
import type { PGlite } from "@electric-sql/pglite";
import { connectDatabase, type Database } from "@skillbus/runtime";

/** The type byte of the message with which a client says goodbye. */
const TERMINATE = "X".charCodeAt(0);

/**
 * Postgres compiled to WebAssembly, for machines with no Postgres. It has one backend, so it gets one connection:
 * a second would be handed the first one's rows. The caller must hold the folder's lock.
 */
export async function openPglite(folder: string): Promise<Database> {
  const { PGlite } = await import("@electric-sql/pglite");
  const data = resolve(folder, "data");
  if (!existsSync(data)) {
    // A first start that is interrupted leaves files that never open again.
    const draft = resolve(folder, "draft");
    await rm(draft, { recursive: true, force: true });
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await (await PGlite.create(draft)).close();
    await rename(draft, data);
  }
  const backend = await PGlite.create(data);
  const database = connectDatabase(
    { DATABASE_URL: "postgres://postgres@pglite/postgres" },
    { max: 1, max_lifetime: null, idle_timeout: 0, query_timeout: 0, ssl: false, socket: () => connect(backend) },
  );
  return {
    ...database,
    async close() {
      await database.close();
      await backend.close();
    },
  };
}

/** A socket that ends in the backend itself. There is no port for anyone else to reach. */
async function connect(backend: PGlite): Promise<Duplex> {
  // The backend outlives a connection, so what the last one left open must go.
  await backend.exec("rollback");
  await backend.exec("discard all");
  let pending = Buffer.alloc(0);
  // Only the first message, the startup packet, has no type byte before its length.
  let lengthAt = 0;
  return new Duplex({
    read() {},
    async write(chunk: Buffer, _encoding, done) {
      pending = Buffer.concat([pending, chunk]);
      try {
        while (pending.length >= lengthAt + 4 && pending.length >= lengthAt + pending.readInt32BE(lengthAt)) {
          const message = pending.subarray(0, lengthAt + pending.readInt32BE(lengthAt));
          pending = pending.subarray(message.length);
          lengthAt = 1;
          if (message[0] === TERMINATE) break;
          const answer = await backend.execProtocolRaw(message);
          if (answer.length > 0) this.push(Buffer.from(answer));
        }
        // Without a turn of the event loop, a busy caller would starve timers and real sockets.
        setImmediate(done);
      } catch (error) {
        done(error as Error);
      }
    },
    final(done) {
      this.push(null);
      done();
    },
  });
}
