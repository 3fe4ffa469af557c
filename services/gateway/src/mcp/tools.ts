import type { Tool } from "@modelcontextprotocol/server";
import { inLocale, type Parameter, type SkillListing } from "@skillbus/protocol";

export const KEY_ARGUMENT = "idempotency_key";

const keyParameter = {
  type: "string",
  minLength: 1,
  maxLength: 200,
  description:
    "A new random string, such as a UUID, for each thing the user asks for. Repeat it only to retry that same " +
    "call or to learn how it ended: a repeat returns the first result and does nothing.",
};

export function toTool({ name, title, description, effect, parameters }: SkillListing): Tool {
  const properties = Object.entries(parameters.properties)
    .filter(([, { readOnly }]) => !readOnly)
    .map(([key, parameter]) => [key, toJsonSchema(parameter)]);
  const needsKey = effect !== "read";
  return {
    name,
    title: inLocale(title, "en"),
    description,
    inputSchema: {
      ...parameters,
      properties: { ...Object.fromEntries(properties), ...(needsKey && { [KEY_ARGUMENT]: keyParameter }) },
      required: needsKey ? [...new Set([...parameters.required, KEY_ARGUMENT])] : parameters.required,
    },
    annotations: {
      readOnlyHint: effect === "read",
      destructiveHint: effect === "irreversible",
      // The key is one of the arguments, so the same arguments never act twice.
      idempotentHint: true,
    },
  };
}

/** Less the keywords that only the router reads, which strict JSON Schema validators refuse. */
function toJsonSchema(parameter: Parameter): Record<string, unknown> {
  const { label, ask, words, sensitive, candidates, relative_to, format, ...schema } = parameter;
  const isStandard = format !== undefined && /^(date-time|date|email|uri|uuid|duration)$/.test(format);
  const hints = [
    schema.description ?? inLocale(label, "en"),
    format && !isStandard && `(format: ${format})`,
    candidates && `(${candidates.skill} lists the values)`,
  ].filter(Boolean);
  return { ...schema, ...(isStandard && { format }), ...(hints.length > 0 && { description: hints.join(" ") }) };
}
