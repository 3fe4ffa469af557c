import type { Params } from "@skillbus/protocol";
import { z } from "zod";
import { loadPatterns } from "./pattern.ts";
import { Mistake, type Path } from "./problem.ts";

/** A time of day as people give it. JSON Schema's own `time` demands seconds and an offset. */
const TIME_OF_DAY = "^([01]\\d|2[0-3]):[0-5]\\d(:[0-5]\\d(\\.\\d+)?)?(Z|[+-]\\d\\d:\\d\\d)?$";

/** Gives a schema, written either way, as a check for values and as JSON Schema. */
export async function compileSchema(given: z.ZodType | Params, at: Path): Promise<{ schema: z.ZodType; json: Params }> {
  try {
    const schema = given instanceof z.ZodType ? given : fromJson(given);
    const patterns: { pattern: RegExp }[] = [];
    const json = z.toJSONSchema(schema, {
      io: "input",
      unrepresentable: "any",
      override({ zodSchema, jsonSchema }) {
        const own = (zodSchema._zod.def.checks ?? []).map((check) => check._zod.def).filter(isPattern);
        patterns.push(...own);
        // zod spells out what a format or a type already says, and a reader would take that for the shape of an id.
        if (jsonSchema.format && own.length === 0) delete jsonSchema.pattern;
        if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      },
    });
    for (const check of patterns) await makeLinear(check, at);
    const { $schema, ...plain } = given instanceof z.ZodType ? json : given;
    return { schema, json: plain };
  } catch (error) {
    throw error instanceof Mistake
      ? error
      : new Mistake(at, `is not a schema that can be used: ${(error as Error).message}`);
  }
}

function fromJson(schema: Params): z.ZodType {
  const text = JSON.stringify(
    { ...(schema.properties !== undefined && { type: "object" }), ...schema },
    (key, value) => {
      if (key === "patternProperties")
        throw new Error("patternProperties is not supported. List the properties by name.");
      return value?.format === "time" ? { pattern: TIME_OF_DAY, ...value, format: undefined } : value;
    },
  );
  return z.fromJSONSchema(JSON.parse(text), { registry: z.registry() });
}

function isPattern(check: z.core.$ZodCheckDef): check is z.core.$ZodCheckRegexDef {
  return "format" in check && check.format === "regex";
}

async function makeLinear(check: { pattern: RegExp }, at: Path): Promise<void> {
  const { source, flags } = check.pattern;
  const compile = await loadPatterns();
  try {
    check.pattern = Object.assign(new RegExp(source, flags), { test: compile(source, flags) });
  } catch {
    throw new Mistake(
      at,
      `the pattern ${source} cannot be matched in linear time. Write it without look-around or back-references.`,
    );
  }
}
