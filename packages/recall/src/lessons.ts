import type { SkillDocument } from "./types.ts";

/** All that one skill teaches, over every version of it. */
export interface Lesson {
  skill: string;
  /** Texts that mean this skill. */
  examples: string[];
  /** Texts that look like it and must not start it. */
  counterexamples: string[];
}

/** A warning names what the skill is not for, so its words would draw the very messages that it warns of. */
const WARNING =
  /\b(?:[Dd]o NOT|DO NOT|[Dd]o(?: not|n['’]t) use|Not for|Never use)\b[^.]*\.?|(?:不要用|请勿|不用于|不适用)[^。]*。?/g;

export function lessonsOf(documents: readonly SkillDocument[]): Lesson[] {
  const names = [...new Set(documents.map(({ name }) => name))].sort();
  const versions = new Map(names.map((name) => [name, [] as SkillDocument[]]));
  for (const document of documents) versions.get(document.name)?.push(document);
  return [...versions].map(([skill, own]) => ({
    skill,
    examples: distinct(own.flatMap(examplesOf)),
    counterexamples: distinct(own.flatMap(({ not_for = [] }) => not_for)),
  }));
}

function examplesOf({ name, description, title, aliases = [], triggers = [] }: SkillDocument): string[] {
  return [
    name.replaceAll("_", " "),
    description.replace(WARNING, ""),
    title?.en ?? "",
    title?.zh ?? "",
    ...aliases,
    ...triggers,
  ];
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts.map((text) => text.trim()).filter(Boolean))];
}
