import { readdir } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { UsageError } from "@skillbus/runtime";
import { z } from "zod";
import { loadCallsSet } from "./calls-set.ts";
import { readJsonLines } from "./json-lines.ts";
import type { LoadedSet } from "./report.ts";
import type { RouterFor } from "./routers.ts";
import { loadRoutingSet } from "./routing-set.ts";
import { loadTimesSet } from "./times-set.ts";

/** Reads every set in or below a folder, so that a bad line is reported before any time is spent. */
export async function loadSets(folder: string, routerFor: RouterFor): Promise<Map<string, LoadedSet>> {
  const files = await readdir(folder, { recursive: true }).catch((error: Error) => {
    throw new UsageError(`Cannot read the folder ${folder}: ${error.message}`);
  });
  const nameOf = (path: string) => relative(folder, path) || basename(resolve(folder));
  const sets = new Map<string, LoadedSet>();
  for (const file of files
    .filter((name) => name.endsWith(".jsonl"))
    .sort()
    .map((name) => join(folder, name))) {
    const beside = (name: string) => join(dirname(file), name);
    if (["messages.jsonl", "skills.jsonl"].includes(basename(file))) {
      const name = nameOf(dirname(file));
      if (!sets.has(name))
        sets.set(name, await loadRoutingSet(beside("skills.jsonl"), beside("messages.jsonl"), routerFor));
      continue;
    }
    const [first = {}] = await readJsonLines(file, z.looseObject({}));
    if ("expected" in first) sets.set(nameOf(file), await loadCallsSet(file, routerFor));
    else if ("values" in first) sets.set(nameOf(file), await loadTimesSet(file));
    else console.error(`Leaving out ${file}: its first line has neither "expected" (calls) nor "values" (times).`);
  }
  if (sets.size === 0)
    throw new UsageError(`${folder} holds no set to evaluate. \`skillbus eval --help\` gives the formats.`);
  return sets;
}
