import { respellChinese } from "@skillbus/language";
import type { SkillCard } from "@skillbus/protocol";

const LATIN_WORD = /(?<![\w@#.-])[a-z]{4,20}(?![\w@-])/gi;
/** A short word where a noun must stand: after "my" or "check", or alone before "pls". */
const LONE_NOUN = /(?<=\b(?:my|acct|account|check) )[a-z]{3,5}(?![\w@'-])|^[a-z]{3,5}(?=\?$| pl[sze])/gi;

export interface Respelt {
  text: string;
  /** Puts the user's own spelling back into a value that was cut from the text. */
  restore(value: string): string;
}

/** Whether `typed` is `word` with one slip of the fingers. Longer words allow more kinds, having fewer real neighbours. */
function isSlipOf(typed: string, word: string): boolean {
  let at = 0;
  while (at < word.length && typed[at] === word[at]) at++;
  const restsAgree = (inTyped: number, inWord: number) => typed.slice(at + inTyped) === word.slice(at + inWord);
  if (typed[at] === word[at + 1] && typed[at + 1] === word[at] && restsAgree(2, 2)) return word.length >= 5;
  if (restsAgree(1, 0)) return word.length >= 6 && (typed[at] === typed[at - 1] || at < word.length - 1);
  if (restsAgree(0, 1)) return word.length >= 6;
  // An early letter more often makes another word: "shopping", "shipping".
  return word.length >= 7 && at > 2 && at < word.length - 1 && restsAgree(1, 1);
}

/** Repairs slips in the words that name the catalog's skills: "cancle", "adress", "remnid". */
export function createSpelling(cards: SkillCard[]): (text: string) => Respelt {
  const wordsOf = (texts: string[]) => texts.join(" ").replaceAll("_", " ").toLowerCase().match(LATIN_WORD) ?? [];
  const known = new Set(cards.flatMap((card) => wordsOf([card.description, ...card.triggers, ...card.not_for])));
  const byInitial = new Map<string, Set<string>>();
  for (const word of cards.flatMap((card) => wordsOf([card.name, ...card.aliases]))) {
    known.add(word);
    byInitial.set(word.charAt(0), (byInitial.get(word.charAt(0)) ?? new Set<string>()).add(word));
  }

  return (text) => {
    const slips = new Map<string, string>();
    // "My bal" and "my cal" are clipped, where one word alone begins so.
    const unclipped = respellChinese(text).replace(LONE_NOUN, (typed) => {
      const lower = typed.toLowerCase();
      const [word, rival] = [...(byInitial.get(lower.charAt(0)) ?? [])].filter((one) => one.startsWith(lower));
      const isClipped = word && !rival && word.length >= lower.length + 4 && !text.toLowerCase().includes(word);
      if (!isClipped || known.has(lower)) return typed;
      slips.set(word, typed);
      return word;
    });
    const respelt = unclipped.replace(LATIN_WORD, (typed) => {
      const lower = typed.toLowerCase();
      if (known.has(lower)) return typed;
      for (const word of byInitial.get(lower.charAt(0)) ?? []) {
        if (Math.abs(word.length - lower.length) > 1 || !isSlipOf(lower, word)) continue;
        if (slips.has(word) || text.toLowerCase().includes(word) !== lower.includes(word)) break;
        slips.set(word, typed);
        return word;
      }
      return typed;
    });
    return { text: respelt, restore: (value) => value.replace(LATIN_WORD, (word) => slips.get(word) ?? word) };
  };
}
