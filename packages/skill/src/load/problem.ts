import type { z } from "zod";

export type Path = PropertyKey[];

/** Where a definition was written. */
export interface Origin {
  file: string;
  lineOf(path: Path): number | undefined;
}

export interface Problem {
  severity: "error" | "warning";
  file?: string | undefined;
  line?: number | undefined;
  skill?: string | undefined;
  /** Says what is wrong, and what to do about it. */
  message: string;
}

/** Thrown while a definition is compiled. `problemsOf` turns it into a `Problem`, with its file and line. */
export class Mistake extends Error {
  readonly path: Path;

  constructor(path: Path, message: string) {
    super(path.length > 0 ? `${path.join(".")}: ${message}` : message);
    this.path = path;
  }
}

const EXPECTED: Record<string, string> = {
  string: "must be text. In YAML, put it in quotes.",
  boolean: "must be true or false.",
  array: "must be a list, such as [a, b].",
  object: "must be keys with values, such as { key: value }.",
  record: "must be keys with values, such as { key: value }.",
};
const explainType: z.core.$ZodErrorMap = (issue) =>
  issue.code === "invalid_type" ? EXPECTED[issue.expected] : undefined;

/** Parses part of a definition, or throws an `AggregateError` of its mistakes. */
export function parseDefinition<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  path: Path = [],
): z.output<Schema> {
  const parsed = schema.safeParse(value, { reportInput: true, error: explainType });
  if (parsed.success) return parsed.data;
  throw new AggregateError(parsed.error.issues.flatMap((issue) => mistakesOf(issue, path)));
}

function mistakesOf(issue: z.core.$ZodIssue, above: Path): Mistake[] {
  const path = [...above, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map(
      (key) => new Mistake([...path, key], "is not a known key. Check its spelling and indentation."),
    );
  }
  if (issue.input === undefined && issue.code !== "custom") return [new Mistake(path, "is missing. Add it.")];
  if (issue.code === "invalid_key") return issue.issues.flatMap((inner) => mistakesOf(inner, path));
  if (issue.code !== "invalid_union") return [new Mistake(path, issue.message)];
  // Of the forms that a value may take, the author meant the one that it comes closest to.
  const [closest] = issue.errors
    .filter(([first]) => first && (first.path.length > 0 || first.code === "unrecognized_keys"))
    .toSorted((a, b) => a.length - b.length);
  return closest?.flatMap((inner) => mistakesOf(inner, path)) ?? [new Mistake(path, issue.message)];
}

export function problemsOf(error: unknown, origin?: Origin, skill?: string): Problem[] {
  if (error instanceof AggregateError) return error.errors.flatMap((inner) => problemsOf(inner, origin, skill));
  const line = origin?.lineOf(error instanceof Mistake ? error.path : []);
  return [
    {
      severity: "error",
      file: origin?.file,
      line,
      skill,
      message: error instanceof Error ? error.message : String(error),
    },
  ];
}

export function problemWith(
  skill: { card: { name: string }; origin: Origin | undefined },
  at: Path,
  message: string,
): Problem {
  const { card, origin } = skill;
  return {
    severity: "error",
    file: origin?.file,
    line: origin?.lineOf(at),
    skill: card.name,
    message: new Mistake(at, message).message,
  };
}

export function describeProblem({ severity, file, line, skill, message }: Problem): string {
  const place = file ? `${file}${line ? `:${line}` : ""}` : skill;
  return `${place ? `${place}: ` : ""}${severity === "warning" ? "warning: " : ""}${message}`;
}
