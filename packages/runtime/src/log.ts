import { pino } from "pino";
import { z } from "zod";
import { type Environment, readSettings } from "./settings.ts";

export type Log = pino.Logger;

const stderr = pino.destination(2);
const lines: string[] = [];
const flush = () => lines.length > 0 && stderr.write(lines.splice(0).join(""));
process.on("exit", flush);

/** The turns of one batch end in one pass of the event loop, and their lines cost one system call. */
function write(line: string): void {
  if (lines.push(line) === 1) setImmediate(flush);
}

/** JSON lines on stderr, which leaves stdout to a command's own output. Log ids and codes, never users' text. */
export function createLog(service: string, env: Environment): Log {
  const { SKILLBUS_LOG_LEVEL: level } = readSettings(env, {
    SKILLBUS_LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(["debug", "info", "warn", "error", "silent"]))
      .default("info"),
  });
  return pino({ level, base: { service }, serializers: { err: describeError } }, { write });
}

/** An error without the values in it: drizzle's message lists a query's parameters, and Postgres quotes bad ones. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return "unknown error";
  if (error.message.startsWith("Failed query")) return describeError(error.cause);
  const code = "code" in error ? ` ${error.code}` : "";
  const quotesValues = error.name === "ZodError" || error.name === "SyntaxError" || /^ 22/.test(code);
  return `${error.name}${code}${quotesValues ? "" : `: ${error.message}`}`;
}
