import type { TurnDetail } from "@skillbus/operations/client";
import { duration, explainActions, valueText } from "@skillbus/operations/format";
import { Command } from "commander";
import { commaList } from "../options.ts";
import { ask } from "./ask.ts";
import { localTime, table } from "./table.ts";

const turns = new Command("turns")
  .description("search turns, newest first")
  .option("--skill <name>", "turns that used this skill")
  .option("--status <status>", "the reply's status, such as failed")
  .option("--error <code>", "an error or rejection code")
  .option("--user <id>", "one user's turns")
  .option("--conversation <id>", "one conversation's turns")
  .option("--trace <id>", "the turn with this trace id")
  .option("--text <words>", "part of the masked message")
  .option("--limit <count>", "turns on a page", "50")
  .option("--before <cursor>", "continue from where an earlier page ended")
  .action((search: Record<string, string>, command: Command) =>
    ask(
      command,
      (client) => client.turns(search),
      ({ turns, next }) =>
        table(
          turns,
          {
            id: (turn) => turn.id,
            time: (turn) => localTime(turn.finishedAt),
            status: (turn) => turn.status,
            skills: (turn) => turn.skills.join(","),
            errors: (turn) => turn.errors.join(","),
            message: (turn) => turn.message?.slice(0, 80),
          },
          "No turn matches.",
        ) + (next ? `\nFor older turns, add --before ${next}` : ""),
    ),
  );

const turn = new Command("turn")
  .description("show why a turn went as it did, and each of its steps")
  .argument("<id>", "the turn's id, which is also its reply's")
  .action((id: string, _options: object, command: Command) =>
    ask(
      command,
      (client) => client.turn(id),
      ({ turn }) => explain(turn),
    ),
  );

interface SayOptions {
  app: string;
  conversation: string;
  user?: string;
  verified?: boolean;
  scopes?: string[];
}

const say = new Command("say")
  .description("send a message as an app, and show why it went as it did; it really acts")
  .argument("<message...>")
  .option("--app <name>", "the app to speak as", "dev")
  .option("--conversation <id>", "the conversation", "playground")
  .option("--user <id>", "the user to act for; without one, a guest")
  .option("--verified", "vouch that the user is verified")
  .option("--scopes <list>", "the user's scopes, with commas between them", commaList)
  .action((words: string[], { app, conversation, user: id, verified, scopes }: SayOptions, command: Command) => {
    const user = id ? { id, verified, scopes } : undefined;
    const { timeZone: timezone } = Intl.DateTimeFormat().resolvedOptions();
    const event = { id: crypto.randomUUID(), text: words.join(" "), user, timezone };
    return ask(
      command,
      async (client) => client.turn((await client.say({ app, conversation, event })).id),
      ({ turn }) => explain(turn),
    );
  });

export const turnCommands = [turns, turn, say];

export function exchange({ event, reply, finishedAt, user }: TurnDetail): string {
  const asked = event ? `${user || "guest"}: ${event.text ?? valueText(event.invoke)}\n` : "";
  return `${localTime(finishedAt)}\n${asked}${reply.status}: ${reply.text}`;
}

function explain(turn: TurnDetail): string {
  const { why } = turn;
  const lines = [
    exchange(turn),
    "",
    `conversation ${turn.app}/${turn.conversation}, trace ${turn.traceId}, ${duration(turn.ms)}`,
  ];
  if (why) {
    const candidates = why.candidates.map(({ skill, score }) => `${skill} ${score.toFixed(2)}`);
    lines.push(`decided by ${why.decidedBy}: ${why.reason}`, `candidates: ${candidates.join(", ") || "none"}`);
    if (why.shadow) lines.push(`in shadow: ${why.shadow.skill} ${why.shadow.version}`);
    if (why.model)
      lines.push(`model: ${why.model.calls} calls, ${why.model.inputTokens + why.model.outputTokens} tokens`);
    for (const { skill, code, message } of why.rejections)
      lines.push(`rejected ${skill ?? "the plan"} (${code}): ${message}`);
  }
  for (const { action, values, run } of explainActions(turn)) {
    const { skill, version, status, error } = action;
    lines.push("", `${skill} ${version}: ${status}${error ? ` (${error.code}) ${error.message}` : ""}`);
    for (const { name, text, source } of values) lines.push(`  ${name} = ${text}${source ? ` (${source})` : ""}`);
    for (const { name, status, attempts, ms } of run?.steps ?? []) {
      lines.push(`  step ${name}: ${status} in ${duration(ms)}${attempts > 1 ? `, ${attempts} attempts` : ""}`);
    }
  }
  return lines.join("\n");
}
