import { statSync } from "node:fs";
import { UsageError } from "@skillbus/runtime/settings";
import { parse, populate } from "dotenv";
import { readText } from "./files.ts";

/** Adds a file's settings to the environment. A variable that is already set keeps its value, unless `override` is on. */
export async function loadEnvFile(path: string, { optional = false, override = false } = {}): Promise<void> {
  // Python users often give their virtual environment, a folder, the name .env.
  if (optional && !statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  const text = await readText(path);
  const settings = parse(text);
  const line = findStrayLine(text, settings);
  if (line) throw new UsageError(`${path}:${line}: expected NAME=value.`);
  populate(process.env as Record<string, string>, settings, { override });
}

/** dotenv skips a line that it cannot read, and a skipped DATABASE_URL would mean running on the wrong database. */
function findStrayLine(text: string, settings: Record<string, string>): number {
  const continued = new Set(Object.values(settings).flatMap((value) => value.split("\n").slice(1)));
  const isStray = (line: string) =>
    !/^\s*(#|$|(export\s+)?[\w.-]+(\s*=|:\s))/.test(line) &&
    !continued.has(line) &&
    !continued.has(line.replace(/["'`]\s*(#.*)?$/, ""));
  return text.split("\n").findIndex(isStray) + 1;
}
