import { hasPhrase, isHan, termsOf, type Word } from "@skillbus/language";
import type { Candidate } from "@skillbus/recall";
import { readChoices } from "../fill/choices.ts";
import { type Frame, findFrame } from "../fill/frame.ts";
import { repairId } from "../fill/ids.ts";
import { type Hearing, RECALLED } from "../hearing.ts";
import { isIn } from "../skills/anchors.ts";
import type { Profile } from "../skills/profile.ts";
import type { Slot } from "../skills/slots.ts";
import { headWords, isFirm, timeSpans, touches, type Utterance } from "../utterance.ts";
import { stanceOfVerb, wantsNew } from "./verb.ts";

/** What the words themselves say for one skill. Recall can be sure and wrong; a write needs some of this as well. */
export interface Cue {
  profile: Profile;
  /** The skill's name or an alias is there. */
  named: boolean;
  /** How the first verb stands to the skill's. */
  verb: "agrees" | "contradicts" | "neither";
  /** The most terms of any trigger that is there whole. */
  echo: number;
  /** The same, among triggers in the same mood: "I lost my code" is a request only where an author says so. */
  echoInMood: number;
  /** It has the verb and half the words of a trigger that reports something: "I left my bag". */
  reports: boolean;
  /** An id in it fits a pattern of the skill's own. */
  owns: boolean;
  /** It names one of the choices of a skill that has few triggers. */
  chooses: boolean;
  /** It opens as a trigger does, little words and all. */
  opened: boolean;
  /** How many terms the clause has, and how many of its words are new or known to the skill. */
  terms: number;
  foreign: number;
  familiar: number;
  frame: Frame | undefined;
  /** Taken over from the clause before, which named the skill. */
  inherited?: boolean;
  /** 0: nothing points here. 1: something does. 2: this alone would make it a request. */
  strength: 0 | 1 | 2;
}

/** What is the same about an utterance for every skill, and the cues that have been read from it. */
const readings = new WeakMap<Utterance, { head: Terms; cues: Map<Profile, Cue> }>();

export function cueFor(profile: Profile, said: Utterance): Cue {
  const reading = readings.get(said) ?? { head: termsIn(headWords(said)), cues: new Map<Profile, Cue>() };
  const cue = reading.cues.get(profile) ?? readCue(profile, said, reading.head);
  reading.cues.set(profile, cue);
  readings.set(said, reading);
  return cue;
}

type Terms = ReturnType<typeof termsIn>;

function termsIn(words: Word[]) {
  const stems = words.map(({ stem }) => stem);
  return {
    words,
    terms: new Set(termsOf(words)),
    parts: new Set(stems.flatMap((stem, index) => [stem, stem + stems[index + 1]])),
    opening: ` ${stems.slice(0, 8).join(" ")} `,
  };
}

function readCue(profile: Profile, said: Utterance, head: Terms): Cue {
  // In "schedule a visit" the word is a verb, and names no schedule to be read.
  const making =
    profile.card.effect === "read"
      ? said.verbs.filter(({ act, start }) => act === "create" && !isHan(said.folded.charAt(start)))
      : [];
  const { words, terms, parts, opening } = making.length > 0 ? termsIn(headWords(said, making)) : head;
  const echoed = profile.triggers.filter((trigger) => trigger.terms.every((term) => terms.has(term)));
  const longest = (triggers: typeof echoed) => Math.max(0, ...triggers.map((trigger) => trigger.terms.length));

  const isNew = (said.mood === "request" || said.mood === "bare") && wantsNew(profile, words);
  const verb = stanceOfVerb(profile, said, words, isNew);
  const { owns, chooses } = valueSigns(profile, said);
  const found = profile.card.effect === "write" ? findFrame(profile, said) : undefined;
  const frame = found?.opens ? found : undefined;
  const named =
    (profile.names.some((name) => name.every((part) => parts.has(part))) && !(isNew && profile.act === "look")) ||
    (verb === "agrees" && profile.act !== "look" && words.some((_, index) => isIn(profile.heads, words, index)));
  const opened = profile.openers.some((opener) => opening.includes(` ${opener} `));
  const echo = Math.max(longest(echoed), Number(opened));
  const known = words.filter((word, index) => word.kind === "content" && isIn(profile.vocabulary, words, index));
  const familiar = known.length;
  const foreign =
    words.filter((word) => word.kind === "content" && !touches(word, said.verbs)).length -
    known.filter((word) => !touches(word, said.verbs)).length;

  const isHinted = verb !== "contradicts" && (named || echo > 0 || verb === "agrees");
  const isPlain = echo > 1 || (named && (verb === "agrees" || foreign === 0)) || said.ids.length > 0;
  const strength = frame || (isHinted && isPlain) ? 2 : isHinted ? 1 : 0;
  const resembles = (trigger: Profile["triggers"][number]) =>
    (trigger.mood === "story" || trigger.mood === "statement") &&
    terms.has(trigger.terms[0] ?? "") &&
    !profile.nouns.has(trigger.terms[0] ?? "") &&
    trigger.terms.filter((term) => terms.has(term)).length * 2 >= trigger.terms.length;
  const reports = isThin(profile) && profile.act !== "remove" && profile.triggers.some(resembles);
  const echoInMood = longest(echoed.filter(({ mood }) => mood === said.mood));
  return {
    profile,
    named,
    verb,
    echo,
    echoInMood,
    opened,
    reports,
    owns,
    chooses,
    terms: terms.size,
    foreign,
    familiar,
    frame,
    strength,
  };
}

