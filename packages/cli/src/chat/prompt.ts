import { clearScreenDown, createInterface, moveCursor } from "node:readline";
import { type HttpClient, httpClient, type Reply, SkillbusError, type User } from "@skillbus/client";
import { digestOf } from "@skillbus/protocol";
import { HELP, Screen } from "./screen.ts";

/** How far back to look for notices that came while nobody was at the prompt. */
const LOOK_BACK = 10;

export interface ChatOptions {
  url: string;
  key: string;
  user?: User | undefined;
  conversation?: string | undefined;
  timezone?: string | undefined;
  suggestions?: string[];
  /** Print each reply as a line of JSON, and nothing else. */
  json?: boolean | undefined;
  signal?: AbortSignal;
  input?: NodeJS.ReadableStream;
  output?: NodeJS.WritableStream & { isTTY?: boolean; hasColors?(): boolean };
}

/**
 * Sends each line as a message, and prints replies and notices, until the input ends or the signal aborts.
 * Resolves with whether every message had a reply that was neither refused nor failed.
 */
export async function runChat(options: ChatOptions): Promise<boolean> {
  const { user, timezone, json, input = process.stdin, output = process.stdout } = options;
  // The same user comes back to the same conversation, which is where their reminders arrive.
  const conversation = options.conversation ?? `terminal-${digestOf(user?.id ?? "").slice(0, 8)}`;
  const terminal = !json && output.isTTY === true && "isTTY" in input && input.isTTY === true;
  const screen = new Screen(output.hasColors?.() ?? false);
  const client = httpClient(options);
  const skills = await client.skills(user?.id);
  const { latest, missed } = await catchUp(client, conversation);

  const lines = createInterface({ input, terminal, signal: options.signal, ...(terminal && { output }) });
  lines.setPrompt(screen.paint("bold", "> "));
  let open = true;
  let atPrompt = false;
  let allSucceeded = true;
  lines.on("close", () => {
    open = false;
    // Piped input ends long before its last line is answered.
    if (terminal || options.signal?.aborted) void client.close();
  });

  /** Prints above the line being typed, and puts that line back. */
  function print(text: string): void {
    if (atPrompt) {
      const { rows, cols } = lines.getCursorPos();
      moveCursor(output, -cols, -rows);
      clearScreenDown(output);
      output.write(`${text}\n\n${"\n".repeat(rows)}`);
      lines.prompt(true);
    } else {
      output.write(terminal ? `${text}\n\n` : `${text}\n`);
    }
  }

  // A reply comes twice, as the answer to its message and on the stream.
  const shownOnce = new Set<string>();
  function show(reply: Reply): void {
    if (shownOnce.delete(reply.id)) return;
    shownOnce.add(reply.id);
    print(json ? JSON.stringify(reply) : screen.reply(reply));
  }

  function showError(error: unknown): void {
    if (!(error instanceof SkillbusError)) throw error;
    allSucceeded = false;
    const caution = error.retryable && error.eventId ? " It may still be done: check before you ask again." : "";
    if (terminal) print(screen.error(error.message + caution));
    else console.error(error.message + caution);
  }

  async function answer(text: string): Promise<void> {
    switch (terminal ? text.toLowerCase() : "") {
      case "/quit":
      case "/exit":
        return lines.close();
      case "/help":
        return print(HELP);
      case "/skills":
        return print(screen.skills(await client.skills(user?.id)));
      case "/details":
        screen.details = !screen.details;
        return print(`Details are ${screen.details ? "on" : "off"}.`);
    }
    if (text.includes("\ufffd")) {
      throw new SkillbusError({ code: "invalid_event", message: "This line is not UTF-8, so it was not sent." });
    }
    const reply = await client.send(conversation, { text, user, timezone });
    if (reply.status === "refused" || reply.status === "failed") allSucceeded = false;
    show(reply);
  }

  function showPrompt(): void {
    atPrompt = terminal && open;
    if (atPrompt) lines.prompt(true);
  }

  if (terminal) {
    print(screen.welcome(user, skills, options.suggestions));
    for (const reply of missed) print(screen.reply(reply));
  }
  const listening = (async () => {
    for await (const reply of client.replies(conversation, { after: latest })) show(reply);
  })().catch(showError);

  showPrompt();
  for await (const line of lines) {
    atPrompt = false;
    if (terminal && !open) break;
    if (line.trim()) await answer(line.trim()).catch(showError);
    showPrompt();
  }
  if (atPrompt) output.write("\n");
  await client.close();
  await listening;
  return allSucceeded;
}

/** The notices that follow the last thing the user said. */
async function catchUp(client: HttpClient, conversation: string): Promise<{ latest: number; missed: Reply[] }> {
  const newest = await client.history(conversation, { limit: 1 });
  const { replies, latest } = await client.history(conversation, { after: Math.max(0, newest.latest - LOOK_BACK) });
  return { latest, missed: replies.slice(replies.findLastIndex(({ status }) => status !== "notice") + 1) };
}
