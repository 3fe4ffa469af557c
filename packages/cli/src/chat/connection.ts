import { SkillbusError } from "@skillbus/client";
import { ConversationId, TimeZone, User } from "@skillbus/protocol";
import { readSettings, UsageError } from "@skillbus/runtime";
import { z } from "zod";
import { loadEnvFile } from "../env-file.ts";
import type { ConnectionOptions } from "./connection-options.ts";

export interface Connection {
  url: string;
  key: string;
  user: User | undefined;
  timezone: string;
  conversation: string | undefined;
}

/** Runs `work` against the gateway that the options name, and explains a gateway that is away or refuses the key. */
export async function withConnection<T>(
  options: ConnectionOptions,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const { SKILLBUS_URL, SKILLBUS_APP_KEY } = process.env;
  if (options.settings) await loadEnvFile(options.settings, { override: true });
  else if (!options.url && !SKILLBUS_URL && !SKILLBUS_APP_KEY)
    await loadEnvFile(".skillbus/app.env", { optional: true });
  const connection = readConnection({ url: process.env.SKILLBUS_URL || "http://127.0.0.1:8080", ...options });
  try {
    return await work(connection);
  } catch (error) {
    if (!(error instanceof SkillbusError)) throw error;
    if (error.code === "unauthorized") throw new UsageError(`SKILLBUS_APP_KEY: ${error.message}`);
    const remedy = error.code === "unavailable" ? "\nStart `skillbus dev`, or set --url." : "";
    throw new UsageError(`${connection.url}: ${error.message}${remedy}`);
  }
}

function readConnection(options: ConnectionOptions): Connection {
  if (!process.env.SKILLBUS_APP_KEY?.trim()) {
    throw new UsageError("SKILLBUS_APP_KEY is not set. `skillbus dev` prints a key, and `skillbus app add` makes one.");
  }
  const given = readSettings(
    {
      SKILLBUS_APP_KEY: process.env.SKILLBUS_APP_KEY,
      ...Object.fromEntries(Object.entries(options).map(([name, value]) => [`--${name}`, String(value)])),
    },
    {
      SKILLBUS_APP_KEY: z.string().regex(/^[!-~]+$/, "must be an app's key, such as sb_…"),
      "--url": z.url({ protocol: /^https?$/, error: "must look like http://127.0.0.1:8080" }),
      "--user": User.shape.id.optional(),
      "--timezone": TimeZone.default(() => Intl.DateTimeFormat().resolvedOptions().timeZone),
      "--conversation": ConversationId.optional(),
    },
  );
  const { verified, scopes } = options;
  const id = given["--user"];
  if (!id && (verified || scopes)) throw new UsageError("--verified and --scopes describe a user: add --user.");
  return {
    url: given["--url"],
    key: given.SKILLBUS_APP_KEY,
    user: id ? { id, verified, scopes } : undefined,
    timezone: given["--timezone"],
    conversation: given["--conversation"],
  };
}
