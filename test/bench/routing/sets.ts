import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileDomain } from "@skillbus/skill/engine";
import { loadBuiltIn } from "../../../packages/cli/src/built-in.ts";
import { readSkills } from "../../../packages/cli/src/evaluate/lines.ts";
import { readLabelled } from "../../../packages/cli/src/evaluate/routing-set.ts";

/** Each folder below `folder`, which holds a skills.jsonl and a messages.jsonl. */
export async function publicSets(folder: string) {
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
  return Promise.all(
    names.sort().map(async (name) => {
      const cards = await readSkills(join(folder, name, "skills.jsonl"));
      return { name, cards, messages: await readLabelled(join(folder, name, "messages.jsonl"), cards) };
    }),
  );
}

/** The built-in skills, with model-labelled messages in English and Chinese. */
export async function builtInSet() {
  const domains = await Promise.all((await loadBuiltIn()).map((domain) => compileDomain(domain, { env: {} })));
  const cards = domains.flatMap(({ skills }) => skills.map(({ card }) => card));
  const messages = await readLabelled(fileURLToPath(new URL("built-in.jsonl", import.meta.url)), cards);
  return { name: "built-in", cards, messages };
}

export const oddRows = <Row>(rows: Row[]) => rows.filter((_, at) => at % 2 === 0);
export const evenRows = <Row>(rows: Row[]) => rows.filter((_, at) => at % 2 === 1);
