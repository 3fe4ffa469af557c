import { z } from "zod";
import { readJsonLines } from "./json-lines.ts";
import { messageFields, readSkills } from "./lines.ts";
import { type LoadedSet, NO_SKILL, timed } from "./report.ts";
import type { RouterFor } from "./routers.ts";

/** Messages, each labelled with one of these skills or with null. */
export function readLabelled(file: string, skills: { name: string }[]) {
  const names = new Set(skills.map(({ name }) => name));
  const skill = z
    .string()
    .trim()
    .refine((name) => names.has(name), "is not the name of one of the skills");
  return readJsonLines(file, z.object({ ...messageFields, skill: skill.nullable() }));
}

export async function loadRoutingSet(
  skillsFile: string,
  messagesFile: string,
  routerFor: RouterFor,
): Promise<LoadedSet> {
  const cards = await readSkills(skillsFile);
  const messages = await readLabelled(messagesFile, cards);
  return {
    kind: "routing",
    rows: messages.length,
    async start() {
      const route = await routerFor(cards);
      return async (row) => {
        const { skill: wanted, ...message } = messages[row] as (typeof messages)[number];
        const [{ skill, candidates, decidedBy }, ms] = await timed(() => route(message));
        const inScope = (mark: boolean) => (wanted === null ? undefined : mark);
        return {
          ms,
          marks: {
            top1: inScope(candidates[0] === wanted),
            top5: inScope(candidates.some((name) => name === wanted)),
            routed: inScope(skill === wanted),
            declined: wanted === null ? skill === null : undefined,
            byWords: decidedBy === "words",
            byModel: decidedBy === "model",
          },
          mistake:
            skill === wanted
              ? undefined
              : { expected: wanted ?? NO_SKILL, got: skill ?? NO_SKILL, example: message.text },
        };
      };
    },
  };
}
