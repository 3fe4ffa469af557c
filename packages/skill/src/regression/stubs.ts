import { Failure } from "../tools/failure.ts";
import type { SkillTest } from "./test-file.ts";

const FAILURES = {
  transient: () => new Failure("tool_unavailable", "stubbed as unavailable", { transient: true }),
  timeout: () => new Failure("tool_timeout", "stubbed as timing out", { transient: true, mayHaveActed: true }),
  error: () => new Failure("tool_error", "stubbed as failing", { transient: true, mayHaveActed: true }),
  rejected: () => new Failure("tool_rejected", "stubbed as rejecting", { fault: false }),
};

/** Plays the outside tools of one test. */
export class Stubs {
  /** How often each tool has been called. */
  readonly calls = new Map<string, number>();
  /** Tools that would have left the machine, and for which the test has no answer. */
  readonly missing = new Set<string>();
  readonly #answers: SkillTest["tools"];

  constructor(answers: SkillTest["tools"]) {
    this.#answers = answers;
  }

  /** A function with no stub runs as written, but no HTTP or MCP call is ever made. */
  call(tool: string, own?: () => unknown): unknown {
    const count = this.calls.get(tool) ?? 0;
    this.calls.set(tool, count + 1);
    const answers = Object.hasOwn(this.#answers, tool) ? this.#answers[tool] : undefined;
    const answer = answers?.[count] ?? answers?.at(-1);
    if (answer && "fail" in answer) throw FAILURES[answer.fail]();
    if (answer) return answer.result;
    if (own) return own();
    this.missing.add(tool);
    throw new Failure("tool_error", "the test has no stub for this tool");
  }
}
