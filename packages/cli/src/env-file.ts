import { readFileSync, statSync } from "node:fs";

/** Adds a file's settings to the environment. A variable that is already set wins, unless `override` is. */
export async function loadEnvFile(path: string, { optional = false, override = false } = {}): Promise<void> {
  // Python users often give their virtual environment, a folder, the name .env.
  if (optional && !statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  const { parse, populate } = await import("dotenv");
  const fail = async (problem: string): Promise<never> => {
    const { UsageError } = await import("@skillbus/runtime");
    throw new UsageError(`${path}${problem}`);
  };
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    return fail(error instanceof TypeError ? " is not UTF-8. Save it as UTF-8." : `: ${(error as Error).message}`);
  }
  if (text.includes("\0")) return fail(" is not UTF-8. Save it as UTF-8.");

  const settings = parse(text);
  const line = findStrayLine(text, settings);
  if (line) return fail(`:${line}: expected NAME=value.`);
  populate(process.env as Record<string, string>, settings, { override });
}

/** dotenv skips a line that it cannot read, and a skipped DATABASE_URL would mean running on the wrong database. */
function findStrayLine(text: string, settings: Record<string, string>): number {
  const continued = new Set(Object.values(settings).flatMap((value) => value.split("\n").slice(1)));
  const isStray = (line: string) =>
    !/^\s*(#|$|(export\s+)?[\w.-]+(\s*=|:\s))/.test(line) &&
    !continued.has(line) &&
    !continued.has(line.replace(/["'`]\s*(#.*)?$/, ""));
  return text.split(/\r\n?|\n/).findIndex(isStray) + 1;
}
