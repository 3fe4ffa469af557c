import { hasPhrase, isHan, isPhrase, readWords, termsOf, type Word } from "@skillbus/language";
import type { Candidate } from "@skillbus/recall";
import { type Frame, findFrame } from "../fill/frame.ts";
import { repairId } from "../fill/ids.ts";
import type { Hearing } from "../hearing.ts";
import { isIn } from "../skills/anchors.ts";
import type { Profile } from "../skills/profile.ts";
import { headWords, isFirm, timeSpans, touches, type Utterance } from "../utterance.ts";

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
  /** An id in it fits a pattern of the skill's own. */
  owns: boolean;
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

const cues = new WeakMap<Utterance, Map<Profile, Cue>>();

export function cueFor(profile: Profile, said: Utterance): Cue {
  const known = cues.get(said) ?? new Map<Profile, Cue>();
  const cue = known.get(profile) ?? readCue(profile, said);
  cues.set(said, known.set(profile, cue));
  return cue;
}

function readCue(profile: Profile, said: Utterance): Cue {
  // In "schedule a visit" the word is a verb, and names no schedule to be read.
  const making =
    profile.card.effect === "read"
      ? said.verbs.filter(({ act, start }) => act === "create" && !isHan(said.folded.charAt(start)))
      : [];
  const words = headWords(said, making);
  const terms = new Set(termsOf(words));
  const parts = new Set(words.flatMap(({ stem }, index) => [stem, stem + words[index + 1]?.stem]));
  const echoed = profile.triggers.filter((trigger) => trigger.terms.every((term) => terms.has(term)));
  const longest = (triggers: typeof echoed) => Math.max(0, ...triggers.map((trigger) => trigger.terms.length));

  const shifts = said.times.some((time) => time.shifts || hasPhrase(said.folded, "instead"));
  const isNew = (said.mood === "request" || said.mood === "bare") && wantsNew(profile, words);
  const act =
    said.verbs.find((verb) => !touches(verb, timeSpans(said)))?.act ??
    (shifts ? "change" : isNew ? "create" : undefined);
  // "Make", "put" and "set" go with almost anything, so they never speak against a skill.
  const isOpposed = act !== undefined && act !== "create" && !profile.acts.has(act) && said.mood !== "question";
  const [ownVerb] = readWords(profile.card.name.replace("_", " "));
  const isOwnVerb = !profile.act && words.find(({ kind }) => kind !== "stop")?.stem === ownVerb?.stem;
  const agrees = isOwnVerb || (act !== undefined && act === profile.act);
  const verb = agrees ? "agrees" : isOpposed || undoes(profile, words) ? "contradicts" : "neither";
  const owns = said.ids.some(
    (id) => isFirm(id) && profile.slots.some((slot) => slot.schema.pattern && repairId(id.value, slot)),
  );
  const found = profile.card.effect === "write" ? findFrame(profile, said) : undefined;
  const frame = found?.opens ? found : undefined;
  const named =
    (profile.names.some((name) => name.every((part) => parts.has(part))) && !(isNew && profile.act === "look")) ||
    (verb === "agrees" && act !== "look" && words.some((_, index) => isIn(profile.heads, words, index)));
  const opening = ` ${words
    .slice(0, 8)
    .map(({ stem }) => stem)
    .join(" ")} `;
  const opened = profile.openers.some((opener) => opening.includes(` ${opener} `));
  const echo = Math.max(longest(echoed), Number(opened));
  const foreign = words.filter(
    (word, index) => word.kind === "content" && !isIn(profile.vocabulary, words, index) && !touches(word, said.verbs),
  ).length;

  const familiar = words.filter(
    (word, index) => word.kind === "content" && isIn(profile.vocabulary, words, index),
  ).length;

  const isHinted = verb !== "contradicts" && (named || echo > 0 || verb === "agrees");
  const isPlain = echo > 1 || (named && (verb === "agrees" || foreign === 0)) || said.ids.length > 0;
  const strength = frame || (isHinted && isPlain) ? 2 : isHinted ? 1 : 0;
  const echoInMood = longest(echoed.filter(({ mood }) => mood === said.mood));
  return {
    profile,
    named,
    verb,
    echo,
    echoInMood,
    opened,
    owns,
    terms: terms.size,
    foreign,
    familiar,
    frame,
    strength,
  };
}

/** "Unskip" and "unblock" ask for the opposite of a skill that has no such word itself. */
function undoes({ card, vocabulary }: Profile, words: Word[]): boolean {
  const first = words.find(({ kind }) => kind !== "stop")?.stem;
  return (
    card.effect !== "read" && isPhrase(first, "undoing") && !vocabulary.has(first ?? "") && !card.name.startsWith("un")
  );
}

/** "I need a new reminder" has no verb, and still asks for one to be made. */
function wantsNew({ heads }: Profile, words: Word[]): boolean {
  const noun = words.findIndex((_, index) => isIn(heads, words, index));
  const isCounted = words.slice(Math.max(0, noun - 2), Math.max(0, noun)).some(({ stem }) => isPhrase(stem, "article"));
  return isCounted && words.slice(noun + 1).every(({ kind }) => kind !== "content");
}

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
  // Recall favours a skill with many triggers. Its id, or its words and few others, vouch for one that has few.
  const least = isVerbOnly || owns ? 0.4 : familiar > 0 ? 0.2 * (familiar / (familiar + foreign)) ** 2 : 0;
  return Math.max(share + 0.02, least) * byVerb * (named ? 3 : 1) * (1 + (4 * echo) / Math.max(1, terms));
}

/** The skill that the words point at most, found without the embedder or a look-up. */
export function strongestCue(said: Utterance, hearing: Hearing): Cue | undefined {
  const { text, head } = said;
  const { candidates } = hearing.rankByWords(text.slice(head.start, head.end));
  const found = candidates.flatMap((candidate) => {
    const profile = hearing.profile(candidate.skill);
    const cue = profile && cueFor(profile, said);
    return cue?.strength ? [{ cue, weight: cue.frame ? 1000 - cue.frame.start / 100 : weightOf(candidate, cue) }] : [];
  });
  return found.sort((one, other) => other.weight - one.weight)[0]?.cue;
}
