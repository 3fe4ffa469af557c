import { findPhrases, isPhrase, readWords, type Span } from "@skillbus/language";

const REACH = 24;

/** Whether the words just before a value turn it down: "not A1", "instead of the second", "from 3pm". */
export function isRejected({ start }: Span, folded: string): boolean {
  const before = folded.slice(Math.max(0, start - REACH), start);
  const not = findPhrases(before, "not").at(-1);
  if (!not) return false;
  const between = before.slice(not.end);
  return (
    !/[,.;]/.test(between) &&
    readWords(between).every(({ stem }) => isPhrase(stem, "determiner") || isPhrase(stem, "article"))
  );
}
