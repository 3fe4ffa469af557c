import { once } from "node:events";
import { z } from "zod";
import { jsonLines } from "./json-lines.ts";
import { messageFields, readSkills } from "./lines.ts";
import { withRouters } from "./routers.ts";

/** Enough to keep the embedder's thread busy while other lines are read by their words. */
const IN_FLIGHT = 8;

export async function runRoute({ skills, explain }: { skills: string; explain?: boolean }): Promise<void> {
  const cards = await readSkills(skills);
  await withRouters(async (routerFor) => {
    const route = await routerFor(cards);
    if (process.stdin.isTTY) console.error('Type a message a line, as {"text": "..."}. Ctrl-D ends.');
    const writes: Promise<void>[] = [];
    try {
      for await (const message of jsonLines(process.stdin, "stdin", z.object(messageFields))) {
        writes.push(
          Promise.all([route(message), writes.at(-1)]).then(async ([{ why, ...routed }]) => {
            const line = JSON.stringify(explain ? { ...routed, why } : routed);
            if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
          }),
        );
        if (writes.length >= IN_FLIGHT) await writes.shift();
      }
    } finally {
      // The lines before a bad one are still answered.
      await writes.at(-1);
    }
  });
}
