import { hasPhrase } from "@skillbus/language";
import type { Candidate } from "@skillbus/recall";
import type { Sheet } from "../fill/sheet.ts";
import type { Cue } from "./cue.ts";

/** Whether the best skill fits at all. The more the words say for it, the less of recall's belief it needs. */
export function isInScope(cue: Cue, candidate: Candidate, sheet: Sheet, none: number): boolean {
  const { said, request, spoken } = sheet;
  const { card, body } = cue.profile;
  if (sheet.pointsAtThing && (cue.strength > 0 || candidate.share > 0.3 || card.effect === "read")) return true;
  if ((cue.strength > 0 || sheet.pointsAtThing) && sheet.slots("address", "phone").some(({ name }) => spoken.has(name)))
    return true;
  // "I'm seeing Jo tomorrow" tells, and asks for no look-up.
  const isTelling =
    card.effect === "read" &&
    said.times.some(({ stated }) => said.mood === "statement" || (said.mood === "bare" && stated.hour));
  if (isTelling && cue.echoInMood < 2 && cue.foreign > 0) return false;
  // "Cancel my subscription" matches nothing, and names no kind of thing that the skill knows.
  if (Object.values(request.gaps ?? {}).some(({ reason }) => reason === "no_match")) {
    return (
      cue.named ||
      cue.echo > 1 ||
      (cue.strength > 0 && (said.times.length > 0 || (candidate.score > 0.75 && !candidate.notFor)))
    );
  }
  if (cue.strength > 0 && cue.foreign === 0) return true;
  // "Do I have anything on Friday?" is all little words and a value.
  if (cue.terms === 0 && spoken.size > 0 && said.mood === "question" && card.effect === "read") return true;
  // "Delete that" has a verb and a thing, whatever else is said.
  if (cue.verb === "agrees" && sheet.entities.size > 0 && hasPhrase(said.folded, "pronoun")) return true;
  // Nothing in the question is strange to the skill, and it is the likeliest by far.
  if (
    card.effect === "read" &&
    cue.foreign === 0 &&
    candidate.share > 0.5 &&
    said.mood !== "statement" &&
    said.mood !== "story"
  )
    return true;
  // Recall doubts that anything fits when a skill has few triggers, and its own words or its values then decide.
  const isAsked =
    card.effect === "read"
      ? said.mood === "question"
      : said.mood === "request" || (said.mood === "bare" && spoken.size > 0);
  if (
    isAsked &&
    !body &&
    cue.familiar > 0 &&
    candidate.share > 0.6 &&
    !candidate.notFor &&
    none < (cue.familiar >= cue.foreign ? 0.9 : 0.6)
  )
    return true;
  if (body && cue.echo > 0 && candidate.share > 0.5 && none < 0.9) return true;
  if (cue.strength > 0) return none < (cue.strength === 2 ? 0.9 : 0.6);
  return none < (cue.familiar > cue.foreign || (cue.terms === 0 && spoken.size > 0) ? 0.5 : 0.15);
}
