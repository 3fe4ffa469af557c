import { isHan, isPhrase } from "@skillbus/language";
import type { Sheet } from "../fill/sheet.ts";
import { isIn } from "../skills/anchors.ts";
import { touches, within } from "../utterance.ts";

/** How much of a request one skill can explain. It weighs a skill with three triggers as it does one with sixty. */
export interface Coverage {
  /** The share of the telling words that are the skill's own or gave a typed value. Free text and names explain nothing. */
  share: number;
  /** How many typed values the words gave, and how many of the skill's own words stand beside them. */
  values: number;
  ownWords: number;
}

const FREE = new Set(["body", "text", "whole", "rrule", "timezone"]);

export function coverageOf(sheet: Sheet): Coverage {
  const { said, profile, spoken, typed } = sheet;
  const names = sheet.slots("name").flatMap(({ name }) => sheet.places.get(name) ?? []);
  let [told, own, valued] = [0, 0, 0];
  for (const [index, word] of said.words.entries()) {
    if (word.kind !== "content" || !within(word, said.head) || isPhrase(word.stem, "article")) continue;
    // A Chinese word is about two characters.
    const size = isHan(word.stem) ? 0.5 : 1;
    told += size;
    if (touches(word, names)) continue;
    if (touches(word, typed)) valued += size;
    else if (isIn(profile.vocabulary, said.words, index)) own += size;
  }
  const values = profile.slots.filter(({ name, kind }) => spoken.has(name) && !FREE.has(kind)).length;
  return { share: told === 0 ? 0 : (own + valued) / told, values, ownWords: own };
}

/** A request that is mostly one skill's words and values is for that skill, however little recall has seen of them. */
export function isEvident(sheet: Sheet): boolean {
  const { share, values, ownWords } = coverageOf(sheet);
  const { said, profile } = sheet;
  // A number with the skill's unit, as in "5gb", is a word of its own.
  const isMeasured = sheet.slots("number").length > 0 && sheet.fit > 3;
  const moods = profile.card.effect === "read" ? ["question", "howTo", "hypothetical"] : ["permission"];
  const asks = ["bare", "request", ...moods].includes(said.mood) && !profile.body;
  return asks && values > 0 && share >= (values > 1 ? 0.4 : 0.6) && (ownWords > 0 || values > 1 || isMeasured);
}
