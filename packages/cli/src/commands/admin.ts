import { Command, Option } from "commander";
import { correctionsCommand } from "../admin/corrections.ts";
import { definitionsCommand } from "../admin/definitions.ts";
import { inboxCommand } from "../admin/inbox.ts";
import { oversightCommands } from "../admin/oversight.ts";
import { skillCommands } from "../admin/skills.ts";
import { turnCommands } from "../admin/turns.ts";

export const adminCommand = new Command("admin")
  .summary("operate a running deployment: stages, metrics, turns, the inbox and corrections")
  .description("Do what the console does. Exits 1 when the gateway says no, as a gate may.")
  .addOption(new Option("--url <url>", "the gateway").env("SKILLBUS_URL").default("http://127.0.0.1:8080"))
  .addOption(new Option("--as <name>", "your name in the audit log (default: your login)").env("SKILLBUS_OPERATOR"))
  .option("--json", "print the gateway's answer as JSON")
  .addHelpText("afterAll", "\nThe admin key is read from SKILLBUS_ADMIN_KEY.");

const parts = [...skillCommands, ...turnCommands, inboxCommand, correctionsCommand, definitionsCommand];
for (const command of [...parts, ...oversightCommands]) adminCommand.addCommand(command);
showSharedOptions(adminCommand);

function showSharedOptions(command: Command): void {
  command.configureHelp({ showGlobalOptions: true }).commands.forEach(showSharedOptions);
}
