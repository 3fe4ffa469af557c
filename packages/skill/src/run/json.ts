import { limits, type Outcome, toJson } from "@skillbus/protocol";
import { Failure } from "../tools/failure.ts";

const texts = new WeakMap<Outcome, string>();

/** An outcome is measured, recorded and published, and is written out once for all three. */
export function outcomeJson(outcome: Outcome): string {
  const json = texts.get(outcome) ?? toJson(outcome);
  texts.set(outcome, json);
  return json;
}

export function checkSize(json: string): string {
  if (json.length * 3 <= limits.resultBytes || Buffer.byteLength(json) <= limits.resultBytes) return json;
  throw new Failure("result_too_large", `the result is over ${limits.resultBytes} bytes`, { fault: false });
}

/** A value as the journal would give it back, so that a run acts the same whether or not it was resumed. */
export function asJournaled(value: unknown): unknown {
  return JSON.parse(checkSize(toJson(value)));
}
