import type { Environment } from "@marcbachmann/cel-js";
import type { Params } from "@skillbus/protocol";
import { loadPatterns } from "./pattern.ts";
import { Mistake, type Path } from "./problem.ts";
import type { Scope, Visible } from "./scope.ts";

export type Condition = (scope: Scope) => boolean;

const CEL_TYPES: Record<string, string> = {
  string: "string",
  integer: "int",
  boolean: "bool",
  array: "list",
  object: "map",
};
const STRING_OR_MATCHES = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(\.\s*matches)\b/g;

let base: Promise<Environment> | undefined;

async function createBase(): Promise<Environment> {
  const cel = await import("@marcbachmann/cel-js");
  const environment = new cel.Environment({ homogeneousAggregateLiterals: false });
  // JSON has one kind of number, so whether a value is an int or a double must not decide if a sum works.
  const arithmetic: Record<string, (a: number, b: number) => number> = {
    "+": (a, b) => a + b,
    "-": (a, b) => a - b,
    "*": (a, b) => a * b,
    "/": (a, b) => a / b,
  };
  for (const [sign, apply] of Object.entries(arithmetic)) {
    for (const operands of [`int ${sign} double`, `double ${sign} int`]) {
      environment.registerOperator(`${operands}: double`, (a, b) => apply(Number(a), Number(b)));
    }
  }
  return environment;
}

/** Type-checks a CEL expression against what is visible. The condition throws if a value that it reads is absent. */
export async function compileCondition(source: string, visible: Visible, at: Path): Promise<Condition> {
  base ??= createBase();
  const environment = (await base).clone();
  const params = Object.fromEntries(
    Object.entries(visible.params).map(([name, type]) => [name, CEL_TYPES[String(type)] ?? "dyn"]),
  );
  const records = {
    params,
    steps: Object.fromEntries(visible.steps.map((name) => [name, "dyn"])),
    user: { id: "string", verified: "bool", scopes: "list<string>" },
    context: { locale: "string", timezone: "string", sentAt: "string" },
  };
  const words = new Set(source.match(/\w+/g));
  const roots = [...Object.keys(records), ...visible.extras].filter((name) => words.has(name));
  for (const [name, schema] of Object.entries(records)) environment.registerVariable({ name, schema });
  for (const name of visible.extras) environment.registerVariable(name, "dyn");
  const bare = Object.keys(params).filter((name) => words.has(name) && !environment.hasVariable(name));
  for (const name of bare) environment.registerVariable(name, params[name] ?? "dyn");

  // CEL's own `matches` backtracks and cannot be replaced, so calls go to ours under another name.
  const linear = source.replace(STRING_OR_MATCHES, (found, call) => (call ? ".matches_" : found));
  if (linear !== source) {
    const compile = await loadPatterns();
    environment.registerFunction("string.matches_(string): bool", (text, pattern) => compile(pattern)(text));
  }
  const { valid, type, error } = environment.check(linear);
  if (!valid)
    throw new Mistake(
      at,
      `${error?.message.split("\n")[0]}, in the CEL expression ${source}. Check its names and types.`,
    );
  if (type !== "bool" && type !== "dyn")
    throw new Mistake(at, `${source} gives ${type}. Write a condition that is true or false.`);

  const evaluate = environment.parse(linear);
  const wanted = fieldsRead(source);
  const doubles = new Set(Object.keys(params).filter((name) => visible.params[name] === "number"));
  const paramOf = (scope: Scope, name: string) =>
    doubles.has(name) ? scope.params[name] : withInts(scope.params[name]);
  return (scope) => {
    const values: Params = {};
    for (const name of bare) values[name] = paramOf(scope, name);
    for (const name of roots) {
      values[name] =
        name === "params"
          ? Object.fromEntries(Object.keys(scope.params).map((param) => [param, paramOf(scope, param)]))
          : withInts(scope[name as keyof Scope], wanted.get(name));
    }
    const answer: unknown = evaluate(values);
    if (typeof answer !== "boolean") throw new TypeError(`${source} is neither true nor false`);
    return answer;
  };
}

/** The fields that an expression reads of a value. `undefined` stands for all of it. */
type Fields = Map<string, Fields | undefined>;

function fieldsRead(source: string): Fields {
  const root: Fields = new Map();
  for (const [, chain = "", call] of source.matchAll(/(\w+(?:\.\w+)*)(\s*\()?/g)) {
    const path = chain.split(".").slice(0, call ? -1 : undefined);
    let fields: Fields | undefined = root;
    for (const [index, key] of path.entries()) {
      if (index === path.length - 1) fields?.set(key, undefined);
      else if (!fields?.has(key)) fields?.set(key, new Map());
      fields = fields?.get(key);
    }
  }
  return root;
}

/** CEL's integers are BigInts. Converting a whole result would cost more than the condition itself. */
function withInts(value: unknown, fields?: Fields): unknown {
  if (Number.isSafeInteger(value)) return BigInt(value as number);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => withInts(item));
  const converted: Params = {};
  for (const key of fields?.keys() ?? Object.keys(value)) {
    if (Object.hasOwn(value, key) && key !== "__proto__")
      converted[key] = withInts((value as Params)[key], fields?.get(key));
  }
  return converted;
}
