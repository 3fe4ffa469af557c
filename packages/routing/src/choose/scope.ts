import { hasPhrase } from "@skillbus/language";
import type { Candidate } from "@skillbus/recall";
import type { Sheet } from "../fill/sheet.ts";
import { type Cue, isThin } from "./cue.ts";

/** Whether the best skill fits at all. The more the words say for it, the less of recall's belief it needs. */
export function isInScope(cue: Cue, candidate: Candidate, sheet: Sheet, none: number): boolean {
  const { said, request, spoken, pointsAtThing } = sheet;
  const isRead = cue.profile.card.effect === "read";
  if (pointsAtThing && (cue.strength > 0 || cue.owns || candidate.share > 0.3 || isRead)) return true;
  if ((cue.strength > 0 || pointsAtThing) && sheet.slots("address", "phone").some(({ name }) => spoken.has(name)))
    return true;
  // "I'm seeing Jo tomorrow" tells, and asks for no look-up.
  const isTelling = said.times.some(({ stated }) => said.mood === "statement" || (said.mood === "bare" && stated.hour));
  if (isRead && isTelling && cue.echoInMood < 2 && cue.foreign > 0) return false;
  // "Cancel my subscription" matches nothing, and names no kind of thing that the skill knows.
  if (Object.values(request.gaps ?? {}).some(({ reason }) => reason === "no_match")) {
    // "Close the door" shares only a verb of the skill's own, which recall takes for the whole request.
    const isLikely =
      said.times.length > 0 || (cue.profile.act !== undefined && candidate.score > 0.75 && !candidate.notFor);
    return cue.named || cue.echo > 1 || (cue.strength > 0 && isLikely);
  }
  // When the likeliest skill is ruled out, one that nothing speaks for does not inherit its score.
  if (candidate.share < 0.02 && cue.strength + cue.familiar + spoken.size === 0) return false;
  return holdsNothingStrange(cue, candidate, sheet) || none < doubtAllowed(cue, candidate, sheet);
}

function holdsNothingStrange(cue: Cue, { share }: Candidate, { said, spoken, entities }: Sheet): boolean {
  // "Delete that" has a verb and a thing, whatever else is said.
  if (cue.verb === "agrees" && entities.size > 0 && hasPhrase(said.folded, "pronoun")) return true;
  if (cue.foreign > 0) return false;
  if (cue.strength > 0) return true;
  // "Do I have anything on Friday?" is all little words and a value.
  const isBareQuestion = cue.terms === 0 && spoken.size > 0 && said.mood === "question";
  const isLikeliest = share > 0.5 && said.mood !== "statement" && said.mood !== "story";
  return cue.profile.card.effect === "read" && (isBareQuestion || isLikeliest);
}

/** How strongly recall may believe that no skill fits, before that overrules the words. */
function doubtAllowed(cue: Cue, { share, notFor }: Candidate, { said: { mood }, spoken }: Sheet): number {
  const { card, body } = cue.profile;
  const isAsked =
    card.effect === "read" ? mood === "question" : mood === "request" || (mood === "bare" && spoken.size > 0);
  // Recall doubts a skill with few triggers even when it prefers it to all others.
  const isPreferred = isAsked && !body && (cue.familiar > 0 || spoken.size > 1) && share > 0.6 && !notFor;
  const isFilled = isThin(cue.profile) && share > 0.4 && !notFor && ((isAsked && spoken.size > 1) || cue.reports);
  if (
    cue.strength === 2 ||
    isFilled ||
    (body && cue.echo > 0 && share > 0.5) ||
    (isPreferred && cue.familiar >= cue.foreign)
  )
    return 0.9;
  if (cue.strength === 1 || isPreferred) return 0.6;
  return cue.familiar > cue.foreign || (cue.terms === 0 && spoken.size > 0) ? 0.5 : 0.15;
}
