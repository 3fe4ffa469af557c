import type { Lesson } from "./lessons.ts";
import { mapPaced } from "./pace.ts";

const WORD = /[a-z]{4,24}/g;

/**
 * Mends slips of the fingers in the catalog's own words: two letters swapped, or one dropped or doubled. A changed
 * letter is left alone, since that often makes another real word.
 */
export async function fitSpelling(lessons: Lesson[]): Promise<(text: string) => string> {
  const known = new Set<string>();
  const meant = new Map<string, string | undefined>();
  await mapPaced(lessons, ({ examples, counterexamples }) => {
    for (const word of [...examples, ...counterexamples].flatMap(({ words }) => words.match(WORD) ?? [])) {
      if (known.has(word)) continue;
      known.add(word);
      // A slip that could come from two words is mended to neither.
      for (const slip of slipsOf(word)) meant.set(slip, meant.has(slip) ? undefined : word);
    }
  });
  return (text) => text.replace(WORD, (word) => (known.has(word) ? word : (meant.get(word) ?? word)));
}

/** Short words have too many real neighbours, and a first letter is seldom mistyped. */
function slipsOf(word: string): Set<string> {
  const slips = new Set<string>();
  for (let at = 1; word.length >= 5 && at < word.length - 1; at++) {
    const [before, letter, after] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    slips.add(before + after.charAt(0) + letter + after.slice(1));
    if (word.length >= 6) slips.add(before + after).add(before + letter + letter + after);
  }
  return slips;
}
