#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { adminCommand } from "./commands/admin.ts";
import { appCommand } from "./commands/app.ts";
import { chatCommand } from "./commands/chat.ts";
import { checkCommand } from "./commands/check.ts";
import { devCommand } from "./commands/dev.ts";
import { doctorCommand } from "./commands/doctor.ts";
import { evalCommand } from "./commands/eval.ts";
import { exportCommand } from "./commands/export.ts";
import { importCommand } from "./commands/import.ts";
import { initCommand } from "./commands/init.ts";
import { mcpCommand } from "./commands/mcp.ts";
import { routeCommand } from "./commands/route.ts";
import { gatewayCommand, routerCommand, workerCommand } from "./commands/services.ts";
import { setupCommand } from "./commands/setup.ts";
import { testCommand } from "./commands/test.ts";

// In the order that --help lists them. Each imports its code only when it runs, which keeps the start quick.
const commands: Command[] = [
  initCommand,
  devCommand,
  chatCommand,
  checkCommand,
  testCommand,
  importCommand,
  exportCommand,
  mcpCommand,
  routeCommand,
  evalCommand,
  setupCommand,
  appCommand,
  routerCommand,
  gatewayCommand,
  workerCommand,
  doctorCommand,
  adminCommand,
];

const program = new Command("skillbus")
  .description(manifest.description)
  .version(manifest.version)
  // Otherwise `admin stage x off --version 2.0.0` would print the program's version, do nothing and exit with 0.
  .enablePositionalOptions()
  .addHelpText("after", "\nSettings come from the environment and from ./.env.")
  .addHelpText("after", "Exit codes: 0 done, 1 failed, 2 a fault in the command, a setting or a file.")
  // This runs before a command reads its options, some of which take their defaults from the environment.
  .hook("preSubcommand", async () => (await import("./env-file.ts")).loadEnvFile(".env", { optional: true }));
for (const command of commands) program.addCommand(command);
throwInsteadOfExiting(program);

function throwInsteadOfExiting(command: Command): void {
  command.exitOverride().showHelpAfterError("(add --help for usage)").commands.forEach(throwInsteadOfExiting);
}

// A reader such as `head` may leave early, which is no fault of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
  // A skill's own code may have left a timer or a connection open, which would keep `check` from ever ending.
  process.stdout.write("", () => setTimeout(() => process.exit(), 1000).unref());
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  const { UsageError } = await import("@skillbus/runtime/settings");
  console.error(error instanceof UsageError ? error.message : error);
  process.exit(error instanceof UsageError ? 2 : 1);
}
