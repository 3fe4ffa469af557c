import { anyOf, lexicon, pattern, re } from "../text/pattern.ts";
import { type Rule, rule } from "../text/scan.ts";
import { type Quantity, quantity } from "../values/quantity.ts";
import { englishNumber, WORD_DIGIT, WORD_NUMBER } from "./numbers.ts";
import { wordBefore } from "./words.ts";

const MEASURE = anyOf`pcs?, pieces?, units?, items?, pairs?, packs?, box(?:es)?, sets?, bottles?, copies, x`;
const METRIC = re`(?:kg|g|lbs?|oz|[mck]m|m|ml|l|[kmgt]b)\b`;
const AND_A_HALF = "( and a half)?";

/** Not inside an id, a rank, a date or a clock time. A colon after a word only labels it: "qty:12". */
const ALONE = re`(?<![\w#第]|\w[-./]|\d:)`;
const DECIMALS = re`\.\d{1,8}`;
const DIGITS = re`(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:${DECIMALS})?|(?<![^\s$£€])${DECIMALS}`;

/** "1,200.50", "-4", "2x", "3 pcs". */
const inDigits = rule(
  re`${ALONE}(-?)(${DIGITS})${AND_A_HALF}(?: ?(${MEASURE}|×)(?![a-z\d])|(?=${METRIC})|(?!\w|[-.:/]\d))`,
  ([, minus, digits, half, unit], { before }) => {
    const sign = minus && !/[\w-]$/.test(before) ? -1 : 1;
    return quantity(sign * (englishNumber(digits) + (half ? 0.5 : 0)), unit);
  },
);

/** "2k", "1.5k". */
const thousands = rule(re`${ALONE}(\d{1,3}(?:\.\d{1,3})?)k\b`, ([, digits]) =>
  quantity(Math.round(Number(digits) * 1000)),
);

const EURO_OR_METRIC = pattern(re`^ ?(?:€|eur(?:os?)?\b|${METRIC})`);

/** "€45,50" and "1,5 kg". With no unit, the comma parts a list. */
const decimalComma = rule(
  re`${ALONE}(\d{1,9}(?:\.\d{3}){0,3}),(\d\d?)(?![\d,])`,
  ([, whole = "", part], { before, after }) =>
    /€\s?$/.test(before) || EURO_OR_METRIC.test(after)
      ? quantity(Number(`${whole.replaceAll(".", "")}.${part}`))
      : undefined,
);

/** "x3". */
const multiplier = rule(re`(?:(?<![\w#-])x|[×*]) ?(\d{1,3})(?![\w.-])`, ([, digits]) => quantity(Number(digits), "x"));

const SCALES = "(?: (?:dozen|hundred|thousand|million)){0,2}";
const FIRST_TERM = re`(?:(?:a|\d{1,3}(?:\.\d)?) (?:dozen|hundred|thousand|million)|${WORD_NUMBER}|zero|dozen)${SCALES}`;
const NEXT_TERM = `(?<=hundred|thousand|million)(?: and)? ${WORD_NUMBER}${SCALES}`;
const POINT = re`(?: point (${WORD_DIGIT}(?: ${WORD_DIGIT}){0,3}))?`;
/** Makes "one" a pronoun. */
const DETERMINER_BEFORE =
  wordBefore(anyOf`the, this, that, which, each, every, no, any, my, another, other, last, first,
  second, third, next, new, same, (?:the|that|this) \w+`);

/** "Two hundred and five", "one and a half", "two point five". */
const inWords = rule(
  re`\b(${FIRST_TERM}(?:${NEXT_TERM}){0,4})${POINT}${AND_A_HALF}\b(?!-)(?: (${MEASURE})\b)?`,
  ([all, words, decimals = "", half, unit], { before }) => {
    if (all === "one" && DETERMINER_BEFORE.test(before)) return undefined;
    const fraction = half ? "5" : decimals.split(/\s+/).map(englishNumber).join("");
    return quantity(englishNumber(words) + Number(`0.${fraction}`), unit);
  },
);

const idioms = lexicon([
  ["half (?:a )?dozen", quantity(6)],
  ["a couple(?: of)?|couple of", quantity(2)],
  ["a single", quantity(1)],
  ["a pair of", quantity(1, "pair")],
]);
const idiom = rule(re`\b${idioms.source}\b`, ([words]) => idioms.get(words));

export const englishQuantities: Rule<Quantity>[] = [inDigits, thousands, decimalComma, multiplier, inWords, idiom];
