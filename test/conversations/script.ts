import { readFileSync } from "node:fs";

export interface Line {
  text: string;
  /** `admin`, `guest`, `unverified`, `stranger`, or an order that is on the user's screen. */
  as: string | undefined;
  /** The skills that must be done, in order. Empty when no write may be. */
  skills: string[];
  statuses: string[];
  /** Must all be found in the last result as JSON, or in the reply's text. */
  patterns: string[];
}

export interface Script {
  name: string;
  tasks: { title: string; schedule_time: string }[];
  lines: Line[];
}

const STATUSES = /^(done|question|confirm|pending|handoff|refused|failed|chat|idle)(\||$)/;

/**
 * Reads conversations, with a blank line between them:
 *
 *     # its name
 *     + a task that already exists @ 03-06 09:00
 *     [admin] what the user says => skill, another_skill, status|status ~ pattern ~ pattern
 */
export function readScripts(file: URL | string): Script[] {
  const blocks = readFileSync(file, "utf8")
    .trim()
    .split(/\n{2,}/);
  return blocks.map((block) => {
    const rows = block.split("\n");
    const lines = rows.filter((row) => !/^[#+] /.test(row)).map(readLine);
    const tasks = rows.flatMap((row) => {
      const [, title, day, hour] = /^\+ (.+) @ (\S+) (\S+)$/.exec(row) ?? [];
      return title ? [{ title, schedule_time: `2031-${day}T${hour}:00+08:00` }] : [];
    });
    return { name: rows.find((row) => row.startsWith("# "))?.slice(2) ?? lines[0]?.text ?? "", tasks, lines };
  });
}

function readLine(row: string): Line {
  const [, as, text, expected] = /^(?:\[(\S+)\] )?(.+) => (.+)$/.exec(row) ?? [];
  if (!text || !expected) throw new Error(`Not a line of a conversation: ${row}`);
  const [outcome = "", ...patterns] = expected.split(" ~ ");
  const words = outcome.split(", ");
  const statuses = words.find((word) => STATUSES.test(word))?.replace("idle", "chat|question|refused") ?? "done";
  return { text, as, skills: words.filter((word) => !STATUSES.test(word)), statuses: statuses.split("|"), patterns };
}
