import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { Invoke, Locale, Params, ReplyStatus, type SkillCard, SkillName, TimeZone, User } from "@skillbus/protocol";
import { z } from "zod";
import { type Origin, parseDefinition, problemsOf } from "../load/problem.ts";
import { parseYaml, type Reading, readSource } from "../load/yaml.ts";

const Answer = z.union(
  [
    z.strictObject({ fail: z.enum(["transient", "timeout", "error", "rejected"]) }),
    z.strictObject({ result: z.unknown() }),
  ],
  { error: "must have result or fail" },
);

const Expectation = z.strictObject({
  /** Null: no skill may be started. */
  skill: SkillName.nullable().optional(),
  status: ReplyStatus.optional(),
  params: Params.optional(),
  result: z.unknown().optional(),
  error: z.string().optional(),
  text: z.coerce.string().optional(),
  /** How often each outside tool was called in this turn. */
  calls: z.record(z.string(), z.int().min(0)).optional(),
});
export type Expectation = z.infer<typeof Expectation>;

const Turn = z
  .strictObject({
    say: z.union([z.string(), z.number().transform(String)]).optional(),
    invoke: Invoke.optional(),
    context: Params.optional(),
    expect: Expectation.default({}),
  })
  .refine(({ say, invoke }) => (say === undefined) !== (invoke === undefined), "give either say or invoke");

const Test = z.strictObject({
  name: z.string(),
  /** Null for a guest. By default a verified user whom no other test shares. */
  user: User.nullable().optional(),
  timezone: TimeZone.default("UTC"),
  locale: Locale.optional(),
  sentAt: z.iso.datetime({ offset: true }).optional(),
  /** One answer for every call, or one a call in order, of which the last repeats. */
  tools: z.record(z.string(), z.union([z.array(Answer).min(1), Answer.transform((one) => [one])])).default({}),
  turns: z.array(Turn).min(1),
});
export type SkillTest = z.infer<typeof Test> & { origin: Origin };

const TestFile = z.strictObject({ tests: z.array(Test) }, { error: "A test file starts with `tests:`. Add it." });

export const isTestFile = (name: string) => /\.test\.ya?ml$/i.test(name);

/** Reads a test file, or all of those in a folder. */
export async function readTests(path: string): Promise<Required<Reading<SkillTest[]>>> {
  let origin: Origin = { file: path, lineOf: () => undefined };
  try {
    if ((await stat(path)).isDirectory()) {
      const names = (await readdir(path, { recursive: true })).filter(
        (name) => isTestFile(name) && !/(^|[\\/])(node_modules|\.)/.test(name),
      );
      const readings = await Promise.all(names.sort().map((name) => readTests(join(path, name))));
      return {
        content: readings.flatMap(({ content }) => content),
        problems: readings.flatMap(({ problems }) => problems),
      };
    }
    const { content, problems } = parseYaml(await readSource(path), path);
    if (!content) return { content: [], problems };
    origin = content.origin;
    const tests = parseDefinition(TestFile, content.data).tests.map((test, index) => ({
      ...test,
      origin: { file: path, lineOf: (within: PropertyKey[]) => content.origin.lineOf(["tests", index, ...within]) },
    }));
    return { content: tests, problems: [] };
  } catch (error) {
    return { content: [], problems: problemsOf(error, origin) };
  }
}

/** For each skill, the opening messages that must reach it, and those in the same files that must reach no skill. */
export function routingCases(tests: SkillTest[]): Map<string, SkillCard["cases"]> {
  const cases = new Map<string, SkillCard["cases"]>();
  const skillsByFile = new Map<string, Set<string>>();
  for (const { origin, turns } of tests) {
    const skill = turns[0]?.expect.skill;
    if (!skill) continue;
    cases.set(skill, []);
    skillsByFile.set(origin.file, (skillsByFile.get(origin.file) ?? new Set<string>()).add(skill));
  }
  for (const {
    origin,
    turns: [first],
  } of tests) {
    if (first?.say === undefined || first.expect.skill === undefined) continue;
    const { skill } = first.expect;
    const owners = skill ? [skill] : (skillsByFile.get(origin.file) ?? []);
    for (const owner of owners) cases.get(owner)?.push({ text: first.say, skill });
  }
  return cases;
}
