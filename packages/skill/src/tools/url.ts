import type { Params } from "@skillbus/protocol";
import type { Environment } from "@skillbus/runtime";
import { Mistake, type Path } from "../load/problem.ts";
import { Failure } from "./failure.ts";
import { withSecrets } from "./secrets.ts";

const PLACEHOLDER = /(?<!\$)\{(\w+)\}/;

export const asText = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

/** The arguments that a URL has a `{name}` for. */
export const namesIn = (template: string) => template.split(PLACEHOLDER).filter((_, index) => index % 2 === 1);

/** Compiles a URL in which a value can only ever fill its own place: never the host, and never another path. */
export function compileUrl(template: string, env: Environment, at: Path): (args: Params) => URL {
  const parts = template.split(PLACEHOLDER).map((part, index) => (index % 2 === 0 ? withSecrets(part, env, at) : part));
  const [start = ""] = parts;
  if (!/^https?:\/\//i.test(start) || !URL.canParse(start))
    throw new Mistake(at, "must be an http:// or https:// address with a fixed host.");
  if (parts.length > 1 && !/^https?:\/\/[^/?]+[/?]/i.test(start)) {
    throw new Mistake(at, "a value may not be part of the host. Put {placeholders} in the path or the query.");
  }
  return (args) => {
    let address = "";
    for (const [index, part] of parts.entries()) {
      const text = index % 2 === 0 ? part : encodeURIComponent(asText(args[part] ?? ""));
      if (index % 2 === 1 && !address.includes("?") && /^\.{0,2}$/.test(text)) {
        throw new Failure("tool_rejected", `${part} cannot be part of a path`, { fault: false });
      }
      address += text;
    }
    return new URL(address);
  };
}
