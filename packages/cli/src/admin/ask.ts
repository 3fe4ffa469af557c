import { type AdminClient, AdminError, adminClient } from "@skillbus/operations/client";
import type { Command } from "commander";
import type { GatewayOptions } from "../find-gateway.ts";
import { plain } from "../plain-text.ts";

/** Makes a request of the gateway, and prints its answer in words or, with --json, as it came. */
export async function ask<Answer>(
  command: Command,
  request: (client: AdminClient) => Promise<Answer>,
  describe: (answer: Answer) => string,
): Promise<void> {
  const { UsageError } = await import("@skillbus/runtime/settings");
  const { findGateway } = await import("../find-gateway.ts");
  const { as, json, ...options } = command.optsWithGlobals<GatewayOptions & { as?: string; json?: boolean }>();
  const gateway = await findGateway(options, "SKILLBUS_ADMIN_KEY");
  try {
    const answer = await request(adminClient({ ...gateway, operator: as ?? process.env.USER ?? process.env.USERNAME }));
    console.log(json ? JSON.stringify(answer) : plain(describe(answer)).trimEnd());
  } catch (error) {
    if (!(error instanceof AdminError)) throw error;
    if (error.status === 0) throw new UsageError(`${error.message} Start \`skillbus dev\`, or set --url.`);
    if (error.status === 401) throw new UsageError("SKILLBUS_ADMIN_KEY: the gateway does not accept this key.");
    if (error.status === 400) throw new UsageError(plain(error.message));
    console.error(plain(error.message));
    process.exitCode = 1;
  }
}
