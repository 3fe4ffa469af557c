import { hasPhrase, isHan } from "@skillbus/language";
import type { Sheet } from "../fill/sheet.ts";
import { isIn } from "../skills/anchors.ts";
import { timeSpans, touches, type Utterance } from "../utterance.ts";
import { type Cue, isThin } from "./cue.ts";

/** An author may teach that a statement asks: "I lost my code". */
export const isTaught = ({ echoInMood, terms }: Cue) =>
  echoInMood >= Math.min(2, terms) && echoInMood * 2 >= terms && terms > 0;

/** Whether words in this mood can start the skill at all. A question, a negation or a story starts no write. */
export function moodAllows({ mood, folded }: Utterance, cue: Cue): boolean {
  const { card, triggers, slots, delivers } = cue.profile;
  if (mood === "request" || mood === "bare" || mood === "permission" || mood === "statement") return true;
  // "What's my code?" asks for what the skill sends.
  if (mood === "question" && delivers && cue.named && cue.foreign <= 2 && hasPhrase(folded, "whatIs")) return true;
  // "No box on Friday" asks, where a trigger is worded so.
  const isSwitch = slots.some(({ kind, required }) => kind === "boolean" && required);
  if (mood === "negated" && isSwitch && hasPhrase(folded, "anyMore")) return cue.familiar > 0;
  if (mood === "negated" && card.effect !== "read") return isTaught(cue) && cue.foreign <= 1 && cue.verb !== "agrees";
  if (card.effect !== "read")
    return mood === "story" ? isTaught(cue) || cue.reports : mood === "question" && isTaught(cue) && cue.foreign === 0;
  if (mood === "question") return true;
  const wonders =
    mood === "howTo" ||
    mood === "feature" ||
    (mood === "hypothetical" && (hasPhrase(folded, "wondering") || hasPhrase(folded, "question")));
  if (slots.some(({ kind }) => kind === "whole")) return wonders;
  return (
    triggers.filter((trigger) => trigger.mood === mood).length * 10 >= Math.max(1, triggers.length) ||
    (mood === "howTo" && cue.verb === "agrees") ||
    (wonders && cue.chooses)
  );
}

/** "Don't remind me about it any more" is a negation that asks for something to end. */
export function withdraws(said: Utterance, cue: Cue): boolean {
  const { mood, folded, verbs } = said;
  if (mood !== "negated" || (isThin(cue.profile) && moodAllows(said, cue))) return false;
  return hasPhrase(folded, "anyMore") && verbs.every(({ act }) => act === "create");
}

/** Whether the words are the skill's own, and not merely closer to it than to any other. */
function isGrounded({ profile, named, verb, echo, foreign, opened }: Cue, sheet: Sheet, score: number): boolean {
  if (echo > 1) return true;
  if (profile.act === "remove" || profile.act === "change") {
    return verb === "agrees" || (echo === 1 && foreign === 0) || (sheet.givesValue && (named || echo === 1));
  }
  // One shared word says little when the rest of the message could be any free text.
  if (!profile.body) return named || (echo === 1 && score >= 0.6);
  const isChoice = sheet.slots("enum").some(({ name }) => sheet.spoken.has(name));
  return named || isChoice || (echo === 1 && (opened || foreign === 0 || verb === "agrees"));
}

/**
 * Whether the words only hint at a write, so that it is suggested and not even put up for a yes.
 * `score` is recall's belief in the skill.
 */
export function onlyHints(cue: Cue, sheet: Sheet, score: number): boolean {
  const { profile, verb, echo } = cue;
  const { said } = sheet;
  if (cue.reports && score > 0.2) return false;
  // An id alone says which thing, and nothing of ending it.
  if (isThin(profile) && profile.act === "remove" && cue.strength === 0) return true;
  const grounded = isGrounded(cue, sheet, score);
  const takesAnyText =
    profile.body !== undefined && profile.card.effect === "write" && sheet.spoken.has(profile.body.name);
  if (said.mood === "statement" && !isTaught(cue)) {
    // "Lost the code for P1" asks for what the skill sends.
    if (profile.delivers && cue.named && sheet.pointsAtThing) return false;
    const reports = said.verbs[0]?.inflected === true || hasPhrase(said.folded, "completed");
    const tellsValue = sheet.givesValue && profile.act !== "create";
    return !grounded || takesAnyText || !(tellsValue || ((verb === "agrees" || echo > 1) && !reports));
  }
  if (!grounded) {
    const isLikely = score >= 0.5 && (echo > 0 || cue.familiar > 0) && !takesAnyText;
    // A confirmation that names the thing says all that a suggestion would, and saves a turn.
    const hasThing = sheet.slots("id").some(({ name }) => name in sheet.request.params);
    const isOwn = profile.card.effect === "irreversible" && hasThing && cue.familiar > 0 && cue.foreign === 0;
    return !(sheet.pointsAtThing || isLikely || isOwn);
  }
  // "A ticket to Berlin" names a skill and asks for something else.
  const isLoose = echo === 0 || (echo === 1 && !cue.opened && said.words.every(({ stem }) => !isHan(stem)));
  // "Rent reminder, Monday at 9" has its own time, and nobody but the user to address.
  const noun = said.words.findIndex((_, index) => isIn(profile.heads, said.words, index));
  const next = said.words[noun + 1];
  const isNoted = noun >= 0 && sheet.when.length > 0 && (next?.kind !== "content" || touches(next, timeSpans(said)));
  return takesAnyText && verb !== "agrees" && cue.foreign > 0 && isLoose && !isNoted;
}
