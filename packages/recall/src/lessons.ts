import { mapPaced } from "./pace.ts";
import { languageOf, plain } from "./plain.ts";
import { fillSlots } from "./slots.ts";
import type { Language, SkillDocument } from "./types.ts";

export interface Example {
  /** Its number among all the examples and counterexamples of the catalog. */
  place: number;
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

/** One lesson for each skill, in an order that does not depend on the order given. */
export function lessonsOf(documents: readonly SkillDocument[]): Promise<Lesson[]> {
  const names = documents.map(({ name }) => name).sort();
  const versionsOf = new Map(names.map((name) => [name, [] as SkillDocument[]]));
  for (const document of documents) versionsOf.get(document.name)?.push(document);

  let places = 0;
  const read = (versions: SkillDocument[], textsOf: (document: SkillDocument) => readonly string[]): Example[] => {
    const texts = versions.flatMap((document) => textsOf(document).map((text, turn) => readText(text, document, turn)));
    const distinct = [...new Map(texts.map((text) => [text.sentence, text])).values()];
    return distinct.filter(({ sentence }) => sentence).map((text) => ({ place: places++, ...text }));
  };
  return mapPaced([...versionsOf], ([skill, versions]) => ({
    skill,
    domain: versions[0]?.domain,
    examples: read(versions, textsFor),
    counterexamples: read(versions, ({ not_for = [] }) => not_for),
  }));
}

function readText(text: string, { parameters }: SkillDocument, turn: number): Omit<Example, "place"> {
  const { words, fixed, sentence } = fillSlots(text, parameters?.properties ?? {}, turn);
  return { words: plain(words), fixed: fixed && plain(fixed), sentence: plain(sentence), language: languageOf(text) };
}

function textsFor({ name, description, title, aliases = [], triggers = [] }: SkillDocument): string[] {
  const spoken = name.replaceAll("_", " ");
  const purpose = description.replace(WARNING, "");
  // With nothing else to go by, a name is too little to stand alone: it may be a mere brand.
  if (triggers.length === 0 && purpose.trim())
    return [`${spoken}: ${purpose}`, purpose, title?.en ?? "", title?.zh ?? "", ...aliases];
  return [spoken, purpose, title?.en ?? "", title?.zh ?? "", ...aliases, ...triggers];
}
