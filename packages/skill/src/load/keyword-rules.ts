import { Parameter, type Parameters } from "@skillbus/protocol";
import { distance } from "fastest-levenshtein";
import { Mistake, type Path } from "./problem.ts";

const KEYWORDS = [
  ...Object.keys(Parameter.shape),
  ...["properties", "required", "additionalProperties", "items", "minimum", "maximum", "multipleOf"],
  ...["exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength", "minItems", "maxItems", "uniqueItems"],
  ...["minProperties", "maxProperties", "const", "anyOf", "oneOf", "allOf", "title", "example", "examples"],
];
const FORMATS = ["date-time", "date", "time", "rrule", "timezone", "phone", "email", "address", "person"];

/**
 * JSON Schema ignores what it does not know, so `requried` or `sensitve` would switch a safeguard off without a word.
 * Keywords that resemble none of ours are still allowed, as other tools add their own.
 */
export function checkKeywords(parameters: Parameters): void {
  const mistakes = misspeltKeywords(parameters, ["parameters"]);
  for (const [key, value] of Object.entries(parameters)) {
    if (
      KEYWORDS.includes(key) ||
      typeof Object(value).type !== "string" ||
      /^(x-|not$|if$|then$|else$|propertyNames$)/.test(key)
    )
      continue;
    mistakes.push(new Mistake(["parameters", key], "looks like a parameter. Move it under `properties`."));
  }
  for (const [name, parameter] of Object.entries(parameters.properties)) {
    const at = ["parameters", "properties", name];
    mistakes.push(...misspeltKeywords(parameter, at));
    if (parameter.required === true && !parameters.required.includes(name)) {
      mistakes.push(
        new Mistake([...at, "required"], `has no effect here. Write \`required: [${name}]\` beside \`properties\`.`),
      );
    }
    const format = FORMATS.find(
      (known) => known !== parameter.format && lettersOf(known) === lettersOf(parameter.format ?? ""),
    );
    if (format) mistakes.push(new Mistake([...at, "format"], `is not known. Did you mean ${format}?`));
  }
  if (mistakes.length > 0) throw new AggregateError(mistakes);
}

const lettersOf = (word: string) => word.toLowerCase().replace(/[-_ ]/g, "");

function misspeltKeywords(schema: object, at: Path): Mistake[] {
  const unknown = Object.keys(schema).filter((key) => !KEYWORDS.includes(key) && !key.startsWith("x-"));
  return unknown.flatMap((key) => {
    const typed = lettersOf(key);
    const edits = (keyword: string) => distance(typed, lettersOf(keyword));
    const isShortFor = (keyword: string) => typed.length > 2 && keyword.startsWith(typed);
    const alike = KEYWORDS.filter((keyword) => edits(keyword) <= (keyword.length > 6 ? 2 : 1) || isShortFor(keyword));
    const [meant] = alike.sort((a, b) => edits(a) - edits(b));
    return meant ? new Mistake([...at, key], `is not a known key. Did you mean ${meant}?`) : [];
  });
}
