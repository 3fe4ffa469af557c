import { homedir } from "node:os";
import { join } from "node:path";
import { TimeZone } from "@skillbus/protocol";
import { z } from "zod";

export type Environment = Record<string, string | undefined>;

/** A fault that its message fully explains to the person at the terminal, so it is printed without a stack. */
export class UsageError extends Error {}

/** Reads settings by their variable names. Errors name the setting and never show its value, which may be a secret. */
export function readSettings<Shape extends z.ZodRawShape>(env: Environment, shape: Shape): z.infer<z.ZodObject<Shape>> {
  const given = Object.fromEntries(Object.keys(shape).map((name) => [name, env[name]?.trim() || undefined]));
  const parsed = z.object(shape).safeParse(given);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path: [name], message }) =>
    given[String(name)] === undefined ? `${String(name)} is not set.` : `${String(name)}: ${message}`,
  );
  throw new UsageError(problems.join("\n"));
}

export const setting = {
  cacheFolder: (env: Environment) =>
    z.string().default(join(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "skillbus")),
  count: (fallback: number) => z.coerce.number().int().min(1).default(fallback),
  port: z.coerce.number().int().min(0).max(65_535),
  secret: z.string().min(32, "must have at least 32 characters; `skillbus setup` makes one"),
  databaseUrl: z.string().regex(/^postgres(ql)?:\/\//, "must look like postgres://user:password@host:5432/database"),
  natsUrl: z
    .string()
    .refine(
      (list) => list.split(",").every((url) => /^\s*(nats|tls):\/\/./.test(url) && URL.canParse(url)),
      "must look like nats://user:password@host:4222, with commas between servers",
    ),
  timezone: TimeZone.default(() => Intl.DateTimeFormat().resolvedOptions().timeZone),
};
