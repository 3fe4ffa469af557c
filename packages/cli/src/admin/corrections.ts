import { groupTitle } from "@skillbus/operations/format";
import { Argument, Command } from "commander";
import { ask } from "./ask.ts";
import { table } from "./table.ts";

export const correctionsCommand = new Command("corrections").description(
  "review users' corrections, and messages that matched no skill",
);

correctionsCommand
  .command("list", { isDefault: true })
  .description("list the phrases that await review, in groups")
  .option("--accepted", "list accepted phrases instead")
  .action((options: { accepted?: boolean }, command: Command) =>
    ask(
      command,
      (client) => client.corrections(),
      ({ groups, accepted }) => {
        if (options.accepted) {
          return table(
            accepted,
            { phrase: (one) => one.phrase, by: (one) => one.by, lesson: groupTitle, message: (one) => one.message },
            "No phrase is accepted.",
          );
        }
        const lines = groups.flatMap((group) => [
          groupTitle(group),
          ...group.phrases.map(
            ({ phrase, count, message }) => `  ${phrase}  ${count}×  ${message.replace(/\s+/g, " ")}`,
          ),
        ]);
        return lines.join("\n") || "Nothing awaits review.";
      },
    ),
  );

correctionsCommand
  .command("accept")
  .description("teach routing these phrases, if the regression cases still pass")
  .argument("<phrase...>", "ids from the list")
  .option("--wanted <skill>", "the skill that they should reach")
  .option("--text <words>", "other words for a single phrase")
  .action((phrases: string[], options: { wanted?: string; text?: string }, command: Command) =>
    ask(
      command,
      (client) => client.accept({ phrases, ...options }),
      ({ accepted, cases }) => `Accepted ${accepted}. None of ${cases} regression cases broke.`,
    ),
  );

correctionsCommand
  .command("dismiss")
  .description("stop listing these phrases")
  .argument("<phrase...>", "ids from the list")
  .action((phrases: string[], _options: object, command: Command) =>
    ask(
      command,
      (client) => client.dismiss(phrases),
      ({ dismissed }) => `Dismissed ${dismissed}.`,
    ),
  );

correctionsCommand
  .command("undo")
  .description("take back an acceptance or a dismissal")
  .argument("<phrase>")
  .action((phrase: string, _options: object, command: Command) =>
    ask(
      command,
      (client) => client.undo(phrase),
      () => "Undone.",
    ),
  );

correctionsCommand
  .command("export")
  .description("print accepted phrases as regression cases (yaml) or for fine-tuning (jsonl)")
  .addArgument(new Argument("<format>").choices(["yaml", "jsonl"]))
  .action((format: string, _options: object, command: Command) =>
    ask(command, (client) => client.exportCorrections(format), String),
  );
