import { randomUUID } from "node:crypto";
import type { Client } from "@skillbus/client";
import type { Domain } from "@skillbus/skill";
import { differences, type SkillTest, Stubs } from "@skillbus/skill/engine";

export interface TestResult {
  name: string;
  file: string;
  /** The line of the turn that failed, or else of the test. */
  line: number | undefined;
  passed: boolean;
  differences: string[];
  reply?: string;
}

/**
 * Plays tests, and answers in place of their outside tools. Each test has a trace id of its own, so a late retry from
 * an earlier test never uses a later test's stubs.
 */
export class Player {
  readonly #stubs = new Map<string, Stubs>();

  readonly standIn: NonNullable<Domain["standIn"]> = (tool, traceId, own) =>
    (this.#stubs.get(traceId) ?? new Stubs({})).call(tool, own);

  async play(client: Client, test: SkillTest): Promise<TestResult> {
    const { name, origin, timezone, locale, sentAt } = test;
    const id = randomUUID().replaceAll("-", "");
    const stubs = new Stubs(test.tools);
    this.#stubs.set(id, stubs);
    const user = test.user === undefined ? { id: `test-${id}`, verified: true } : (test.user ?? undefined);

    for (const [index, { say, invoke, context, expect }] of test.turns.entries()) {
      const before = new Map(stubs.calls);
      const failed = (found: string[], reply?: string) => ({
        name,
        file: origin.file,
        line: origin.lineOf(["turns", index]),
        passed: false,
        differences: found,
        reply,
      });
      const event = { ...(invoke ? { invoke } : { text: say ?? "" }), context, user, timezone, locale, sentAt };
      const reply = await client
        .send(id, event, { traceparent: `00-${id}-${id.slice(16)}-01` })
        .catch((error: Error) => error);
      if (reply instanceof Error) return failed([`the message was turned away: ${reply.message}`]);

      const calls = Object.fromEntries(
        [...stubs.calls].map(([tool, count]) => [tool, count - (before.get(tool) ?? 0)]),
      );
      const unstubbed = [...stubs.missing].map((tool) => `${tool} was called, and has no stub. Add it under tools.`);
      const found = [...unstubbed, ...differences(expect, { ...reply, calls })];
      if (found.length > 0) return failed(found, reply.text);
    }
    return { name, file: origin.file, line: origin.lineOf([]), passed: true, differences: [] };
  }
}
