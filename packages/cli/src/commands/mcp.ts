import { Command } from "commander";
import type { ConnectionOptions } from "../chat/connection.ts";
import { withUserOptions } from "../options.ts";

export const mcpCommand = withUserOptions(new Command("mcp"))
  .summary("Offer a running deployment's skills as MCP tools, over stdio")
  .description("Offer a running deployment's skills as MCP tools, over stdio. Every call acts for the user named here.")
  .action(async (options: ConnectionOptions) => {
    const { withConnection } = await import("../chat/connection.ts");
    const { serveMcpOverStdio } = await import("@skillbus/gateway/mcp");
    await withConnection(options, serveMcpOverStdio);
  });
