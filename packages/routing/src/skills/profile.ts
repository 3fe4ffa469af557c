import {
  type Act,
  hasPhrase,
  isHan,
  type Mood,
  overlaps,
  readMood,
  readVerbs,
  readWords,
  termsOf,
} from "@skillbus/language";
import type { SkillCard } from "@skillbus/protocol";
import { type Anchor, anchorsOf, type Template, templateOf, termsIn } from "./anchors.ts";
import { type Neighbours, neighboursOf } from "./neighbours.ts";
import { labelsOf, type Slot, slotsOf } from "./slots.ts";

/** What a skill's own definition teaches about how people ask for it. */
export interface Profile {
  card: SkillCard;
  slots: Slot[];
  body: Slot | undefined;
  /** It takes a number of some thing, as an order does, and is always confirmed. */
  counts: boolean;
  /** Its name says that it sends the user something, which they may ask for with a question. */
  delivers: boolean;
  /** The kind of verb in its name, where that is a common one. */
  act: Act | undefined;
  /** The kinds of verb that its triggers open with. */
  acts: Set<Act>;
  /** The words that its triggers open with: its own verbs, common or not. */
  leads: Set<string>;
  /** Its aliases and the object in its name, each as the terms that must all be there. */
  names: string[][];
  /** The terms of those names, less common verbs. */
  nouns: Set<string>;
  /** The last noun of each name: "ticket" in "support ticket". */
  heads: Set<string>;
  /** Every term of its triggers, names and labels. */
  vocabulary: Set<string>;
  triggers: { terms: string[]; mood: Mood }[];
  /** Openings made of little words alone, which have no terms to echo: "get me", "do you have". */
  openers: string[];
  anchors: Map<string, Anchor[]>;
  neighbours(slot: Slot): Neighbours;
  /** The terms that may stand before its body, and after it. */
  before: Set<string>;
  after: Set<string>;
}

const termsOfText = (text: string) => termsOf(readWords(text));
const profiles = new WeakMap<SkillCard, Profile>();

export function profileOf(card: SkillCard): Profile {
  const known = profiles.get(card);
  if (known) return known;
  const profile = learnProfile(card);
  profiles.set(card, profile);
  return profile;
}

/** The parts of a name, which may come in any order: 取消订单 is also there in 把订单取消. */
function partsOf(name: string): string[] {
  const stems = readWords(name).flatMap(({ stem }) => (/^(a|an|the|my|me|我|的)$/.test(stem) ? [] : stem));
  if (!stems.every(isHan)) return stems;
  return stems.join("").match(stems.length % 2 === 1 ? /^.|../g : /../g) ?? [];
}

function nounsOf(name: string): string[] {
  const verbs = readVerbs(name);
  return termsOf(readWords(name).filter((word) => !verbs.some((verb) => overlaps(word, verb))));
}

const choicesOf = ({ kind, schema }: Slot) =>
  kind === "enum"
    ? [...Object.values(schema.words ?? {}).flat(), ...(schema.words ? [] : (schema.enum ?? []).map(String))]
    : [];

function learnProfile(card: SkillCard): Profile {
  const slots = slotsOf(card);
  const body = slots.find(({ kind }) => kind === "body");
  const templates = card.triggers.map(templateOf);
  const spoken = card.triggers.map((trigger) => trigger.replace(/\{\w+\}/g, "x1"));
  const [verb = "", ...object] = card.name.split("_");
  const act = card.effect === "read" ? "look" : readVerbs(verb)[0]?.act;
  const ownName = act ? object.join(" ") : card.name.replaceAll("_", " ");
  const phrases = [ownName, object.length > 1 ? object.join(" ") : "", ...card.aliases];
  // "Order" alone names no request to cancel or change one.
  const needsVerb = (act === "remove" || act === "change") && object.length === 1;
  const names = phrases
    .slice(needsVerb ? 1 : 0)
    .map(partsOf)
    .filter((parts) => parts.length > 0);
  const nouns = new Set(phrases.flatMap(nounsOf));

  const floats = (name: string) => slots.some((slot) => slot.name === name && (body || slot.kind !== "id"));
  const anchorsFor = (slot: Slot): Anchor[] => {
    const taught = anchorsOf(slot.name, templates, floats);
    if (slot === body) return taught;
    const others = new Set(slots.flatMap((other) => (other === slot ? [] : labelsOf(other).flatMap(termsOfText))));
    const cues = labelsOf(slot)
      .flatMap(termsOfText)
      .filter((cue) => !others.has(cue) && !termsOfText(object.join(" ")).includes(cue));
    return [...taught, ...cues.map((cue) => ({ cue, tail: undefined, sure: true }))];
  };

  const neighbours = new Map<Slot, Neighbours>();

  return {
    card,
    slots,
    body,
    counts: card.effect === "irreversible" && body !== undefined && slots.some(({ kind }) => kind === "number"),
    delivers: hasPhrase(verb, "deliver"),
    act,
    acts: new Set(spoken.flatMap((trigger) => readVerbs(trigger)[0]?.act ?? [])),
    leads: new Set(
      templates.flatMap(({ literals: [first = []] }) =>
        first[0]?.kind === "content" ? termsOf(first).slice(0, 1) : [],
      ),
    ),
    names,
    nouns,
    heads: new Set(phrases.flatMap((phrase) => nounsOf(phrase).at(-1) ?? [])),
    vocabulary: new Set([
      ...phrases.flatMap(termsOfText),
      ...templates.flatMap(({ literals }) => termsIn(literals)),
      ...[...slots.flatMap(labelsOf), ...Object.values(card.title ?? {}), ...slots.flatMap(choicesOf), verb].flatMap(
        termsOfText,
      ),
    ]),
    triggers: templates.flatMap((template, index) => {
      const mood = readMood(spoken[index] ?? "");
      return variantsOf(template, slots).map((terms) => ({ terms, mood }));
    }),
    openers: templates.flatMap(({ literals: [first = [], ...rest], slots: names }) =>
      body && names.includes(body.name) && first.length > 1 && termsIn(rest).length === 0 && termsOf(first).length < 2
        ? first.map(({ stem }) => stem).join(" ")
        : [],
    ),
    anchors: new Map(slots.map((slot) => [slot.name, anchorsFor(slot)])),
    neighbours(slot) {
      const found = neighbours.get(slot) ?? neighboursOf(slot, slots, templates, card);
      neighbours.set(slot, found);
      return found;
    },
    before: new Set([...phrases.flatMap(termsOfText), ...termsOfText(verb), ...around(templates, body, "before")]),
    after: new Set([...nouns, ...around(templates, body, "after")]),
  };
}

/** A trigger's terms, and the same less the noun before an id: people say "A1" as often as "order A1". */
function variantsOf({ literals, slots: names }: Template, slots: Slot[]): string[][] {
  const terms = [...new Set(termsIn(literals))];
  const nouns = slots
    .filter(({ name, kind }) => kind === "id" && names.includes(name))
    .flatMap(labelsOf)
    .flatMap(termsOfText);
  const shorter = terms.filter((term) => !nouns.includes(term));
  return shorter.length > 0 && shorter.length < terms.length ? [terms, shorter] : [terms];
}

function around(templates: Template[], body: Slot | undefined, side: "before" | "after"): string[] {
  return templates.flatMap(({ literals, slots }) => {
    const at = body ? slots.indexOf(body.name) : -1;
    if (at < 0) return [];
    return termsIn(side === "before" ? literals.slice(0, at + 1) : literals.slice(at + 1));
  });
}