/** Values that only one skill could take, which vouch for it wherever recall ranks it. */
export function valueSigns(profile: Profile, said: Utterance): Pick<Cue, "owns" | "chooses"> {
  const ids = said.ids.filter((id) => isFirm(id) || /^[A-Z]/.test(id.key));
  const owns = profile.slots.some((slot) => slot.schema.pattern && ids.some(({ value }) => repairId(value, slot)));
  const isChosen = (slot: Slot) =>
    slot.kind === "enum" && readChoices(slot, said).some((span) => !touches(span, timeSpans(said)));
  return { owns, chooses: isThin(profile) && profile.slots.some(isChosen) };
}

/** Recall has seen too little of such a skill to weigh it fairly against one with dozens of triggers. */
export const isThin = ({ card }: Profile) => card.triggers.length < 15;

/** `best` is the candidate that recall believes in most. */
export function weightOf({ share }: Candidate, cue: Cue, best?: Candidate): number {
  const { named, verb, echo, terms, profile, owns, familiar, foreign } = cue;
  const byVerb = { agrees: 3, contradicts: 0.05, neither: 1 }[verb];
  // "Delete it" gives recall nothing to go on: what "it" is must decide.
  const isVerbOnly =
    verb === "agrees" &&
    terms <= 1 &&
    (best?.score ?? 0) < 0.9 &&
    profile.act !== "look" &&
    profile.slots.some(({ kind, required }) => kind === "id" && required);
  // Its id, or its words and few others, vouch for a skill whatever recall believes.
  const explained = isThin(profile) && familiar > 0 ? 0.2 * (familiar / (familiar + foreign)) ** 2 : 0;
  const least = isVerbOnly ? 0.4 : explained + (owns ? 0.3 : 0) + (cue.chooses ? 0.1 : 0);
  return Math.max(share + 0.02, least) * byVerb * (named ? 3 : 1) * (1 + (4 * echo) / Math.max(1, terms));
}

/** The skill that the words point at most, found without the embedder or a look-up. */
export function strongestCue(said: Utterance, hearing: Hearing): Cue | undefined {
  const { text, head } = said;
  const { candidates } = hearing.rankByWords(text.slice(head.start, head.end));
  const found = candidates.slice(0, RECALLED).flatMap((candidate) => {
    const profile = hearing.profile(candidate.skill);
    const cue = profile && cueFor(profile, said);
    return cue?.strength ? [{ cue, weight: cue.frame ? 1000 - cue.frame.start / 100 : weightOf(candidate, cue) }] : [];
  });
  return found.sort((one, other) => other.weight - one.weight)[0]?.cue;
}

/**
 * A skill that recall prefers and that knows nearly every word, though no trigger is there whole. After "and" or "then"
 * a request is likely enough that a skill with few triggers need know only some.
 */
export function faintCue(said: Utterance, isAdded: boolean, hearing: Hearing): Cue | undefined {
  // "…and checking out on Friday" goes on with the clause before it.
  if (!["bare", "request"].includes(said.mood) || hasPhrase(said.folded.trimStart(), "continuing")) return undefined;
  const [top] = hearing.rankByWords(said.text).candidates;
  const profile = top && !top.notFor && hearing.profile(top.skill);
  const cue = profile ? cueFor(profile, said) : undefined;
  if (!top || !cue || cue.familiar === 0 || cue.verb === "contradicts" || cue.profile.body) return undefined;
  return (top.score > 0.5 && cue.foreign <= 1) || (isAdded && isThin(cue.profile) && top.share > 0.4) ? cue : undefined;
}
