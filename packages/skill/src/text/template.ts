import { compileCondition } from "../load/condition.ts";
import { Mistake, type Path } from "../load/problem.ts";
import { compileReference, type Scope, type Visible } from "../load/scope.ts";
import type { Text } from "../load/skill-schema.ts";
import type { Format } from "./format.ts";

export type Render = (scope: Scope, format: Format) => string;
type Filter = (value: unknown, format: Format) => unknown;

const each =
  (filter: Filter): Filter =>
  (value, format) =>
    Array.isArray(value) ? value.map((item) => filter(item, format)) : filter(value, format);

const filters = new Map<string, Filter>([
  ["money", each((value, format) => format.money(Number(value)))],
  ["time", each((value, format) => format.time(String(value)))],
  ["date", each((value, format) => format.date(String(value)))],
  ["word", each((value, format) => format.word(String(value)))],
  ["list", show],
  ["count", (value) => [value].flat().length],
]);

export function show(value: unknown, format: Format): string {
  if (value === undefined || value === null) return "";
  if (Array.isArray(value)) return format.list(value.map((item) => show(item, format)));
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

export async function compileText(text: Text, visible: Visible, at: Path): Promise<Render> {
  if (typeof text === "function") return (scope, format) => format.pick(text(scope, format));
  if (typeof text === "string") return compileTemplate(text, visible, at);

  const choices = await Promise.all(
    [text].flat().map(async ({ when, en, zh }, index, all) => {
      const here = Array.isArray(text) ? [...at, index] : at;
      if (when && index === all.length - 1)
        throw new Mistake(here, "the last wording must have no `when`, so that one always fits.");
      const english = en ?? zh;
      if (english === undefined) throw new Mistake(here, "has no text. Add en, zh or both.");
      return {
        applies: when ? await compileCondition(when, visible, [...here, "when"]) : () => true,
        en: compileTemplate(english, visible, [...here, "en"]),
        zh: compileTemplate(zh ?? english, visible, [...here, "zh"]),
      };
    }),
  );
  return (scope, format) => choices.find(({ applies }) => applies(scope))?.[format.locale](scope, format) ?? "";
}

/** The template is cut up once, so braces in a user's text are never read as a placeholder. */
function compileTemplate(template: string, visible: Visible, at: Path): Render {
  const parts = template.split(/(\{\{|\}\}|\{[^{}]*\})/).map((part, index): Render => {
    if (index % 2 === 0) return () => part;
    return part === "{{" || part === "}}" ? () => part.slice(1) : compilePlaceholder(part.slice(1, -1), visible, at);
  });
  return (scope, format) => parts.reduce((text, part) => text + part(scope, format), "");
}

function compilePlaceholder(placeholder: string, visible: Visible, at: Path): Render {
  const [name = "", ...filterNames] = placeholder.split("|").map((part) => part.trim());
  const read = compileReference(name, visible, at);
  if (name === "entities" && filterNames.length === 0) {
    return ({ entities = [] }) => entities.map(({ summary }, index) => `${index + 1}. ${summary}`).join("\n");
  }
  const chain = filterNames.map((filterName) => {
    const filter = filters.get(filterName);
    if (!filter) throw new Mistake(at, `${filterName} is not a filter. Use one of: ${[...filters.keys()].join(", ")}.`);
    return filter;
  });
  return (scope, format) => {
    const value = read(scope);
    if (value === undefined || value === null) return "";
    const filtered = chain.reduce<unknown>((found, filter) => filter(found, format), value);
    return show(filtered, format);
  };
}
