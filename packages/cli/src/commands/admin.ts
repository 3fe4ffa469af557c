import { Command, Option } from "commander";
import { correctionsCommand } from "../admin/corrections.ts";
import { definitionsCommand } from "../admin/definitions.ts";
import { inboxCommand } from "../admin/inbox.ts";
import { oversightCommands } from "../admin/oversight.ts";
import { skillCommands } from "../admin/skills.ts";
import { turnCommands } from "../admin/turns.ts";
import { withGatewayOptions } from "../options.ts";

export const adminCommand = withGatewayOptions(new Command("admin"), "SKILLBUS_ADMIN_KEY")
  .summary("Operate a running deployment: stages, metrics, turns, the inbox and corrections")
  .description("Do what the console does. Exits with 1 when the gateway refuses, as it does at a closed gate.")
  .addOption(new Option("--as <name>", "your name in the audit log (default: your login)").env("SKILLBUS_OPERATOR"))
  .option("--json", "print the gateway's answer as JSON");

const parts = [...skillCommands, ...turnCommands, inboxCommand, correctionsCommand, definitionsCommand];
for (const command of [...parts, ...oversightCommands]) adminCommand.addCommand(command);
showSharedOptions(adminCommand);

function showSharedOptions(command: Command): void {
  command.configureHelp({ showGlobalOptions: true }).commands.forEach(showSharedOptions);
}
