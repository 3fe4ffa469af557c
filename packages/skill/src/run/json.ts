import { limits, type Outcome } from "@skillbus/protocol";
import { Failure } from "../tools/failure.ts";

// JSON.stringify escapes a surrogate only when it stands alone.
const BACKSLASH_OR_UNSTORABLE = /\\\\|\\u(?:0000|d[89a-f]..)/g;

/** JSON that Postgres can store: a NUL or half a character would fail every attempt to record it. */
export function toStorableJson(value: unknown): string {
  const json = JSON.stringify(value) ?? "null";
  return json.includes("\\u")
    ? json.replace(BACKSLASH_OR_UNSTORABLE, (found) => (found.length === 2 ? found : "\uFFFD"))
    : json;
}

const texts = new WeakMap<Outcome, string>();

/** An outcome is measured, recorded and published, and is written out once for all three. */
export function outcomeJson(outcome: Outcome): string {
  const json = texts.get(outcome) ?? toStorableJson(outcome);
  texts.set(outcome, json);
  return json;
}

export function checkSize(json: string): string {
  if (json.length * 3 <= limits.resultBytes || Buffer.byteLength(json) <= limits.resultBytes) return json;
  throw new Failure("result_too_large", `the result is over ${limits.resultBytes} bytes`, { fault: false });
}

/** A value as the journal would give it back, so that a run acts the same whether or not it was resumed. */
export function asJournaled(value: unknown): unknown {
  return JSON.parse(checkSize(toStorableJson(value)));
}
