import { statSync } from "node:fs";
import { UsageError } from "@skillbus/runtime";

export function requireFolder(option: string, path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${option}: ${path} is not a folder.`);
}
