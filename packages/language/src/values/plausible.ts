import { englishNames } from "../en/places.ts";
import { hasChinese } from "../text/detect.ts";
import { fold } from "../text/fold.ts";
import { chineseNames } from "../zh/places.ts";

/** What one language takes for an address and for a name. The text is folded and trimmed. */
export interface NameGrammar {
  isAddress(text: string): boolean;
  isPersonName(text: string): boolean;
  /** Where the address begins, past any talk before it. */
  addressStart(text: string): number;
  /** Where words begin that do not look like a part of an address, or -1. This text is as typed. */
  addressEnds(text: string): number[];
  /** It opens and closes as addresses do, so that no stray word can be hiding at either end. */
  isPlainAddress(text: string): boolean;
}

export const MAX_LENGTH = 300;

function passes(text: string, test: "isAddress" | "isPersonName"): boolean {
  if (text.length > MAX_LENGTH) return false;
  const plain = fold(text).replace(/\s+/g, " ").trim().replace(/[.!]$/, "");
  return !plain.includes("?") && (hasChinese(plain) ? chineseNames : englishNames)[test](plain);
}

/** Whether the whole text could be a postal address, and not small talk, a question or another request. */
export const isAddress = (text: string): boolean => passes(text, "isAddress");

/** Whether the whole text could be a person's name. */
export const isPersonName = (text: string): boolean => passes(text, "isPersonName");
