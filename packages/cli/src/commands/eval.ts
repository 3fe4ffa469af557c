import { Command, Option } from "commander";
import { wholeNumber } from "../options.ts";

export const evalCommand = new Command("eval")
  .description("Measure the accuracy and speed of routing on labelled messages, with no server")
  .argument("<folder>", "searched, with all below it, for the sets described under Formats")
  .addOption(
    new Option("--rows <which>", "half of each set: tune on the odd rows, and report on the even ones")
      .choices(["all", "odd", "even"])
      .default("all"),
  )
  .option("--confusions <count>", "how many of the commonest mistakes to list", wholeNumber(0, 10_000), 5)
  .option("--json", "print the figures as JSON")
  .addHelpText(
    "after",
    `
Formats, one JSON object a line:
  routing  skills.jsonl    {"name","description","domain"?,"examples"?}
           messages.jsonl  {"text","skill"}, with null where no skill fits
  times    *.jsonl         {"text","now","type": "date" | "datetime" | "time","values": [...]}
  calls    *.jsonl         {"text","skills": [...],"expected": [{"skill","params": {name: [acceptable values]}}]}`,
  )
  .action(async (folder, options) => (await import("../evaluate/run-eval.ts")).runEval(folder, options));
