import { readTimeUnit, type TimeUnit } from "@skillbus/language";
import type { Parameter, SkillCard } from "@skillbus/protocol";
import { RE2JS } from "re2js";

const FORMATS = ["date-time", "date", "time", "rrule", "timezone", "phone", "email", "address", "person"] as const;

/** Parameters whose free text is a sentence, as opposed to the name of something. */
const PROSE =
  /(^|_)(title|subject|reason|note|memo|message|text|description|comment|detail|summary|issue|problem|complaint|content|body|feedback|request|instruction|question|query|keyword|purpose|remark|symptom|task)s?$/;

/**
 * Of free text, `name` is a few words that name something, `body` the sentence that a request is about, `text` any
 * other sentence, and `whole` the message itself.
 */
export type SlotKind =
  (typeof FORMATS)[number] | "enum" | "number" | "boolean" | "id" | "name" | "body" | "text" | "whole" | "structure";

/** A parameter, with the reader that finds its value. */
export interface Slot {
  name: string;
  kind: SlotKind;
  schema: Parameter;
  required: boolean;
  /** For a number that counts time. */
  unit: TimeUnit | undefined;
  /** Whether a value fits the author's pattern. RE2 takes linear time, whatever the pattern. */
  fits(value: string): boolean;
}

export const typeOf = ({ type }: Parameter) => [type].flat().find((name) => name !== "null");

/** What people call the value, in every language. */
export const labelsOf = ({ schema, name }: Slot) => Object.values(schema.label ?? { en: name.replaceAll("_", " ") });

function kindOf(name: string, schema: Parameter, hasAddress: boolean): SlotKind {
  const type = typeOf(schema);
  const format = FORMATS.find((known) => known === schema.format);
  // Beside an address, a person is read as a part of it.
  if (format) return format === "person" && !hasAddress ? "name" : format;
  if (schema.enum) return schema.enum.every((value) => typeof value === "number") ? "number" : "enum";
  if (type === "integer" || type === "number") return schema.candidates ? "id" : "number";
  if (type === "boolean") return "boolean";
  if (type === "array" || type === "object") return "structure";
  if (schema.candidates?.search) return "text";
  if (schema.candidates || schema.pattern || /(^|_)id$/.test(name)) return "id";
  return PROSE.test(name) || schema.words || (Number(schema.maxLength) > 100 && !/address$/.test(name))
    ? "text"
    : "name";
}

/** From its name, as in `duration_minutes`, from what follows it in a trigger, or from its description. */
function unitOf(name: string, { description = "" }: Parameter, triggers: string[]): TimeUnit | undefined {
  const followers = triggers.flatMap((trigger) => trigger.split(`{${name}}`).slice(1));
  const described = description.split(/\b(?:in|of|many) /).slice(1);
  return [...name.split("_"), ...followers, ...described].map(readTimeUnit).find(Boolean);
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
  const hasAddress = Object.values(properties).some(({ format }) => format === "address");
  const slots = Object.entries(properties)
    .filter(([, { readOnly }]) => !readOnly)
    .map(([name, schema]) => ({
      name,
      schema,
      kind: kindOf(name, schema, hasAddress),
      unit: unitOf(name, schema, triggers),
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
