import { hasPhrase, isPhrase, phraseEnd, readWords, type Word } from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import type { Profile } from "../skills/profile.ts";
import { timeSpans, touches, type Utterance } from "../utterance.ts";

/** How the request's verb stands to the skill's. `words` are the head's, and `isNew` says that it asks for a new thing. */
export function stanceOfVerb(profile: Profile, said: Utterance, words: Word[], isNew: boolean) {
  const spoken = said.verbs.find((verb) => !touches(verb, timeSpans(said)))?.act;
  const shifts = said.times.some((time) => time.shifts || hasPhrase(said.folded, "instead"));
  const act = spoken ?? (shifts ? "change" : isNew ? "create" : undefined);
  // A skill with a verb of its own, such as "extend" or "freeze", is asked for by opening with it.
  const ownVerb = profile.act ? undefined : readWords(profile.card.name.split("_")[0] ?? "")[0]?.stem;
  const opening = words.find(({ kind }) => kind !== "stop")?.stem;
  if (profile.act ? act === profile.act : opening === ownVerb) return "agrees";

  // "Make", "put" and "set" go with almost anything. Any verb goes with a switch, and "reduce" with an amount to set.
  const has = (wanted: string) => profile.slots.some(({ kind }) => kind === wanted);
  const isSetting = has("boolean") || (profile.card.name.startsWith("set_") && (act === "change" || has("number")));
  const isOther = spoken !== undefined && spoken !== "create" && !profile.acts.has(spoken);
  const isOpposed = isOther && !isSetting && said.mood !== "question";
  return isOpposed || undoes(profile, words, said.folded) ? "contradicts" : "neither";
}

/** "Unskip" and "unblock" ask for the opposite of a skill that has no such word itself. */
function undoes({ card, vocabulary }: Profile, words: Word[], folded: string): boolean {
  const first = words.findIndex(({ kind }) => kind !== "stop");
  const start = words[first]?.start ?? 0;
  const isUndoing = card.effect !== "read" && phraseEnd(folded, "undoing", start) > start;
  return isUndoing && !isIn(vocabulary, words, first) && phraseEnd(card.name.replace("_", " "), "undoing", 0) === 0;
}

/** "I need a new reminder" has no verb, and still asks for one to be made. */
export function wantsNew({ heads }: Profile, words: Word[]): boolean {
  const noun = words.findIndex((_, index) => isIn(heads, words, index));
  const isCounted = words.slice(Math.max(0, noun - 2), Math.max(0, noun)).some(({ stem }) => isPhrase(stem, "article"));
  return isCounted && words.slice(noun + 1).every(({ kind }) => kind !== "content");
}
