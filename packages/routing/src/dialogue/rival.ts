import { readOrdinals } from "@skillbus/language";
import { cueFor } from "../choose/cue.ts";
import type { Part } from "../choose/split.ts";
import type { Sheet } from "../fill/sheet.ts";

export const namesRead = ({ said, cue }: Part) =>
  cue?.profile.card.effect === "read" &&
  cue.named &&
  cue.foreign === 0 &&
  said.ids.length + readOrdinals(said.text).length === 0 &&
  said.times.every(({ stated }) => !stated.hour);

/** Whether the message asks for another skill, rather than giving this one a value. */
export function isRival(parts: Part[], sheet: Sheet, isVerbatim: boolean): boolean {
  const { profile } = sheet;
  const givesValue = profile.slots.some(({ name, kind }) => sheet.spoken.has(name) && kind !== "id" && kind !== "body");
  return parts.some(({ said, cue }) => {
    if (!cue || cue.profile.card.name === profile.card.name || said.mood === "negated") return false;
    // A reminder may well be about cancelling something, and a complaint about a late parcel.
    if (isVerbatim)
      return cue.frame !== undefined || (cue.strength === 2 && cue.foreign === 0 && said.mood !== "statement");
    // "Make it three" and "change the address" speak of the waiting request, and of nothing that exists.
    if (cue.profile.act === "change" && givesValue && !sheet.said.ids.some((id) => sheet.isFree(id))) return false;
    // "Let me check... A1" answers the question for an id.
    const givesId = sheet.asked !== undefined && sheet.pointsAtThing && sheet.spoken.has(sheet.asked);
    if (
      givesId &&
      cue.profile.card.effect === "read" &&
      !(cue.named && cue.profile.slots.some(({ kind }) => kind === "id")) &&
      (said.mood !== "question" || said.ids.length === 0) &&
      cue.echo < 2 &&
      !(cue.verb === "agrees" && said.verbs[0]?.start === 0)
    )
      return false;
    // "Turn it off" answers the question about a switch, and cancels nothing.
    if (sheet.slots("boolean").some(({ name }) => name === sheet.asked && sheet.spoken.has(name)) && !cue.named)
      return false;
    // "The booking is B1" gives the id, with a word that every skill for bookings has.
    if (givesId && cue.profile.card.effect !== "read" && cue.verb !== "agrees" && cue.echo < 2 && cue.owns)
      return false;
    const own = cueFor(profile, said);
    const isBare =
      cue.foreign === 0 &&
      cue.verb !== "agrees" &&
      said.mood !== "question" &&
      cue.profile.card.effect === "read" &&
      cue.echo < 2;
    const rank = ({ strength, verb, named, echo }: typeof cue) =>
      strength + Number(verb === "agrees") + Number(named) + echo / 10;
    const isNounOnly =
      cue.verb !== "agrees" &&
      said.mood !== "question" &&
      sheet.spoken.size > 0 &&
      (cue.profile.card.effect === "read" || cue.profile.body !== undefined) &&
      !cue.frame;
    if (isNounOnly || (isBare && sheet.spoken.size > 0)) return false;
    return rank(cue) > rank(own) && (cue.strength === 2 || cue.verb === "agrees" || cue.named);
  });
}
