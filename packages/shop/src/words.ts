import { fold } from "@skillbus/skill";
import { stemmer } from "stemmer";

/** Stems of words, so that a plural finds its singular, and single Chinese characters, so that part of a name does. */
export function searchWords(text: string): string[] {
  const words = fold(text).match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? [];
  return [...new Set(words.map((word) => stemmer(word)))];
}
