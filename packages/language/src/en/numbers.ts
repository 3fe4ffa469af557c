import { type Rule, re, rule, sequence } from "../text/scan.ts";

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
export const WORD_HOUR = any(["ten", "eleven", "twelve", ...UNITS]);
export const WORD_MINUTE = re`(?:${any(TENS.slice(0, 4))}(?:(?:-| ?)${any(UNITS)})?|${any(TEENS)}|oh? ${any(UNITS)})`;
export const WORD_ORDINAL = re`(?:(?:twenty|thirty)(?:-| ?)${any(FIRSTS)}|thirtieth|${ranks.source})`;
export const ORDINAL = re`(?:\d{1,3}(?:st|nd|rd|th)|${WORD_ORDINAL})`;

const SCALES: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1000, million: 1e6 };

/** The value of digits, or of a cardinal or ordinal in words. */
export function englishNumber(phrase = ""): number {
  if (/^\d[\d,.]*(?:st|nd|rd|th)?$/.test(phrase)) return Number.parseFloat(phrase.replaceAll(",", ""));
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

export interface Quantity {
  value: number;
  /** The measure word that goes with the number. */
  unit?: string;
}

export const quantity = (value: number, unit?: string): Quantity => (unit ? { value, unit } : { value });

const SCALE = "(?:dozen|hundred|thousand|million)";
const MEASURE = "(?:pcs?|pieces?|units?|items?|pairs?|packs?|box(?:es)?|sets?|bottles?|copies|x)";
const PRONOUN_BEFORE =
  /\b(?:the|this|that|which|each|every|no|any|my|another|other|last|first|second|third|next|new|same|(?:the|that|this) \w+)\s+$/;

export const englishNumbers: Rule<Quantity>[] = [
  rule(
    re`(?<![\w#]|\w[-.:/])(-?)(\d{1,3}(?:,\d{3}){1,4}(?:\.\d{1,8})?|\d{1,15}(?:\.\d{1,8})?)(?: ?(${MEASURE}|×)(?![a-z\d])|(?=(?:kg|g|lbs?|oz|[mck]m|m|ml|l|[kmgt]b)\b)|(?!\w|[-.:/]\d))`,
    ([, minus, digits, unit], { before }) =>
      quantity(englishNumber(digits) * (minus && !/[\w-]$/.test(before) ? -1 : 1), unit),
  ),
  rule(re`(?:(?<![\w#-])x|[×*]) ?(\d{1,3})(?![\w.-])`, ([, digits]) => quantity(Number(digits), "x")),
  rule(
    re`\b((?:(?:a|\d{1,3}(?:\.\d)?) ${SCALE}|${WORD_NUMBER}|zero|dozen)(?: ${SCALE}){0,2}(?:(?<=dred|sand|lion)(?: and)? ${WORD_NUMBER}(?: ${SCALE}){0,2}){0,4})\b(?!-)(?: (${MEASURE})\b)?`,
    ([all, words, unit], { before }) =>
      all === "one" && PRONOUN_BEFORE.test(before) ? undefined : quantity(englishNumber(words), unit),
  ),
  rule(re`\bhalf (?:a )?dozen\b`, () => quantity(6)),
  rule(re`\b(?:a couple(?: of)?|couple of)\b`, () => quantity(2)),
  rule(re`\ba (?:single|(pair) of)\b`, ([, unit]) => quantity(1, unit)),
];

const NOT_A_RANK_AFTER =
  /^(?:\s+(?:name|time|floor|street|st|ave|avenue|class|thing|of all|hand|night|week|month|year|minute|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:of )?(?:jan|feb|march|april|june|july|aug|sept|oct|nov|dec)\w*|of may)\b|-)/;
const NOT_A_RANK_BEFORE = /\b(?:an?|one|per|at|every|\d+)\s+$/;

export const englishOrdinals: Rule<number>[] = [
  rule(
    re`\b(?:the )?(?:(${ORDINAL})(?:-| )(?:(?:to|from)(?:-| )(?:the )?)?(?:last|end|bottom)|next(?:-| )to(?:-| )last|penultimate|last but one)(?: one)?\b`,
    ([, rank]) => (rank ? -englishNumber(rank) : -2),
  ),
  rule(
    re`\b(the )?(${ORDINAL}|last|final|bottom|top|former|latter)( one)?\b`,
    ([, the, word = "", one], { before, after }) => {
      if (!one && (NOT_A_RANK_AFTER.test(after) || NOT_A_RANK_BEFORE.test(before))) return undefined;
      // With no "the" or "one", these are adverbs and verbs as often as ranks: "first cancel it", "top up".
      const named =
        the ||
        one ||
        /^\d/.test(word) ||
        /\bmy\s+$/.test(before) ||
        /^\s+(?:order|task|item|option|reminder)\b/.test(after);
      const alone =
        /^\W*(?:please|pls)?\W*$/.test(after) && (/^\W*(?:\w+\s+)?$/.test(before) || /\band\s+$/.test(before));
      if (!named && !alone) return undefined;
      if (/^(?:last|final|bottom|latter)$/.test(word)) return -1;
      return word === "top" || word === "former" ? 1 : englishNumber(word);
    },
  ),
  rule(
    re`(?:\b(?:number|option|no\.?|num) ?|(?<!\w)#)([1-9]\d?|${WORD_NUMBER})(?![\w-]|[.:]\d)`,
    ([all = "", number]) => (/^no\s/.test(all) ? undefined : englishNumber(number)),
  ),
];
