import { realpath } from "node:fs/promises";
import { Refusal } from "@skillbus/skill";
import type { Target } from "../src/targets.ts";

export function isMissing(error: unknown): boolean {
  return error instanceof Error && "code" in error && (error.code === "ENOENT" || error.code === "ENOTDIR");
}

/** The configured path may itself be a link, which is the operator's choice. No link inside it is followed. */
export async function folderOf({ name, path }: Target): Promise<string> {
  return realpath(`${path}/`).catch((error) => {
    if (!isMissing(error)) throw error;
    throw new Refusal("target_missing", {
      en: `The folder of target "${name}" does not exist on this worker.`,
      zh: `目标“${name}”的文件夹在这台机器上不存在。`,
    });
  });
}
