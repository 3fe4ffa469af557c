import { Command, Option } from "commander";
import { builtInOption, configOption, wholeNumber } from "../options.ts";

export const setupCommand = new Command("setup")
  .description("Create or upgrade a deployment's tables, roles, streams and consumers, and write its settings")
  .addOption(configOption())
  .option("--skills <folder>", "also set up the domains in this folder")
  .addOption(builtInOption())
  .option("--store <file>", "load this store, if the orders domain has none yet")
  .addOption(
    new Option("--replicas <count>", "copies of each stream: 3 on a cluster (default: as they are, or 1)")
      .env("SKILLBUS_STREAM_REPLICAS")
      .argParser(wholeNumber(1, 5)),
  )
  .option("--wait <seconds>", "keep trying while the servers start", wholeNumber(0, 3600), 0)
  .option("--files-only", "write the secret, the env files and the NATS users, and reach no server")
  .option("--rotate", "accept a new secret, and replace every service's keys and passwords")
  .option("--json", "print the domains and the files as JSON")
  .addHelpText(
    "after",
    "\nDATABASE_URL must own the database and be able to create roles. NATS_URL needs no user when the server\n" +
      "includes the nats-users.conf that this command writes. It is safe to run again, and twice at once.",
  )
  .action(async (options) => (await import("../run-setup.ts")).runSetup(options));
