import { re, sequence } from "../text/pattern.ts";

const UNITS = "one two three four five six seven eight nine".split(" ");
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty fou?rty fifty sixty seventy eighty ninety".split(" ");
const FIRSTS = "first second third fourth fifth sixth seventh eighth nine?th".split(" ");
const LATER = ["tenth", "eleventh", "twelfth", ...TEENS.slice(3).map((teen) => `${teen}th`), "twentieth"];

const small = sequence(0, ["zero|oh", ...UNITS, ...TEENS]);
const tens = sequence(2, TENS);
const ranks = sequence(1, [...FIRSTS, ...LATER]);
const any = (words: string[]) => `(?:${words.join("|")})`;

/** One to ninety-nine in words. */
export const WORD_NUMBER = re`(?:${tens.source}(?:(?:-| ?)${any(UNITS)})?|${any(TEENS)}|${any(UNITS)})`;
export const WORD_DIGIT = any(["zero", "oh", ...UNITS]);
export const WORD_HOUR = any(["ten", "eleven", "twelve", ...UNITS]);
export const WORD_MINUTE = re`(?:${any(TENS.slice(0, 4))}(?:(?:-| ?)${any(UNITS)})?|${any(TEENS)}|oh? ${any(UNITS)})`;
export const WORD_ORDINAL = re`(?:(?:twenty|thirty)(?:-| ?)${any(FIRSTS)}|thirtieth|${ranks.source})`;
export const ORDINAL = re`(?:\d{1,3}(?:st|nd|rd|th)|${WORD_ORDINAL})`;

const SCALES: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1000, million: 1e6 };

/** The value of digits, or of a cardinal or ordinal in words. */
export function englishNumber(phrase = ""): number {
  if (/^\.?\d[\d,.]*(?:st|nd|rd|th)?$/.test(phrase)) return Number.parseFloat(phrase.replaceAll(",", ""));
  let [total, current] = [0, 0];
  for (const word of phrase.replace(/ty(?=[a-z])/g, "ty ").split(/[\s-]+/)) {
    const scale = SCALES[word];
    if (scale) current = (current || 1) * scale;
    else if (word === "thirtieth") current += 30;
    else current += small.get(word) ?? ranks.get(word) ?? (Number(word) || (tens.get(word) ?? 0) * 10);
    if (scale && scale >= 1000) [total, current] = [total + current, 0];
  }
  return total + current;
}
