import { isDeepStrictEqual } from "node:util";
import type { Params } from "@skillbus/protocol";
import { z } from "zod";
import { readJsonLines } from "./json-lines.ts";
import { messageFields, SkillLine } from "./lines.ts";
import { type LoadedSet, NO_SKILL, timed } from "./report.ts";
import type { RouterFor } from "./routers.ts";

const Acceptable = z.record(z.string(), z.array(z.unknown()));

const CallLine = z.object({
  ...messageFields,
  skills: z.array(SkillLine).min(1),
  expected: z.array(z.object({ skill: z.string(), params: Acceptable })).max(1, "may hold one call at most"),
});

export async function loadCallsSet(file: string, routerFor: RouterFor): Promise<LoadedSet> {
  const lines = await readJsonLines(file, CallLine);
  return {
    kind: "calls",
    rows: lines.length,
    start: async () => async (row) => {
      const { skills, expected, ...message } = lines[row] as z.infer<typeof CallLine>;
      const route = await routerFor(skills);
      const [{ skill, params, decidedBy, why }, ms] = await timed(() => route(message));
      const [wanted] = expected;
      const routed = skill === (wanted?.skill ?? null);
      const call = routed && (!wanted || fits(params, wanted.params));
      const sources = why.chosen[0]?.sources ?? {};
      const got = skill === null ? NO_SKILL : routed ? "wrong or missing values" : "another skill";
      return {
        ms,
        marks: {
          routed: wanted && routed,
          call: wanted && call,
          declined: wanted ? undefined : routed,
          sourced: skill === null ? undefined : Object.keys(params).every((name) => name in sources),
          byModel: decidedBy === "model",
        },
        // Each row has skills of its own, so mistakes are counted by their kind.
        mistake: call ? undefined : { expected: wanted ? "a call" : NO_SKILL, got, example: message.text },
      };
    },
  };
}

/** A null among the acceptable values means that the parameter may be left out. */
function fits(params: Params, acceptable: z.infer<typeof Acceptable>): boolean {
  return Object.keys({ ...params, ...acceptable }).every((name) =>
    acceptable[name]?.some((value) => isDeepStrictEqual(loosely(value), loosely(params[name] ?? null))),
  );
}

/** As the Berkeley leaderboard compares text: letter case, spaces and joining punctuation do not count. */
function loosely(value: unknown): unknown {
  if (typeof value === "string") return value.toLowerCase().replace(/[ ,./_*^-]/g, "");
  if (Array.isArray(value)) return value.map(loosely);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, loosely(inner)]));
}
