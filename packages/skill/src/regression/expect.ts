import type { Action } from "@skillbus/protocol";
import { z } from "zod";
import type { Expectation } from "./test-file.ts";

export interface Observed {
  status: string;
  text: string;
  actions: Pick<Action, "skill" | "params" | "result" | "error">[];
  calls: Record<string, number>;
}

const Instant = z.iso.datetime({ offset: true });

/** Each way in which a turn differs from what its test expects. */
export function differences(expected: Expectation, { status, text, actions, calls }: Observed): string[] {
  const action = actions.find(({ skill }) => skill === expected.skill) ?? actions[0];
  const actual = {
    skill: action?.skill ?? null,
    status,
    params: action?.params,
    result: action?.result,
    error: action?.error?.code,
  };
  const { text: phrase, calls: counts = {}, ...fields } = expected;
  return [
    ...compare(fields, actual, []),
    ...Object.entries(counts).flatMap(([tool, count]) => compare(count, calls[tool] ?? 0, ["calls", tool])),
    ...(phrase === undefined || text.includes(phrase) ? [] : [`text: expected it to hold ${JSON.stringify(phrase)}`]),
  ];
}

/** An object need only hold what is expected, a list must be as long, and two spellings of an instant are equal. */
function compare(expected: unknown, actual: unknown, path: string[]): string[] {
  const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
  const sameShape = Array.isArray(expected)
    ? Array.isArray(actual) && actual.length === expected.length
    : !Array.isArray(actual);
  if (isObject(expected) && isObject(actual) && sameShape) {
    return Object.entries(expected).flatMap(([key, value]) =>
      value === undefined ? [] : compare(value, actual[key], [...path, key]),
    );
  }
  const instant = (value: unknown) => (Instant.safeParse(value).success ? Date.parse(String(value)) : Number.NaN);
  if (expected === (actual ?? null) || instant(expected) === instant(actual)) return [];
  return [`${path.join(".")}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual) ?? "nothing"}`];
}
