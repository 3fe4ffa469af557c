import { Command, Option } from "commander";
import { builtInOption, wholeNumber } from "../options.ts";

export const devCommand = new Command("dev")
  .description("Run everything on this machine, with a demo store and a chat prompt")
  .addOption(
    new Option("--port <number>", "the HTTP port; 0 picks a free one")
      .env("PORT")
      .default(8080)
      .argParser(wholeNumber(0, 65_535)),
  )
  .option("--data <folder>", "where state lives; starting again on it carries on", ".skillbus")
  .option("--store <file>", "load this store instead of the demo one, when the data folder is new")
  .option("--skills <folder>", "also serve, and watch, the *.yaml and *.ts skills in this folder")
  .addOption(builtInOption())
  .option("--json", 'no prompt; when ready, print {"url","natsUrl","appKey","adminKey"} on one line')
  .addHelpText("after", "\nWith NATS_URL or DATABASE_URL set, that server is used instead of a private one.")
  .action(async (options) => (await import("../dev/run-dev.ts")).runDev(options));
