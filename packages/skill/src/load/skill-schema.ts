import { DomainName, Localized, Params, SkillCard } from "@skillbus/protocol";
import valid from "semver/functions/valid.js";
import { z } from "zod";
import type { Context } from "../define/context.ts";
import type { Format } from "../text/format.ts";
import type { Scope } from "./scope.ts";
import { Identifier } from "./tool-schema.ts";

const code = <Signature>() => z.custom<Signature>((value) => typeof value === "function", "must be a function");

/** A list, for which a single item may stand. */
const several = <Item extends z.ZodType>(item: Item, error: string) =>
  z.union([z.array(item), item.transform((one) => [one])], { error }).default([]);

const Wording = z.strictObject({ when: z.string().optional(), en: z.string().optional(), zh: z.string().optional() });
const NOT_TEXT = "must be text, or text under en and zh. In YAML, quote text that starts with { or holds a colon.";
export const Template = z.union([z.string(), Wording, z.array(Wording).min(1)], { error: NOT_TEXT });

export const Text = z.union([...Template.options, code<(scope: Scope, format: Format) => string | Localized>()], {
  error: NOT_TEXT,
});
export type Text = z.infer<typeof Text>;

const Check = z.union([
  z.string().transform((that) => ({ that, code: undefined, message: undefined, param: undefined })),
  z.strictObject({
    that: z.string(),
    code: z.string().optional(),
    message: Text.optional(),
    param: z.string().optional(),
  }),
]);
const Checks = several(Check, "must be a list of CEL expressions, each quoted");
export type Checks = z.infer<typeof Checks>;

const Undo = z.strictObject({ call_tool: z.string(), args: Params.default({}) });
const Call = Undo.extend({ undo: Undo.optional() });
export type CallDefinition = z.infer<typeof Call>;

const CallStep = Call.extend({
  name: Identifier.optional(),
  when: z.string().optional(),
  check: Checks,
  goto: several(z.strictObject({ when: z.string().optional(), step: z.string() }), "must be a list of { when, step }"),
  fallback: several(
    z.union([z.enum(["queue", "later", "person"]), Call]),
    "must be queue, later, person or a call_tool",
  ),
});
export type CallStepDefinition = z.infer<typeof CallStep>;

const Approval = z.strictObject({ when: z.string().optional(), reason: Text, reply: Text.optional() });
const ApprovalStep = z.strictObject({ name: Identifier.default("approval"), approval: Approval });
export type ApprovalStepDefinition = z.infer<typeof ApprovalStep>;

const { parameters, cases, ...card } = SkillCard.shape;
const NOT_A_VERSION = "must have three numbers, such as 1.0.0";

/** The keys whose types do not depend on the skill's parameters or result. */
export const PlainKeys = z.strictObject({
  ...card,
  version: z
    .string({ error: NOT_A_VERSION })
    .refine((version) => valid(version) === version, NOT_A_VERSION)
    .default("1.0.0"),
  domain: DomainName.optional(),
  description: z.string().trim().min(1, "must say what the skill does, and what it must not be used for"),
  /** Runs at a time in each copy of the worker. */
  concurrency: z.int().min(1).default(64),
  /** Lets runs that start together share a transaction. For a skill that changes only its caller's rows. */
  batch: z.boolean().default(false),
  /** The skill is offered only while its role can read these tables or views. */
  needs_tables: z.array(z.string().regex(/^\w+\.\w+$/, "must look like schema.table")).default([]),
  words: z.record(z.string(), Localized).default({}),
  /** With `run`: gives `check` and `run` the run's transaction. Without it, `run` is an outside call. */
  database: z.boolean().optional(),
  idempotent: z.boolean().optional(),
  timeout: z.string().optional(),
  preconditions: Checks,
  steps: z
    .array(z.union([CallStep, ApprovalStep], { error: "must have call_tool or approval" }))
    .min(1)
    .optional(),
  success_criteria: Checks,
  postconditions: Checks,
  /** What a step with no fallback of its own does when it fails. */
  fallback: z.enum(["queue", "person"]).optional(),
  /** Parameters that a preview resolves, so that what the user confirms is what runs. */
  pin: Params.default({}),
  returns: z.unknown().optional(),
});

const Schema = z.union([z.instanceof(z.ZodType), Params], { error: "must be a JSON Schema or a zod schema" });
type Code = (params: unknown, context: Context) => unknown;

export const Definition = PlainKeys.extend({
  parameters: Schema.default({}),
  result: Schema.optional(),
  check: code<Code>().optional(),
  run: code<Code>().optional(),
  approval: Approval.optional(),
  confirm: Text.optional(),
  reply: Text.optional(),
  remember: z
    .strictObject({
      from: z.string().startsWith("$"),
      param: z.string(),
      id: Text,
      label: Text,
      time: Text.optional(),
      summary: Text,
    })
    .optional(),
});
export type Definition = z.infer<typeof Definition>;
