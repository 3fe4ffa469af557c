import type { Entity, Localized } from "@skillbus/protocol";
import type { z } from "zod";
import type { Origin } from "../load/problem.ts";
import type { PlainKeys, Template } from "../load/skill-schema.ts";
import type { Format } from "../text/format.ts";
import type { Context, Json } from "./context.ts";
import type { Tool } from "./tool.ts";

/** A template, or a function whose output is shown as it is. */
type Text<Scope> = z.input<typeof Template> | ((scope: Scope, format: Format) => string | Localized);

interface Before<Params, Checked> {
  params: Params;
  checked: Json<Checked>;
  steps: Record<string, unknown>;
  user: Context["user"];
}

interface After<Params, Checked, Result> extends Before<Params, Checked> {
  result: Json<Result>;
}

/** The type of one item at a path such as `result.orders`. */
type ItemAt<Value, Path> = Path extends `${infer Key}.${infer Rest}`
  ? Key extends keyof Value
    ? ItemAt<NonNullable<Value[Key]>, Rest>
    : unknown
  : Path extends keyof Value
    ? NonNullable<Value[Path] extends (infer Item)[] ? Item : Value[Path]>
    : unknown;

interface Remember<Scope, From extends string, ItemScope = Scope & { item: ItemAt<Scope, From> }> {
  from: `$${From}`;
  param: string;
  id: Text<ItemScope>;
  label: Text<ItemScope>;
  time?: Text<ItemScope>;
  summary: Text<ItemScope>;
}

export interface SkillDefinition<
  Params = Record<string, unknown>,
  Checked = unknown,
  Result = unknown,
  From extends string = string,
> extends z.input<typeof PlainKeys> {
  parameters?: z.ZodType<Params>;
  result?: z.ZodType;
  /** Look-ups and preconditions. Runs in a preview, before `run`, and again after an approval. */
  check?(params: Params, context: Context): Checked | Promise<Checked>;
  run?(params: Params, context: Context<Json<Checked>>): Result | Promise<Result>;
  /** The values that the user is asked to confirm. */
  confirm?: Text<Before<Params, Checked>>;
  approval?: { when?: string; reason: Text<Before<Params, Checked>>; reply?: Text<Before<Params, Checked>> };
  reply?: Text<After<Params, Checked, Result> & { entities: Entity[] }>;
  /** The things in the result that the user may go on to call "it" or "the second". */
  remember?: Remember<After<Params, Checked, Result>, From>;
  /** Tools for this skill's `steps`, beside those of its domain. */
  tools?: Tool[];
}

/** A skill as its author wrote it. It is checked when a worker or `skillbus check` loads it. */
export interface Skill {
  kind: "skill";
  definition: { name?: unknown; domain?: unknown };
  tools: Tool[];
  origin?: Origin;
}

export function defineSkill<
  Params = Record<string, never>,
  Checked = undefined,
  Result = unknown,
  From extends string = string,
>({ tools = [], ...definition }: SkillDefinition<Params, Checked, Result, From>): Skill {
  return { kind: "skill", definition, tools };
}
