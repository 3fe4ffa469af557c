import { Command } from "commander";
import { configOption } from "../options.ts";

export const doctorCommand = new Command("doctor")
  .description("Check the servers, their versions, each service's permissions and the models")
  .addOption(configOption())
  .option("--json", "print the findings as JSON")
  .addHelpText(
    "after",
    "\nChecks DATABASE_URL and NATS_URL where they are set, and otherwise what `dev` would start. With setup's\n" +
      "folder, or a running dev's, it also logs in as each service. Exits with 1 if a check fails.",
  )
  .action(async (options) => (await import("../doctor/run-doctor.ts")).runDoctor(options));
