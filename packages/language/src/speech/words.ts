import { fold } from "../text/fold.ts";
import { entriesOf } from "./phrases.ts";

export interface Word {
  /** Folded, with no apostrophe or ending. One character in Chinese. */
  stem: string;
  start: number;
  end: number;
  /** `stop` tells nothing, and `generic` names only a kind of thing. */
  kind: "stop" | "generic" | "content";
}

const WORD =
  /\p{Script=Han}|\bto-dos?\b|(?<=\b(?:my|a|new) )to dos?\b|(?:(?!\p{Script=Han})[\p{L}\p{N}])+(?:'[a-z]{1,2}\b)?/gu;
const LONGEST_HAN_ENTRY = 2;

export const isHan = (stem: string) => stem >= "\u3400" && stem < "\ua000";

function stemOf(word: string): string {
  if (word.length < 4 || /\d/.test(word)) return word;
  const bare = word
    .replace(/ies$/, "y")
    .replace(/(?<![su])s$/, "")
    .replace(/(?<=.{3})(ing|ed)$/, "")
    .replace(/(?<=.{5})(er|ation)$/, "");
  return bare.replace(/(?<=.{3})e$/, "").replace(/(?<=..)(.)\1$/, "$1");
}

const kinds = new Map<string, Word["kind"]>([
  ...entriesOf("generic").map((entry) => [stemOf(entry), "generic"] as const),
  ...entriesOf("stop").map((entry) => [entry, "stop"] as const),
]);

/** Labels, choices and the names of things are short, and are read again on every turn. */
const SHORT = 24;
const MOST_KEPT = 4096;
const kept = new Map<string, Word[]>();

export function readWords(text: string): Word[] {
  if (text.length > SHORT) return wordsOf(text);
  if (kept.size === MOST_KEPT) kept.clear();
  const words = kept.get(text) ?? wordsOf(text);
  kept.set(text, words);
  return [...words];
}

function wordsOf(text: string): Word[] {
  const folded = fold(text);
  let covered: Pick<Word, "end" | "kind"> = { end: 0, kind: "content" };
  return Array.from(folded.matchAll(WORD), ({ index: start, 0: found }) => {
    const end = start + found.length;
    if (isHan(found)) {
      const pair = kinds.get(folded.slice(start, start + LONGEST_HAN_ENTRY));
      if (end > covered.end)
        covered = pair ? { end: end + 1, kind: pair } : { end, kind: kinds.get(found) ?? "content" };
      return { stem: found, start, end, kind: covered.kind };
    }
    const plain = found.replace(/'s$/, "").replace(/[' -]/, "");
    if (kinds.get(plain) === "stop") return { stem: plain, start, end, kind: "stop" };
    const stem = stemOf(plain);
    return { stem, start, end, kind: kinds.get(stem) === "generic" ? "generic" : "content" };
  });
}

/** The units of meaning among words: English stems, and each pair of Chinese characters or one that stands alone. */
export function termsOf(words: Word[]): string[] {
  const telling = words.filter(({ kind }) => kind !== "stop");
  const joined = (one?: Word, other?: Word) =>
    one && other && one.end === other.start && isHan(one.stem) && isHan(other.stem);
  return telling.flatMap((word, index) => {
    const next = telling[index + 1];
    if (joined(word, next)) return [word.stem + next?.stem];
    return joined(telling[index - 1], word) ? [] : [word.stem];
  });
}
