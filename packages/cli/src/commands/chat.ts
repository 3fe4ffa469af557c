import { Command } from "commander";
import type { ConnectionOptions } from "../chat/connection.ts";
import { withUserOptions } from "../options.ts";

export const chatCommand = withUserOptions(new Command("chat"))
  .summary("Chat with a running deployment")
  .description(
    "Chat with a running deployment. With a message, or with lines on stdin, it prints the replies and " +
      "exits 1 if any was refused or failed.",
  )
  .argument("[message...]", "one message to send")
  .option("--json", "print each reply as a line of JSON")
  .action(async (words: string[], options: ConnectionOptions & { json?: boolean }) => {
    const { Readable } = await import("node:stream");
    const { withConnection } = await import("../chat/connection.ts");
    const { runChat } = await import("../chat/prompt.ts");
    const input = words.length > 0 ? Readable.from([words.join(" ").replace(/[\r\n]+/g, " ")]) : process.stdin;
    const allSucceeded = await withConnection(options, (connection) =>
      runChat({ ...connection, input, json: options.json }),
    );
    if (!allSucceeded && !(input === process.stdin && process.stdin.isTTY)) process.exitCode = 1;
  });
