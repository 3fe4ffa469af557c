import { Command } from "commander";
import { builtInOption } from "../options.ts";

export const checkCommand = new Command("check")
  .description("Check folders of skills against the registry's rules, with no server")
  .argument("<folder...>", "folders of *.yaml and *.ts skills; list every folder whose skills they refer to")
  .option("--against <folder>", "the released copy, to find interfaces that changed under the same version")
  .addOption(builtInOption())
  .option("--json", "print the skills and the problems as JSON")
  .addHelpText("after", "\nEach problem has its file, line and remedy. Exits with 1 on an error; warnings do not fail.")
  .action(async (folders, options) => (await import("../regression/run-check.ts")).runCheck(folders, options));
