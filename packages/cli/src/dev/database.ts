import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Database, type Environment, readSettings, setting, UsageError } from "@skillbus/runtime";
import { findPostgres, openPglite, type PostgresServer, startPostgres } from "@skillbus/servers";
import type { Secrets } from "@skillbus/setup";
import { z } from "zod";
import { connectOwner } from "../owner.ts";

export interface DevDatabase {
  kind: "DATABASE_URL" | "Postgres" | "PGlite";
  owner: Database;
  url?: string;
  server?: PostgresServer;
}

/** DATABASE_URL, or a private Postgres where one can run, or PGlite. A data folder keeps the kind it began with. */
export async function openDevDatabase(
  { data, env, durable }: { data: string; env: Environment; durable?: boolean | undefined },
  secrets: Secrets,
): Promise<DevDatabase> {
  const { DATABASE_URL: url, SKILLBUS_DATABASE: wanted } = readSettings(env, {
    DATABASE_URL: setting.databaseUrl.optional(),
    SKILLBUS_DATABASE: z
      .string()
      .toLowerCase()
      .pipe(z.enum(["postgres", "pglite"]))
      .optional(),
  });
  if (url) return { kind: "DATABASE_URL", url, owner: await connectOwner(env) };

  const begun = ["postgres", "pglite"].find((kind) => existsSync(join(data, kind, "data")));
  const kind = begun ?? wanted;
  const folder = join(data, "postgres");
  const install = kind === "pglite" ? undefined : await findPostgres(folder, env);
  if (install) {
    const server = await startPostgres({ install, folder, password: secrets.rolePassword("postgres"), durable });
    const owner = await connectOwner({ DATABASE_URL: server.url }).catch(async (error) => {
      await server.stop();
      throw error;
    });
    return { kind: "Postgres", url: server.url, server, owner };
  }
  if (kind !== "postgres") return { kind: "PGlite", owner: await openPglite(join(data, "pglite")) };

  const needed = begun ? `the version named in ${join(folder, "data", "PG_VERSION")}` : "version 14 or later";
  throw new UsageError(
    `${data} needs Postgres, and none can run on it. Install ${needed}. Under root, Postgres runs as another ` +
      "user, who must be able to reach the folder.",
  );
}
