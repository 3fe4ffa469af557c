import { readWords, termsOf, type Word } from "@skillbus/language";

/** A trigger cut at its `{slot}` marks: `literals[i]` stands before `slots[i]`. */
export interface Template {
  literals: Word[][];
  slots: string[];
}

/** Words that announce a value: "titled", "remind me to", "rename … to". */
export interface Anchor {
  /** The last telling term before the value. */
  cue: string;
  /** The little words between the cue and the value; undefined where another value stands between them. */
  tail: string[] | undefined;
  /** Where other values stand between the cue and this one, the word just before it. */
  link?: string | undefined;
  /** The cue announces this value and seldom another. */
  sure: boolean;
}

export function templateOf(trigger: string): Template {
  const parts = trigger.split(/\{(\w+)\}/);
  return {
    literals: parts.filter((_, index) => index % 2 === 0).map(readWords),
    slots: parts.filter((_, index) => index % 2 === 1),
  };
}

export const termsIn = (literals: Word[][]) => literals.flatMap(termsOf);

/** `floats` says which slots, such as times, may stand anywhere and so divide nothing. */
export function anchorsOf(slot: string, templates: Template[], floats: (slot: string) => boolean): Anchor[] {
  const anchors = new Map<string, Anchor>();
  for (const { literals, slots } of templates) {
    const at = slots.indexOf(slot);
    let tail: string[] | undefined = [];
    for (let index = at; index >= 0; index--) {
      const literal = literals[index] ?? [];
      const cue = termsOf(literal).at(-1);
      const last = literal.findLastIndex(({ kind }) => kind !== "stop");
      tail = tail && [...literal.slice(last + 1).map(({ stem }) => stem), ...tail];
      if (cue) {
        const using = templates.filter((template) => termsIn(template.literals).includes(cue));
        const sure = using.filter((template) => template.slots.includes(slot)).length * 2 > using.length;
        anchors.set(`${cue} ${tail}`, { cue, tail, sure, link: index < at ? literals[at]?.at(-1)?.stem : undefined });
        break;
      }
      if (!floats(slots[index - 1] ?? "")) tail = undefined;
    }
  }
  return [...anchors.values()];
}

/** The index just past the term, if it stands at `index`. A Chinese term is two words long. */
export function pastTerm(words: Word[], index: number, term: string): number | undefined {
  const stem = words[index]?.stem;
  if (stem === term) return index + 1;
  return `${stem}${words[index + 1]?.stem}` === term ? index + 2 : undefined;
}

/** Whether the word at `index` is, or is half of, one of these terms. */
export function isIn(terms: ReadonlySet<string>, words: Word[], index: number): boolean {
  const stem = words[index]?.stem ?? "";
  return terms.has(stem) || terms.has(stem + words[index + 1]?.stem) || terms.has(words[index - 1]?.stem + stem);
}
