import { type AdminClient, AdminError, adminClient } from "@skillbus/operations/client";
import type { Command } from "commander";
import { plain } from "../plain-text.ts";

/** Makes a request of the gateway, and prints its answer in words or, with --json, as it came. */
export async function ask<Answer>(
  command: Command,
  request: (client: AdminClient) => Promise<Answer>,
  describe: (answer: Answer) => string,
): Promise<void> {
  const [{ readSettings, setting, UsageError }, { z }] = await Promise.all([
    import("@skillbus/runtime"),
    import("zod"),
  ]);
  const { url, as, json } = command.optsWithGlobals<{ url: string; as?: string; json?: boolean }>();
  const { SKILLBUS_ADMIN_KEY: key } = readSettings(
    { ...process.env, "--url": url },
    {
      SKILLBUS_ADMIN_KEY: setting.secret,
      "--url": z.url({ protocol: /^https?$/, error: "must look like http://127.0.0.1:8080" }),
    },
  );
  try {
    const answer = await request(adminClient({ url, key, operator: as ?? process.env.USER ?? process.env.USERNAME }));
    console.log(json ? JSON.stringify(answer) : plain(describe(answer)).trimEnd());
  } catch (error) {
    if (!(error instanceof AdminError)) throw error;
    if (error.status === 0) throw new UsageError(`${error.message} Start \`skillbus dev\`, or set --url.`);
    if (error.status === 401) throw new UsageError("SKILLBUS_ADMIN_KEY: the gateway does not take this key.");
    if (error.status === 400) throw new UsageError(plain(error.message));
    console.error(plain(error.message));
    process.exitCode = 1;
  }
}
