import { auditDetail } from "@skillbus/operations/format";
import { Command } from "commander";
import { ask } from "./ask.ts";
import { localTime, table } from "./table.ts";

const audit = new Command("audit")
  .description("list admin acts, newest first")
  .option("--limit <count>", "entries on a page", "100")
  .option("--before <id>", "only entries older than this one")
  .action((page: object, command: Command) =>
    ask(
      command,
      (client) => client.audit(page),
      ({ entries }) =>
        table(
          entries,
          {
            id: (entry) => entry.id,
            time: (entry) => localTime(entry.at),
            who: (entry) => entry.actor,
            act: (entry) => entry.act,
            subject: (entry) => entry.subject,
            detail: auditDetail,
          },
          "The audit log is empty.",
        ),
    ),
  );

const revoke = new Command("revoke")
  .description("stop a user's scheduled work by voiding the grants that it holds")
  .argument("<user>")
  .argument("[skill]", "only grants for this skill, or `notice` for reminders")
  .action((user: string, skill: string | undefined, _options: object, command: Command) =>
    ask(
      command,
      (client) => client.revoke(user, skill),
      () => `Voided the grants of ${user}${skill ? ` for ${skill}` : ""}.`,
    ),
  );

const erase = new Command("erase")
  .description("erase a user's conversations in every app; this cannot be undone")
  .argument("<user>")
  .action((user: string, _options: object, command: Command) =>
    ask(
      command,
      (client) => client.erase(user),
      ({ turns }) => (turns > 0 ? `Erased ${turns} turns of ${user}.` : `No turn of ${user} is stored.`),
    ),
  );

export const oversightCommands = [audit, revoke, erase];
