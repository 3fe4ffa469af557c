import * as skillbus from "@skillbus/skill";
import type { Jiti } from "jiti";

/**
 * Makes a loader for one reading of a folder. Within it a module is evaluated once, and the next one sees every edit.
 * The libraries that a skill shares with the worker resolve to the worker's own copies, so a folder needs no
 * node_modules, and a `Refusal` or a table is the same class on both sides.
 */
export async function createImporter(folder: string): Promise<(file: string) => Promise<Record<string, unknown>>> {
  const { createJiti } = await import("jiti");
  const jiti: Jiti = createJiti(import.meta.url, {
    tryNative: false,
    interopDefault: false,
    virtualModules: {
      skillbus,
      zod: await import("zod"),
      "drizzle-orm": await import("drizzle-orm"),
      "drizzle-orm/pg-core": await import("drizzle-orm/pg-core"),
    },
  });
  for (const file of Object.keys(jiti.cache)) {
    if (file.startsWith(folder) && !file.slice(folder.length).includes("node_modules")) delete jiti.cache[file];
  }
  return (file) => jiti.import(file);
}
