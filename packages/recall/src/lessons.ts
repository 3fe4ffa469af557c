import { languageOf, plain } from "./plain.ts";
import { fillSlots } from "./slots.ts";
import type { Language, SkillDocument } from "./types.ts";

export interface Example {
  /** What is matched word by word. It may hold gaps. */
  words: string;
  /** For a trigger with free text in it: its own words, with a gap for every slot. */
  fixed: string | undefined;
  /** What is embedded. */
  sentence: string;
  language: Language;
}

/** All that one skill teaches, over every version of it. */
export interface Lesson {
  skill: string;
  domain: string | undefined;
  /** Texts that mean this skill. */
  examples: Example[];
  /** Texts that look like it and must not start it. */
  counterexamples: Example[];
}

/** A warning names what the skill is not for, so its words would draw the very messages that it warns of. */
const WARNING =
  /\b(?:[Dd]o NOT|DO NOT|[Dd]o(?: not|n['’]t) use|Not for|Never use)\b.*?(?:\.(?=\s|$)|$)|(?:不要用|请勿|不用于|不适用)[^。]*。?/gs;

/** The documents of each skill, in an order that does not depend on the order given. */
export function bySkill(documents: readonly SkillDocument[]): [string, SkillDocument[]][] {
  const names = documents.map(({ name }) => name).sort();
  const versions = new Map(names.map((name) => [name, [] as SkillDocument[]]));
  for (const document of documents) versions.get(document.name)?.push(document);
  return [...versions];
}

export function lessonOf(skill: string, versions: SkillDocument[]): Lesson {
  const read = (textsOf: (document: SkillDocument) => readonly string[]) => {
    const examples = versions.flatMap((document) =>
      textsOf(document).map((text, turn) => {
        const { words, fixed, sentence } = fillSlots(text, document.parameters?.properties ?? {}, turn);
        return {
          words: plain(words),
          fixed: fixed && plain(fixed),
          sentence: plain(sentence),
          language: languageOf(text),
        };
      }),
    );
    return [...new Map(examples.map((example) => [example.sentence, example])).values()].filter(
      ({ sentence }) => sentence,
    );
  };
  return {
    skill,
    domain: versions[0]?.domain,
    examples: read(textsFor),
    counterexamples: read(({ not_for = [] }) => not_for),
  };
}

function textsFor({ name, description, title, aliases = [], triggers = [] }: SkillDocument): string[] {
  const spoken = name.replaceAll("_", " ");
  const purpose = description.replace(WARNING, "");
  // With nothing else to go by, a name is too little to stand alone: it may be a mere brand.
  if (triggers.length === 0 && purpose.trim())
    return [`${spoken}: ${purpose}`, purpose, title?.en ?? "", title?.zh ?? "", ...aliases];
  return [spoken, purpose, title?.en ?? "", title?.zh ?? "", ...aliases, ...triggers];
}
