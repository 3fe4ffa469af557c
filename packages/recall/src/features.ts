import { ANY_ID } from "./plain.ts";
import { GAP } from "./slots.ts";

const TOKEN = new RegExp(`${GAP}|\\p{sc=Han}|(?:(?!\\p{sc=Han})[\\p{L}\\p{N}\\p{M}])+`, "gu");
const ENDING = /(?<=...)(?:ing|ed|es|(?<!s)s|e)$/;

const PAIR_WEIGHT = 0.6;
const PIECE_WEIGHT = 0.45;

/** The words of a plain text, with each Chinese character as a word, and all numbers alike. */
export function tokensOf(text: string): string[] {
  const tokens = text.replaceAll("'", "").match(TOKEN) ?? [];
  return tokens.map((token) => (token !== ANY_ID && /^\d/.test(token) ? "0" : token));
}

export const stem = (token: string) => token.replace(ENDING, "");

/** Words, pairs of words and pieces of words, each with its weight. Pieces carry typing slips and word forms. */
export function featuresOf(tokens: string[]): Map<string, number> {
  const features = new Map<string, number>();
  let previous = "^";
  for (const token of tokens) {
    if (token === GAP) {
      previous = "";
      continue;
    }
    const word = stem(token);
    features.set(word, 1);
    if (previous) features.set(`${previous} ${word}`, PAIR_WEIGHT);
    previous = word;
    if (token.length === 1 || token === ANY_ID) continue;
    const marked = `<${token}>`;
    for (const size of [3, 4]) {
      for (let at = 0; at + size <= marked.length; at++) features.set(`~${marked.slice(at, at + size)}`, PIECE_WEIGHT);
    }
  }
  return features;
}
