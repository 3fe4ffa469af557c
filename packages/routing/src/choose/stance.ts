import { hasPhrase } from "@skillbus/language";
import type { Sheet } from "../fill/sheet.ts";
import type { Utterance } from "../utterance.ts";
import type { Cue } from "./cue.ts";

const isTaught = ({ echoInMood, terms }: Cue) =>
  echoInMood >= Math.min(2, terms) && echoInMood * 2 >= terms && terms > 0;

/** Whether words in this mood can start the skill at all. A question, a negation or a story starts no write. */
export function moodAllows({ mood }: Utterance, cue: Cue): boolean {
  const { card, triggers, slots } = cue.profile;
  if (mood === "request" || mood === "bare" || mood === "permission" || mood === "statement") return true;
  if (card.effect !== "read")
    return mood === "story" ? isTaught(cue) : mood === "question" && isTaught(cue) && cue.foreign === 0;
  if (mood === "question") return true;
  if (mood !== "negated" && slots.some(({ kind }) => kind === "whole")) return true;
  return (
    triggers.filter((trigger) => trigger.mood === mood).length * 10 >= Math.max(1, triggers.length) ||
    (mood === "howTo" && cue.verb === "agrees")
  );
}

/** "Don't remind me about it any more" is a negation that asks for something to end. */
export function withdraws({ mood, folded, verbs }: Utterance): boolean {
  return mood === "negated" && hasPhrase(folded, "anyMore") && verbs.every(({ act }) => act === "create");
}

/**
 * How far the words go towards asking for a write: `run` it, `confirm` it first, or only `suggest` it.
 * `score` is recall's belief in the skill.
 */
export function certaintyOf(said: Utterance, cue: Cue, sheet: Sheet, score: number): "run" | "confirm" | "suggest" {
  const { profile, named, verb, echo } = cue;
  const givesValue = profile.slots.some(({ name, kind }) => kind !== "id" && sheet.spoken.has(name));
  const isGrounded =
    profile.act === "remove" || profile.act === "change"
      ? verb === "agrees" || echo > 1 || (echo === 1 && cue.foreign === 0) || (givesValue && (named || echo > 0))
      : named || echo > 1 || (echo === 1 && score >= 0.6);

  if (said.mood === "statement" && !isTaught(cue)) {
    const reports = said.verbs[0]?.inflected === true || /(?<!不.)了\W*$/.test(said.folded);
    return isGrounded && (givesValue || ((verb === "agrees" || echo > 1) && !reports)) ? "confirm" : "suggest";
  }
  const pointsAtThing = profile.slots.some(({ name, kind }) => kind === "id" && sheet.spoken.has(name));
  if (!isGrounded) return pointsAtThing || (score >= 0.5 && (echo > 0 || cue.familiar > 0)) ? "confirm" : "suggest";
  // Free text with no frame around it may be anything: "a ticket to Berlin" names a skill and asks for something else.
  const isLoose = profile.body && sheet.spoken.has(profile.body.name) && profile.card.effect === "write";
  if (isLoose && verb !== "agrees" && cue.foreign > 0 && echo === 0) return "suggest";
  return said.mood === "permission" && !givesValue && profile.act === "remove" ? "confirm" : "run";
}
