import type { Effect, Params } from "@skillbus/protocol";
import { VAGUE_VERBS } from "@skillbus/skill/engine";
import { Document, isMap, isScalar } from "yaml";
import type { ForeignTool } from "./foreign-tool.ts";

/** A parameter that says whose data to touch would let any user name any other. */
const IDENTITY = /^(user|customer)_?id$/;

const comments: Record<string, string> = {
  effect: " read, write or irreversible. An irreversible skill asks the user to confirm every call.",
  description: ' Add what it must not be used for: "Do NOT use it to ...".',
  triggers: " Add ten or so things that users say, with {name} where a value stands.",
  steps: " Add `check` for what must hold, and a `reply` in your own words.",
};

function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/([A-Z])([A-Z][a-z]{2})/g, "$1_$2")
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean)
    .join("_");
}

/** Adds a name to `taken`, numbered if it is there already. */
function claim(wanted: string, taken: Set<string>): string {
  const base = wanted.slice(0, 58).replace(/_$/, "");
  let name = base;
  for (let number = 2; taken.has(name); number++) name = `${base}_${number}`;
  taken.add(name);
  return name;
}

export function skillNameFor(tool: string, taken: Set<string>): string {
  const name = snakeCase(tool) || "tool";
  const [verb = "", object] = name.split("_");
  return claim(object && /^[a-z]+$/.test(verb) && !VAGUE_VERBS.includes(verb) ? name : `call_${name}`, taken);
}

/** Only hints count, since a name can mislead: `get_or_create_account` writes. MCP too assumes the worst without them. */
export function effectOf({ annotations }: ForeignTool): Effect {
  if (annotations?.readOnlyHint) return "read";
  return annotations?.destructiveHint === false ? "write" : "irreversible";
}

function splitParameters({ schema }: ForeignTool): { parameters: Params; args: Params } {
  const { $schema, properties: given, required: needed, ...rest } = schema;
  const taken = new Set<string>();
  const properties: [string, Params][] = [];
  const required: string[] = [];
  const args = Object.entries(given ?? {}).map(([original, property]) => {
    const plain = snakeCase(original);
    if (IDENTITY.test(plain)) return [original, "$user.id"];
    const name = claim(/^[a-z]/.test(plain) ? plain : `value_${plain}`, taken);
    // OpenAI's strict mode makes every field required, and spells an optional one as nullable.
    const types = [property.type ?? []].flat();
    const others = types.filter((type) => type !== "null");
    const isNullable = others.length === 1 && types.length === 2;
    const choices = Array.isArray(property.enum) && { enum: property.enum.filter((choice) => choice !== null) };
    const preset = property.default === null && { default: undefined };
    properties.push([name, { ...property, ...preset, ...(isNullable && { type: others[0], ...choices }) }]);
    if ((needed?.includes(original) || property.required === true) && !isNullable) required.push(name);
    return [original, `$${name}`];
  });
  return {
    parameters: { ...rest, type: "object", properties: Object.fromEntries(properties), required },
    args: Object.fromEntries(args),
  };
}

export function draftSkill(
  tool: ForeignTool,
  { name, domain, settings }: { name: string; domain: string; settings: Params },
) {
  const words = snakeCase(tool.name).replaceAll("_", " ");
  const effect = effectOf(tool);
  const { parameters, args } = splitParameters(tool);
  const document = new Document({
    skill: {
      name,
      version: "0.1.0",
      domain,
      effect,
      description: tool.description?.trim() || words || tool.name,
      triggers: words ? [words] : [],
      parameters,
      steps: [{ call_tool: name, args }],
    },
    tools: { [name]: settings },
  });
  document.commentBefore = " A draft. Read it before you serve it: any signed-in user may call it.";
  const skill = document.get("skill");
  for (const { key } of isMap(skill) ? skill.items : []) {
    if (isScalar(key)) key.commentBefore = comments[String(key.value)];
  }
  return document.toString({ lineWidth: 120 });
}
