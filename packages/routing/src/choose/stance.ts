import { hasPhrase, isHan, readWords, type Word } from "@skillbus/language";
import type { Sheet } from "../fill/sheet.ts";
import { isIn } from "../skills/anchors.ts";
import { headWords, type Utterance } from "../utterance.ts";
import type { Cue } from "./cue.ts";
import { hasLeftovers } from "./leftover.ts";

const isTaught = ({ echoInMood, terms }: Cue) =>
  echoInMood >= Math.min(2, terms) && echoInMood * 2 >= terms && terms > 0;

/** Whether words in this mood can start the skill at all. A question, a negation or a story starts no write. */
export function moodAllows({ mood, folded }: Utterance, cue: Cue): boolean {
  const { card, triggers, slots, delivers } = cue.profile;
  if (mood === "request" || mood === "bare" || mood === "permission" || mood === "statement") return true;
  // "What's my code?" asks for what the skill sends.
  if (mood === "question" && delivers && cue.named && cue.foreign <= 2 && hasPhrase(folded, "whatIs")) return true;
  if (card.effect !== "read")
    return mood === "story" ? isTaught(cue) : mood === "question" && isTaught(cue) && cue.foreign === 0;
  if (mood === "question") return true;
  const wonders =
    mood === "howTo" || mood === "feature" || (mood === "hypothetical" && /\?|\bwhat\b|[吗会]/.test(folded));
  if (slots.some(({ kind }) => kind === "whole")) return wonders;
  return (
    triggers.filter((trigger) => trigger.mood === mood).length * 10 >= Math.max(1, triggers.length) ||
    (mood === "howTo" && cue.verb === "agrees")
  );
}

/** "Don't remind me about it any more" is a negation that asks for something to end. */
export function withdraws({ mood, folded, verbs }: Utterance): boolean {
  return mood === "negated" && hasPhrase(folded, "anyMore") && verbs.every(({ act }) => act === "create");
}

/** Whether the words are the skill's own, and not merely closer to it than to any other. */
function isGrounded({ profile, named, verb, echo, foreign, opened }: Cue, sheet: Sheet, score: number): boolean {
  if (echo > 1) return true;
  if (profile.act === "remove" || profile.act === "change") {
    return verb === "agrees" || (echo === 1 && foreign === 0) || (givesValue(sheet) && (named || echo === 1));
  }
  // One shared word says little when the rest of the message could be any free text.
  if (!profile.body) return named || (echo === 1 && score >= 0.6);
  const isChoice = sheet.slots("enum").some(({ name }) => sheet.spoken.has(name));
  return named || isChoice || (echo === 1 && (opened || foreign === 0 || verb === "agrees"));
}

const givesValue = ({ profile, spoken }: Sheet) =>
  profile.slots.some(({ name, kind }) => kind !== "id" && spoken.has(name));

const givesTime = (sheet: Sheet) => sheet.slots("date-time").some(({ name }) => sheet.spoken.has(name));

/** "Pay the invoice" names the skill's object, and does something else with it. */
function hasStrangeVerb({ profile, verb }: Cue, sheet: Sheet): boolean {
  const words = headWords(sheet.said, sheet.taken);
  const noun = words.findIndex((_, index) => isIn(profile.heads, words, index));
  const labels = [...sheet.entities.values()].flatMap(({ label }) => readWords(label).map(({ stem }) => stem));
  const isStrange = (word: Word, index: number) =>
    index < noun && word.kind === "content" && !labels.includes(word.stem) && !isIn(profile.vocabulary, words, index);
  return verb !== "agrees" && words.some(isStrange);
}

/**
 * How far the words go towards asking for a write: `run` it, `confirm` it first, or only `suggest` it.
 * `score` is recall's belief in the skill.
 */
export function certaintyOf(said: Utterance, cue: Cue, sheet: Sheet, score: number): "run" | "confirm" | "suggest" {
  const { profile, verb, echo } = cue;
  const grounded = isGrounded(cue, sheet, score);
  const takesAnyText =
    profile.body !== undefined && profile.card.effect === "write" && sheet.spoken.has(profile.body.name);
  if (said.mood === "statement" && !isTaught(cue)) {
    // "Lost the code for P1" asks for what the skill sends.
    if (profile.delivers && cue.named && sheet.pointsAtThing) return "confirm";
    const reports = said.verbs[0]?.inflected === true || /(?<!不.)了[^\p{L}\p{N}]*$/u.test(said.folded);
    return grounded && !takesAnyText && (givesValue(sheet) || ((verb === "agrees" || echo > 1) && !reports))
      ? "confirm"
      : "suggest";
  }
  if (!grounded) {
    const isLikely = score >= 0.5 && (echo > 0 || cue.familiar > 0) && !takesAnyText;
    // A confirmation that names the thing says all that a suggestion would, and saves a turn.
    const hasThing = sheet.slots("id").some(({ name }) => name in sheet.request.params);
    const isOwn = profile.card.effect === "irreversible" && hasThing && cue.familiar > 0 && cue.foreign === 0;
    return sheet.pointsAtThing || isLikely || isOwn ? "confirm" : "suggest";
  }
  // "A ticket to Berlin" names a skill and asks for something else.
  const isLoose = echo === 0 || (echo === 1 && !cue.opened && said.words.every(({ stem }) => !isHan(stem)));
  // "Rent reminder, Monday at 9" has its own time, and nobody but the user to address.
  const noun = said.words.findIndex((_, index) => isIn(profile.heads, said.words, index));
  const isNoted = noun >= 0 && givesTime(sheet) && said.words[noun + 1]?.kind !== "content";
  if (takesAnyText && verb !== "agrees" && cue.foreign > 0 && isLoose && !isNoted) return "suggest";
  const asksLeave = said.mood === "permission" && !givesValue(sheet) && profile.act === "remove";
  const onlyAsks = said.mood === "question" && !isTaught(cue);
  return asksLeave || onlyAsks || hasStrangeVerb(cue, sheet) || hasLeftovers(sheet) ? "confirm" : "run";
}
