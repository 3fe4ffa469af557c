import type { Intent, Outcome } from "@skillbus/protocol";
import { createFormat, type Format } from "../text/format.ts";
import { messages } from "../text/messages.ts";
import type { Run } from "./run.ts";
import type { RunState } from "./state.ts";

type Parts = Omit<Outcome, "key" | "steps" | "entities"> & Partial<Pick<Outcome, "entities">>;

export function outcomeOf({ intent, state }: { intent: Intent; state: RunState | undefined }, parts: Parts): Outcome {
  const steps = Object.entries(state?.trials ?? {}).map(([name, { status, attempts, ms }]) => ({
    name,
    status,
    attempts,
    ms: Math.round(ms * 10) / 10,
  }));
  return { key: intent.key, entities: [], ...parts, steps };
}

export function sentences(format: Format, ...parts: (Parameters<Format["pick"]>[0] | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? format.pick(part) : [])).join(format.locale === "zh" ? "" : " ");
}

export const quoted = ({ format }: Pick<Run, "format">, step: string) =>
  format.locale === "zh" ? `“${step}”` : `"${step.replaceAll("_", " ")}"`;

/** The outcome of a run that cannot be started or carried on. It owns up to whatever the journal says was done. */
export function abandon(
  intent: Intent,
  state: RunState | undefined,
  code: "expired" | "unavailable" | "dead_letter",
  reason: string,
): Outcome {
  const format = createFormat(intent.locale, intent.timezone);
  if (state?.answer)
    return {
      ...state.answer,
      person: { kind: "handoff", reason: `${reason} Steps not done: ${state.progress.later.join(", ")}.` },
    };

  const unsure = state?.calling ?? Object.entries(state?.trials ?? {}).find(([, trial]) => trial.unsure)?.[0];
  const done = state?.progress.effects ?? [];
  const message = format.pick(messages[code]);
  const parts = { error: { code, step: unsure, message }, fault: code === "dead_letter" };
  if (unsure) {
    const person = {
      kind: code === "dead_letter" ? code : "unknown",
      step: unsure,
      reason: `${reason} ${unsure} may have acted.`,
    } as const;
    return outcomeOf(
      { intent, state },
      { ...parts, status: "unknown", text: format.pick(messages.mayHaveActed), person },
    );
  }
  if (done.length > 0) {
    const text = sentences(
      format,
      messages.unfinished,
      messages.notUndone(format.list(done.map((step) => quoted({ format }, step)))),
    );
    const person = { kind: "undo_failed", reason: `${reason} Done and not undone: ${done.join(", ")}.` } as const;
    return outcomeOf({ intent, state }, { ...parts, status: "failed", text, person });
  }
  return outcomeOf(
    { intent, state },
    { ...parts, status: "failed", text: message, person: code === "dead_letter" ? { kind: code, reason } : undefined },
  );
}
