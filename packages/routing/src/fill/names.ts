import { findPhrases, fold, isHan, isPersonName, readClauses, type Word } from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import type { Slot } from "../skills/slots.ts";
import { touches } from "../utterance.ts";
import { announcements, type Found } from "./extent.ts";
import type { Sheet } from "./sheet.ts";

/** A company's name ends with its legal form, whatever is said after it. */
export function upToCompany(found: Found | undefined): Found | undefined {
  const end = found && findPhrases(fold(found.value), "company").at(-1)?.end;
  return found && end && end < found.value.length
    ? { ...found, end: found.start + end, value: found.value.slice(0, end) }
    : found;
}

/** A company that nothing announces is the value of a skill's only name: "invoice A1 Acme Ltd". */
export function findCompany(slot: Slot, sheet: Sheet): Found | undefined {
  const { said, profile } = sheet;
  const [form] =
    slot.kind === "text" && slot.name !== "reason" && profile.act === "create"
      ? findPhrases(said.folded, "company")
      : [];
  const clause = form && readClauses(said.text).find((one) => touches(form, [one]));
  if (!form || !clause || sheet.slots("text").length > 1) return undefined;
  const isOutside = (word: Word, index: number) =>
    word.end <= form.start &&
    (touches(word, said.ids) || isIn(profile.nouns, said.words, index) || (word.kind === "stop" && !isHan(word.stem)));
  const start = Math.max(clause.start, said.words[said.words.findLastIndex(isOutside) + 1]?.start ?? 0);
  if (start >= form.start) return undefined;
  sheet.doubt();
  return { start, end: form.end, value: said.text.slice(start, form.end).trim() };
}

/** In "put Ann Bell as the recipient" the name comes before the word for it. */
export function findNameBefore(slot: Slot, sheet: Sheet): Found | undefined {
  const { text, folded, words } = sheet.said;
  const cue = slot.kind === "person" ? announcements(slot, sheet).find(({ sure }) => sure)?.cue : undefined;
  const link =
    cue &&
    findPhrases(folded, "naming").find(({ end }) => folded.slice(end, cue.start).trim() === "" && end <= cue.start);
  if (!link) return undefined;
  const outside = words.findLastIndex(
    (word) =>
      word.end <= link.start && (word.kind === "stop" || touches(word, [...sheet.said.verbs, ...sheet.said.ids])),
  );
  const start = words[outside + 1]?.start ?? link.start;
  const value = text.slice(start, link.start).trim();
  return isPersonName(value) ? { start, end: link.start, value } : undefined;
}
