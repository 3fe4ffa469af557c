import type { Intent } from "@skillbus/protocol";
import { createLog, Trace } from "@skillbus/runtime";
import type { CompiledSkill } from "../load/compiled.ts";
import { type Problem, problemWith } from "../load/problem.ts";
import { runSkill } from "../run/run-skill.ts";
import type { Journal } from "../run/state.ts";
import { differences } from "./expect.ts";
import { Stubs } from "./stubs.ts";
import type { SkillTest } from "./test-file.ts";

const noJournal: Journal = {
  inTransaction: false,
  failure: undefined,
  access() {
    throw new Error("A rehearsal has no database.");
  },
  save: async () => {},
  rollback() {},
};

/**
 * Plays those of a skill's tests that a live worker can play without touching anything: opening turns that give
 * their parameters, end as done or refused, and have a stub for each tool that they reach.
 */
export async function rehearse(skill: CompiledSkill, tests: SkillTest[]): Promise<Problem[]> {
  const { name, version } = skill.card;
  const problems: Problem[] = [];
  if ([...skill.calls.values()].some(({ tool }) => tool.database)) return problems;
  for (const test of tests) {
    const [turn] = test.turns;
    const params = turn?.invoke ? turn.invoke.params : turn?.expect.params;
    const isPlayable =
      (turn?.invoke?.skill ?? turn?.expect.skill) === name && ["done", "refused"].includes(turn?.expect.status ?? "");
    if (!turn || !params || !isPlayable) continue;

    const stubs = new Stubs(test.tools);
    const intent: Intent = {
      key: "rehearsal",
      router: "rehearsal",
      skill: name,
      version,
      params,
      user: test.user === undefined ? { id: "rehearsal", verified: true } : (test.user ?? undefined),
      confirmed: turn.invoke?.confirmed,
      locale: test.locale ?? "en",
      timezone: test.timezone,
      sentAt: test.sentAt ?? new Date().toISOString(),
      startBy: Date.now(),
    };
    const host = {
      journal: noJournal,
      trace: Trace.untraced(),
      env: {},
      log: createLog(name, { SKILLBUS_LOG_LEVEL: "silent" }),
    };
    const { status, text, result, error } = await runSkill(skill, intent, {
      ...host,
      standIn: (tool) => stubs.call(tool),
    });
    // A test may name only some of the values that its words hold, and the language of its reply is the router's guess.
    if (stubs.missing.size > 0 || (!turn.invoke && error?.code === "invalid_params")) continue;
    const expected = { ...turn.expect, text: test.locale && turn.expect.text };
    const observed = {
      status,
      text,
      actions: [{ skill: name, params: { ...expected.params, ...params }, result, error }],
      calls: Object.fromEntries(stubs.calls),
    };
    for (const difference of differences(expected, observed)) {
      const message = `${name} fails the test "${test.name}" in ${test.origin.file}: ${difference}. Correct the skill or the test.`;
      problems.push(problemWith(skill, [], message));
    }
  }
  return problems;
}
