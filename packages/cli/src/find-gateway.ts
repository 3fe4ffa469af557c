import { readSettings, UsageError } from "@skillbus/runtime/settings";
import { z } from "zod";
import { loadEnvFile } from "./env-file.ts";

export interface GatewayOptions {
  url?: string;
  settings?: string;
}

const whereToFind = {
  SKILLBUS_APP_KEY: "`skillbus app add` makes one",
  SKILLBUS_ADMIN_KEY: "`skillbus setup` writes it to gateway.env",
};

/** The gateway's address and a key for it. When nothing names either, they are those of this folder's `dev`. */
export async function findGateway(options: GatewayOptions, keyName: keyof typeof whereToFind) {
  const { env } = process;
  if (options.settings) await loadEnvFile(options.settings, { override: true });
  else if (!options.url && !env.SKILLBUS_URL && !env[keyName]) {
    await loadEnvFile(".skillbus/app.env", { optional: true, override: true });
  }

  const key = env[keyName]?.trim();
  if (!key) {
    throw new UsageError(
      `${keyName} is not set: ${whereToFind[keyName]}. For \`skillbus dev\`, run this in its folder.`,
    );
  }
  if (!/^[!-~]+$/.test(key)) throw new UsageError(`${keyName}: a key has only ASCII characters, and no space.`);
  const { "--url": url } = readSettings(
    { "--url": options.url ?? env.SKILLBUS_URL },
    {
      "--url": z
        .url({ protocol: /^https?$/, error: "must look like http://127.0.0.1:8080" })
        .default("http://127.0.0.1:8080"),
    },
  );
  return { url, key };
}
