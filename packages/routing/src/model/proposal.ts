import type { Parameter, SkillCard } from "@skillbus/protocol";
import { z } from "zod";
import { typeOf } from "../skills/slots.ts";

/** However it is written, a value is only words to look for in the message. */
const Words = z.union([z.string(), z.number(), z.boolean()]).transform(String);

/** What a model says of one parameter. A list is quoted item by item. */
const Quoted = z.union([
  Words.transform((quote) => ({ quotes: [quote], choice: quote })),
  z.array(Words).transform((quotes) => ({ quotes, choice: undefined })),
  z.object({ quote: Words, choice: Words.nullish() }).transform(({ quote, choice }) => ({ quotes: [quote], choice })),
]);

const Proposal = z.object({
  requests: z.array(z.object({ skill: z.string(), values: z.record(z.string(), Quoted.nullable()).default({}) })),
  reason: z.string().default(""),
  show: z.string().nullish(),
});
export type Proposal = z.infer<typeof Proposal>;

export function readProposal(content: string): Proposal | undefined {
  // Servers that take no schema let the model wrap its answer in a code fence, or think aloud first.
  const answer = content.split("</think>").at(-1) ?? "";
  try {
    return Proposal.parse(JSON.parse(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1)));
  } catch {
    return undefined;
  }
}

const TEXT = { type: "string" };
/** A model that is about to write a digit, and is forced into a string, writes nonsense. */
const NUMBER = { type: ["number", "string"] };
const orNull = (schema: object) => ({ anyOf: [schema, { type: "null" }] });
const strict = (properties: Record<string, unknown>) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** A number, or a list of them. */
export const isNumeric = (parameter: Parameter) =>
  /^(integer|number)$/.test(typeOf((parameter.items ?? parameter) as Parameter) ?? "");

function quoteSchema(parameter: Parameter): object {
  const type = typeOf(parameter);
  if (parameter.enum || type === "boolean") return strict({ quote: TEXT, choice: TEXT });
  if (type === "array") return { type, items: isNumeric(parameter) ? NUMBER : TEXT };
  return isNumeric(parameter) ? NUMBER : TEXT;
}

/**
 * The shape of a `Proposal` for these skills. Every parameter is a required field, as strict servers want: left to list
 * the values itself, a small model stops after the first.
 */
export function schemaFor(cards: SkillCard[], mostRequests: number, hasOthers: boolean): Record<string, unknown> {
  const requests = cards.map(({ name, parameters }) => {
    const values = Object.entries(parameters.properties).map(([key, schema]) => [key, orNull(quoteSchema(schema))]);
    return strict({ skill: { ...TEXT, enum: [name] }, values: strict(Object.fromEntries(values)) });
  });
  return strict({
    requests: { type: "array", items: { anyOf: requests }, maxItems: mostRequests },
    reason: TEXT,
    ...(hasOthers && { show: orNull(TEXT) }),
  });
}
