import type { Environment } from "@skillbus/runtime";
import { Mistake, type Path } from "../load/problem.ts";

export class MissingSecret extends Mistake {}

/** Fills `${NAME}` and `${NAME:-default}` from the environment. */
export function withSecrets(text: string, env: Environment, at: Path): string {
  return text.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_, name: string, fallback?: string) => {
    const value = env[name]?.trim() || fallback;
    if (value === undefined) throw new MissingSecret(at, `${name} is not set. Set it in the worker's environment.`);
    return value;
  });
}

export function allWithSecrets(texts: Record<string, string>, env: Environment, at: Path): Record<string, string> {
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, withSecrets(text, env, [...at, name])]));
}
