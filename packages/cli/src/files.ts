import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { UsageError } from "@skillbus/runtime/settings";

export function requireFolder(option: string, path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${option}: ${path} is not a folder.`);
}

/** Reads a file that the user named. A byte order mark is dropped, and every line ends in `\n`. */
export async function readText(file: string): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file)).replace(/\r\n?/g, "\n");
  } catch (error) {
    if (error instanceof TypeError) throw new UsageError(`${file} is not UTF-8. Save it as UTF-8.`);
    throw new UsageError(`Cannot read ${file}: ${(error as Error).message}`);
  }
}
