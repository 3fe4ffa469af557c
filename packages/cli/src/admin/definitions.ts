import { Command } from "commander";
import { ask } from "./ask.ts";
import { localTime, table } from "./table.ts";

export const definitionsCommand = new Command("definitions").description(
  "keep skill files in the database, from where workers load them",
);

definitionsCommand
  .command("list", { isDefault: true })
  .description("list the stored files, and why a worker could not load one")
  .action((_options: object, command: Command) =>
    ask(
      command,
      (client) => client.definitions(),
      ({ definitions }) =>
        table(
          definitions,
          {
            skill: (one) => one.name,
            domain: (one) => one.domain,
            stored: (one) => localTime(one.updatedAt),
            problem: (one) => one.problem,
          },
          "No skill file is stored.",
        ),
    ),
  );

definitionsCommand
  .command("store")
  .description("store a skill file; it may use only tools that its worker already has")
  .argument("<file>")
  .action(async (file: string, _options: object, command: Command) => {
    const yaml = await (await import("../files.ts")).readText(file);
    await ask(
      command,
      (client) => client.storeDefinition(yaml),
      ({ name, domain }) =>
        `Stored ${name}. \`skillbus admin definitions\` shows if the ${domain} worker cannot load it.`,
    );
  });

definitionsCommand
  .command("remove")
  .description("remove a stored file")
  .argument("<skill>")
  .action((name: string, _options: object, command: Command) =>
    ask(
      command,
      (client) => client.removeDefinition(name),
      () => `Removed ${name}.`,
    ),
  );
