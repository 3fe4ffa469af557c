import { fold } from "@skillbus/language";
import type { Language } from "./types.ts";

/** Stands for every id: which one a message names says nothing about what it asks for. */
export const ANY_ID = "a1234";

const ID = /(?<![a-z\d#-])#?(?=[a-z-]{0,8}\d[\d-]{2})[a-z][a-z\d-]*|#\d{4,}/g;

/** Text as both the words and the embedder see it. */
export function plain(text: string): string {
  return fold(text).replace(ID, ANY_ID).replace(/\s+/g, " ").trim();
}

/** Any Chinese at all makes a text Chinese here, since only the multilingual model can read it. */
export function languageOf(text: string): Language {
  return /\p{sc=Han}/u.test(text) ? "zh" : "en";
}
