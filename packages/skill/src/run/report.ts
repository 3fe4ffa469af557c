import { describeError } from "@skillbus/runtime";
import { Failure } from "../tools/failure.ts";
import type { Run, Setback } from "./run.ts";

/** Logs why a step failed. An error may quote what the user typed, so their values are taken out. */
export function logFailure({ host, skill, intent }: Run, { cause, step }: Setback): void {
  if (!(cause instanceof Failure)) return;
  let detail =
    cause.facts.cause === undefined ? cause.message : `${cause.message}: ${describeError(cause.facts.cause)}`;
  for (const [name, value] of Object.entries({ ...intent.params, user: intent.user?.id })) {
    if (typeof value !== "object" && value !== undefined && String(value).length > 3)
      detail = detail.replaceAll(String(value), `<${name}>`);
  }
  host.log.warn(
    { skill: skill.card.name, step, code: cause.code, detail: detail.slice(0, 500), traceId: host.trace.id },
    "a step failed",
  );
}
