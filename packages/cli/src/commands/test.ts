import { Command } from "commander";
import { builtInOption } from "../options.ts";

export const testCommand = new Command("test")
  .description("Play regression conversations against a throwaway deployment, with outside tools stubbed")
  .argument("<file...>", "test files, or folders of *.test.yaml")
  .option("--skills <folder>", "the skills under test (default: those beside the tests, or else ./skills)")
  .addOption(builtInOption())
  .option("--store <file>", "load this store instead of the demo one")
  .option("--json", "print the results as JSON")
  .addHelpText(
    "after",
    "\nDATABASE_URL and NATS_URL are ignored, and no HTTP or MCP tool is called. Exits with 1 if a test fails.",
  )
  .action(async (files, options) => (await import("../regression/run-tests.ts")).runTests(files, options));
