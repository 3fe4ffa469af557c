import { Command } from "commander";

export const routeCommand = new Command("route")
  .description("Route the messages on stdin to skills, with no server, and print one JSON line for each")
  .requiredOption("--skills <file>", 'one skill a line: {"name","description","domain"?,"examples"?,"parameters"?}')
  .option("--explain", "add each decision's scores and reason")
  .addHelpText(
    "after",
    `
Reads lines of {"text","sentAt"?,"timezone"?}, and writes {"skill","candidates","params","decidedBy"} in their order.
"skill" is null when none fits; "params" belong to the first candidate.

Example:
  echo '{"text":"where is my parcel?"}' | skillbus route --skills skills.jsonl`,
  )
  .action(async (options) => (await import("../evaluate/run-route.ts")).runRoute(options));
