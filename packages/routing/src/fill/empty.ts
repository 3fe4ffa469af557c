import { findPhrases, fold, isHan, isPhrase, readEmails, readIds, readWords } from "@skillbus/language";
import { labelsOf } from "../skills/slots.ts";
import { isFirm, touches } from "../utterance.ts";
import type { Sheet } from "./sheet.ts";

/** Whether words that stand where free text would name nothing: "a quick one", "my order", "something else". */
export function namesNothing(text: string, sheet: Sheet): boolean {
  const ids = sheet.slots("id");
  const things = new Set(
    ids
      .flatMap(labelsOf)
      .flatMap(readWords)
      .map(({ stem }) => stem),
  );
  const empty = [
    ...findPhrases(fold(text), "placeholder"),
    ...readEmails(text),
    ...(ids.length > 0 ? readIds(text).filter(isFirm) : []),
  ];
  return readWords(text).every((word) =>
    word.kind === "stop"
      ? isHan(word.stem) || !isPhrase(word.stem, "lightVerb")
      : touches(word, empty) || things.has(word.stem),
  );
}
