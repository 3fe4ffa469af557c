import type { CaseAct } from "@skillbus/operations/client";
import { actResults, valueText } from "@skillbus/operations/format";
import { Command, Option } from "commander";
import { ask } from "./ask.ts";
import { localTime, table } from "./table.ts";
import { exchange } from "./turns.ts";

export const inboxCommand = new Command("inbox").description("see and act on what waits for a person");

inboxCommand
  .command("list", { isDefault: true })
  .description("list open cases, longest waiting first")
  .option("--closed", "list closed cases instead")
  .action(({ closed }: { closed?: boolean }, command: Command) =>
    ask(
      command,
      (client) => client.cases({ closed }),
      ({ cases }) =>
        table(
          cases,
          {
            id: (one) => one.id,
            since: (one) => localTime(one.createdAt),
            kind: (one) => one.kind + (one.resolution ? ` (${one.resolution})` : ""),
            skill: (one) => one.skill,
            user: (one) => one.user,
            reason: (one) => one.reason,
          },
          closed ? "No case is closed." : "Nothing waits for a person.",
        ),
    ),
  );

inboxCommand
  .command("show")
  .description("show a case's values and its conversation")
  .argument("<case>")
  .action((id: string, _options: object, command: Command) =>
    ask(
      command,
      (client) => client.case(id),
      ({ case: found, conversation }) =>
        [
          ...conversation.map((turn) => `${exchange(turn)}\n`),
          `${found.kind}${found.skill ? ` of ${found.skill} ${found.version}` : ""}: ${found.reason}`,
          ...Object.entries(found.params ?? {}).map(([name, value]) => `  ${name} = ${valueText(value)}`),
          found.closedBy ? `Closed by ${found.closedBy} (${found.resolution}).` : `You can ${found.acts.join(", ")}.`,
        ].join("\n"),
    ),
  );

function addAct(act: CaseAct, description: string): Command {
  return inboxCommand
    .command(act)
    .description(description)
    .argument("<case>")
    .option("--text <text>", "what to tell the user")
    .option("--note <note>", "a note for the audit log")
    .action((id: string, request: object, command: Command) =>
      ask(
        command,
        (client) => client.act(id, act, request),
        () => actResults[act],
      ),
    );
}

addAct("approve", "let a waiting run go on; its checks run again");
addAct("decline", "end a waiting run");
addAct("answer", "send --text to the user, and keep the case open");
addAct("settle", "close a case that you have dealt with").addOption(
  new Option("--outcome <outcome>", "for a run: how it really ended").choices(["done", "failed"]),
);
addAct("replay", "run it again from its first step").option(
  "--force",
  "replay a run that may have acted, having checked that it did not",
);
addAct("cancel", "close a case and run nothing");
