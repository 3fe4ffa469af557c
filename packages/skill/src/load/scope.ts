import type { Entity, Params } from "@skillbus/protocol";
import type { Context } from "../define/context.ts";
import { Mistake, type Path } from "./problem.ts";

/** All that arguments, conditions and templates can see while a skill runs. */
export interface Scope {
  params: Params;
  user: Context["user"];
  context: { locale: string; timezone: string; sentAt: string };
  steps: Record<string, unknown>;
  checked: unknown;
  result?: unknown;
  item?: unknown;
  entities?: Entity[];
}

/** What exists at one place in a definition. */
export interface Visible {
  /** Each parameter's JSON Schema type. */
  params: Record<string, unknown>;
  steps: string[];
  extras: ("checked" | "result" | "item" | "entities")[];
}

export const withExtra = (visible: Visible, name: Visible["extras"][number]): Visible => ({
  ...visible,
  extras: [...visible.extras, name],
});

/** Compiles a dotted name. One that leads nowhere is a mistake now, not an empty value later. */
export function compileReference(name: string, visible: Visible, at: Path): (scope: Scope) => unknown {
  const fields: Record<string, string[]> = {
    params: Object.keys(visible.params),
    steps: visible.steps,
    user: ["id", "verified", "scopes"],
    context: ["locale", "timezone", "sentAt"],
  };
  const [root = "", field = ""] = name.split(".");
  const isBuiltIn =
    visible.extras.some((extra) => extra === root) || (Object.hasOwn(fields, root) && fields[root]?.includes(field));
  if (!isBuiltIn && !Object.hasOwn(visible.params, root)) {
    const known = Object.entries(fields).flatMap(([above, names]) =>
      names.map((one) => (above === "params" ? one : `${above}.${one}`)),
    );
    throw new Mistake(
      at,
      `${name} is not a parameter, an earlier step or the caller's context. Use one of: ${[...known, ...visible.extras].join(", ")}.`,
    );
  }
  const path = (isBuiltIn ? name : `params.${name}`).split(".");
  return (scope) => path.reduce<unknown>(fieldOf, scope);
}

function fieldOf(value: unknown, key: string): unknown {
  if (typeof value !== "object" || value === null) return undefined;
  if (Object.hasOwn(value, key)) return (value as Params)[key];
  return Array.isArray(value) && !/^\d+$/.test(key) ? value.map((item) => fieldOf(item, key)) : undefined;
}

/** Compiles literals and `$references`, nested to any depth. A value from a user is never read as a reference. */
export function compileValue(value: unknown, visible: Visible, at: Path): (scope: Scope) => unknown {
  if (typeof value === "string" && value.startsWith("$")) {
    return value.startsWith("$$") ? () => value.slice(1) : compileReference(value.slice(1), visible, at);
  }
  const braced = bracedName(value);
  if (braced && (Object.hasOwn(visible.params, braced) || /^(steps|user|context)\./.test(braced))) {
    throw new Mistake(at, `braces are filled in only in replies and URLs. Write $${braced} as the whole value.`);
  }
  if (typeof value !== "object" || value === null) return () => value;
  const parts = Object.entries(value).map(([key, part]) => [key, compileValue(part, visible, [...at, key])] as const);
  if (Array.isArray(value)) return (scope) => parts.map(([, read]) => read(scope));
  return (scope) => {
    const filled: Params = {};
    for (const [key, read] of parts) {
      const found = read(scope);
      if (found !== undefined) filled[key] = found;
    }
    return filled;
  };
}

/** The name in a `{name}` that stands as a word of its own. Without quotes, YAML reads that as `{ name: null }`. */
function bracedName(value: unknown): string | undefined {
  if (typeof value === "string") return value.match(/(?:^|\s)\{([\w.]+)\}/)?.[1];
  return JSON.stringify(value)?.match(/^\{"([\w.]+)":null\}$/)?.[1];
}
