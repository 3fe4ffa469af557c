import { isHan, isPhrase, readWords, termsOf, type Word } from "@skillbus/language";
import type { SkillCard } from "@skillbus/protocol";
import { type Template, termsIn } from "./anchors.ts";
import { labelsOf, type Slot } from "./slots.ts";

/** The words that stand beside a value, and so tell it from another of its kind: "from" and "to", "adults" and "kids". */
export interface Neighbours {
  /** The word just before it in some trigger, and the word just after. */
  before: Set<string>;
  after: Set<string>;
  /** The last telling term before it in some trigger. */
  near: Set<string>;
  /** What this value alone is called, by its name, labels and description. */
  names: Set<string>;
}

const [ANOTHER] = termsOf(readWords("another"));

/** The two ends of a journey or a period are led to by the same words, whatever the triggers show. */
const ENDS: [name: RegExp, leads: string[]][] = [
  [/(^|_)(from|origin|source|start|pickup)(_|$)/, ["from", "从"]],
  [/(^|_)(to|destination|end|until|dropoff)(_|$)/, ["to", "until", "到", "至", "去"]],
];

/** Words that may come or go before a value, and say nothing of which it is. */
export const isArticle = ({ stem }: Word) =>
  isPhrase(stem, "determiner") || isPhrase(stem, "article") || stem === ANOTHER;

function namesOf(slot: Slot): string[] {
  const texts = [slot.name.replaceAll("_", " "), ...labelsOf(slot), slot.schema.description ?? ""];
  return texts.flatMap((text) => termsOf(readWords(text)));
}

export function neighboursOf(slot: Slot, slots: Slot[], templates: Template[], card: SkillCard): Neighbours {
  const neighbours = { before: new Set<string>(), after: new Set<string>(), near: new Set<string>() };
  for (const { literals, slots: marks } of templates) {
    const at = marks.indexOf(slot.name);
    if (at < 0) continue;
    const [lead = [], [next, second] = []] = [literals[at], literals[at + 1]];
    const before = lead.findLast((word) => !isArticle(word));
    const near = termsIn([lead]).at(-1);
    if (before) neighbours.before.add(before.stem);
    if (near) neighbours.near.add(near);
    // A Chinese measure word fits any noun, and the noun is what tells.
    const after = next && second && isHan(next.stem) && isPhrase(next.stem, "article") ? second : next;
    if (after) neighbours.after.add(after.stem);
  }
  for (const [name, leads] of ENDS) if (name.test(slot.name)) for (const lead of leads) neighbours.before.add(lead);
  const own = termsOf(readWords(slot.name.replaceAll("_", " ")));
  const shared = new Set([
    ...slots.flatMap((other) => (other === slot ? [] : namesOf(other))),
    ...termsOf(readWords(card.name.replaceAll("_", " "))),
  ]);
  const isOwn = (term: string) => !shared.has(term) || (own.length === 1 && own[0] === term);
  return { ...neighbours, names: new Set(namesOf(slot).filter(isOwn)) };
}
