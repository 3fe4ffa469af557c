import { fold } from "./fold.ts";

/** Words that speakers of both languages type. */
const SHARED = /^(?:ok(?:ay)?|k+|sku|id|am|pm|app|vip)$/;

export const hasChinese = (text: string): boolean => /[\u3400-\u9fff]/.test(text);

/** The language that a text is written in. Ids, numbers, addresses on the web and a bare "ok" show none. */
export function detectLanguage(text: string): "en" | "zh" | undefined {
  const plain = fold(text);
  const characters = plain.match(/[\u3400-\u9fff]/g)?.length ?? 0;
  const words = (plain.match(/[\w@#/.'-]+/g) ?? []).filter(
    (token) => /^[a-z][a-z'.-]+$/.test(token) && !SHARED.test(token.replaceAll(".", "")),
  );
  if (characters === 0) return words.length > 0 ? "en" : undefined;
  // Chinese borrows English nouns freely, so English must supply the grammar too: "remind me to call 王伟".
  const grammar = words.some((word) => /^(?:i|me|my|the|to|is|it|for|please|what|where|you|at|of)$/.test(word));
  return grammar && !hasChinese(plain.trimStart().charAt(0)) && words.length * 2 > characters ? "en" : "zh";
}
