import type { Entity, SkillCard } from "@skillbus/protocol";
import type { z } from "zod";
import type { Format, Words } from "../text/format.ts";
import type { Render } from "../text/template.ts";
import type { BoundTool } from "../tools/bind.ts";
import type { Condition } from "./condition.ts";
import type { Origin } from "./problem.ts";
import type { Scope } from "./scope.ts";

export interface Check {
  source: string;
  holds: Condition;
  code: string | undefined;
  message: Render | undefined;
  param: string | undefined;
}

/** One use of a tool: a step's own, its fallback or an undo. */
export interface Call {
  /** Unique in the skill. It names the call in the journal, in spans and in its idempotency key. */
  id: string;
  step: string;
  tool: BoundTool;
  args(scope: Scope): unknown;
  undo?: Call | undefined;
}

export interface CallStep {
  kind: "call";
  name: string;
  when: Condition | undefined;
  /** The step's own call, then those to try in its place. */
  calls: [Call, ...Call[]];
  /** What is left when every call has failed. */
  fallback: ("queue" | "later" | "person")[];
  checks: Check[];
  jumps: { when: Condition | undefined; to: number }[];
}

export interface ApprovalStep {
  kind: "approval";
  name: string;
  when: Condition | undefined;
  reason: Render;
  reply: Render | undefined;
}

export type Step = CallStep | ApprovalStep;

/** A skill that has passed every check at load, with nothing left to parse when it runs. */
export interface CompiledSkill {
  card: SkillCard;
  origin: Origin | undefined;
  /** A digest of the steps, less their wording and conditions. A journal can be carried on only by a skill of the same shape. */
  shape: string;
  concurrency: number;
  batch: boolean;
  needsTables: string[];
  words: Words;
  parameters: z.ZodType;
  result: z.ZodType | undefined;
  preconditions: Check[];
  steps: Step[];
  /** Every call of every step, by id. */
  calls: Map<string, Call>;
  criteria: Check[];
  postconditions: Check[];
  pin(scope: Scope): unknown;
  returns: ((scope: Scope) => unknown) | undefined;
  confirm: Render | undefined;
  reply: Render | undefined;
  remember(scope: Scope, format: Format): Entity[];
}

/** A step that changes nothing, so a preview may run it and an approval may repeat it. */
export function isLookUp(step: Step | undefined): step is CallStep {
  return step?.kind === "call" && step.calls.every(({ tool }) => !tool.writes);
}
