import { SkillbusError } from "@skillbus/client";
import { ConversationId, User } from "@skillbus/protocol";
import { readSettings, setting, UsageError } from "@skillbus/runtime/settings";
import { findGateway, type GatewayOptions } from "../find-gateway.ts";

export interface ConnectionOptions extends GatewayOptions {
  user?: string;
  verified?: boolean;
  scopes?: string[];
  timezone?: string;
  conversation?: string;
}

type Connection = { url: string; key: string } & ReturnType<typeof readCaller>;

/** Runs `work` against the gateway that the options name, and explains a gateway that is away or refuses the key. */
export async function withConnection<T>(
  options: ConnectionOptions,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const gateway = await findGateway(options, "SKILLBUS_APP_KEY");
  try {
    return await work({ ...gateway, ...readCaller(options) });
  } catch (error) {
    if (!(error instanceof SkillbusError)) throw error;
    if (error.code === "unauthorized") throw new UsageError(`SKILLBUS_APP_KEY: ${error.message}`);
    const remedy = error.code === "unavailable" ? "\nStart `skillbus dev`, or set --url." : "";
    throw new UsageError(`${gateway.url}: ${error.message}${remedy}`);
  }
}

function readCaller({ user, verified, scopes, timezone, conversation }: ConnectionOptions) {
  const given = readSettings(
    { "--user": user, "--timezone": timezone, "--conversation": conversation },
    { "--user": User.shape.id.optional(), "--timezone": setting.timezone, "--conversation": ConversationId.optional() },
  );
  const id = given["--user"];
  if (!id && (verified || scopes)) throw new UsageError("--verified and --scopes describe a user: add --user.");
  return {
    user: id ? { id, verified, scopes } : undefined,
    timezone: given["--timezone"],
    conversation: given["--conversation"],
  };
}
