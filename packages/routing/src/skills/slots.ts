import type { Parameter, SkillCard } from "@skillbus/protocol";
import { RE2JS } from "re2js";

const FORMATS = ["date-time", "date", "time", "rrule", "timezone", "phone", "email", "address", "person"] as const;

/** `body` is the free text that a request is about, `text` any other, and `whole` takes the message itself. */
export type SlotKind =
  (typeof FORMATS)[number] | "enum" | "number" | "boolean" | "id" | "body" | "text" | "whole" | "structure";

/** A parameter, with the reader that finds its value. */
export interface Slot {
  name: string;
  kind: SlotKind;
  schema: Parameter;
  required: boolean;
  /** Whether a value fits the author's pattern. RE2 takes linear time, whatever the pattern. */
  fits(value: string): boolean;
}

export const typeOf = ({ type }: Parameter) => [type].flat().find((name) => name !== "null");

/** What people call the value, in every language. */
export const labelsOf = ({ schema, name }: Slot) => Object.values(schema.label ?? { en: name.replaceAll("_", " ") });

function kindOf(name: string, schema: Parameter): SlotKind {
  const type = typeOf(schema);
  const format = FORMATS.find((known) => known === schema.format);
  if (format) return format;
  if (schema.enum) return "enum";
  if (type === "integer" || type === "number") return schema.candidates ? "id" : "number";
  if (type === "boolean") return "boolean";
  if (type === "array" || type === "object") return "structure";
  if (schema.candidates?.search) return "text";
  return schema.candidates || schema.pattern || /(^|_)id$/.test(name) ? "id" : "text";
}

function matcherOf(pattern: string | undefined): Slot["fits"] {
  if (pattern === undefined) return () => true;
  try {
    const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
    return (value) => compiled.matcher(value).find();
  } catch {
    // RE2 has no look-around. The worker validates every value again, so only the early question is lost.
    return () => true;
  }
}

export function slotsOf({ parameters: { properties, required }, triggers }: SkillCard): Slot[] {
  const slots = Object.entries(properties)
    .filter(([, { readOnly }]) => !readOnly)
    .map(([name, schema]) => ({
      name,
      schema,
      kind: kindOf(name, schema),
      required: required.includes(name) && schema.default === undefined,
      fits: matcherOf(schema.pattern),
    }));
  const [body, another] = slots.filter(({ kind, required }) => kind === "text" && required);
  if (!body || another) return slots;
  if (/^(question|query)$/.test(body.name)) body.kind = "whole";
  // With no trigger to show where it stands, free text is asked for and never guessed.
  else if (triggers.some((trigger) => trigger.includes(`{${body.name}}`))) body.kind = "body";
  return slots;
}
