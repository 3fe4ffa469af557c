import { fold } from "../text/fold.ts";
import { type Found, pattern, re, rule, scan } from "../text/scan.ts";
import { outside } from "../text/span.ts";
import { findEmails, findPhones, isCalledId } from "./contacts.ts";

type Kind = "PHONE" | "EMAIL" | "CARD" | "IDENTITY";

function passesLuhn(digits: string): boolean {
  const doubled = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];
  const values = [...digits]
    .reverse()
    .map((digit, index) => (index % 2 ? (doubled[Number(digit)] ?? 0) : Number(digit)));
  return values.reduce((sum, value) => sum + value, 0) % 10 === 0;
}

const GAP = "(?: ?(?:number|num|no|is|号码?|是|为|[:#.])){0,4} ?$";
const CARD_CUE = pattern(re`(?:\b(?:card|visa|mastercard|amex|account)|卡|账号|帐号)${GAP}`);
const IDENTITY_CUE = pattern(
  re`(?:\b(?:ssn|social security|passport|national id|id card|identity|driver'?s licen[cs]e)|身份证|护照|证件)${GAP}`,
);
const ALONE = re`(?:(?<![\w#]|\w-)|(?<=card|visa|ssn))`;

const NUMBERS = [
  rule<Kind>(re`${ALONE}[1-8]\d{5}\s?(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d\s?\d{3}[\dx](?!\w)`, (_, { before }) =>
    isCalledId(before) ? undefined : "IDENTITY",
  ),
  rule<Kind>(re`${ALONE}\d{3}-\d\d-\d{4}(?![\w-])`, (_, { before }) => (isCalledId(before) ? undefined : "IDENTITY")),
  rule<Kind>(re`(?<![a-z\d])[a-z]{0,2}\d[\d-]{5,17}[\dx](?!\w)`, (_, { before }) =>
    IDENTITY_CUE.test(before) ? "IDENTITY" : undefined,
  ),
  // With and without a last short group, which may be the card's or the start of its expiry date.
  ...[re`\d{13,19}|\d{4}(?:[\s-]\d{4}){3}|\d{4}[\s-]\d{6}[\s-]\d{4,5}`, re`\d{4}(?:[\s-]\d{4}){3}[\s-]\d{3}`].map(
    (shape) =>
      rule<Kind>(re`${ALONE}(?:${shape})(?!\w)`, ([written = ""], { before }) => {
        const issued = /^[2-6]/.test(written) && passesLuhn(written.replace(/\D/g, ""));
        return CARD_CUE.test(before) || (issued && !isCalledId(before)) ? "CARD" : undefined;
      }),
  ),
];

function findPersonalData(text: string): Found<Kind>[] {
  const plain = fold(text);
  const as = (value: Kind) => (found: Found<string>) => ({ ...found, value });
  const emails = findEmails(plain).map(as("EMAIL"));
  if (!/\d/.test(plain)) return emails;
  const numbers = outside(scan(plain, NUMBERS), emails);
  const phones = outside(findPhones(plain), numbers).map(as("PHONE"));
  return [...emails, ...numbers, ...phones].sort((a, b) => a.start - b.start);
}

function replacePersonalData(text: string, placeholder: (kind: Kind, written: string) => string): string {
  let [masked, cursor] = ["", 0];
  for (const { start, end, value } of findPersonalData(text)) {
    masked += text.slice(cursor, start) + placeholder(value, text.slice(start, end));
    cursor = end;
  }
  return masked + text.slice(cursor);
}

/** Replaces phones, emails, card and identity numbers for good, for memory and logs. */
export const maskPersonalData = (text: string): string => replacePersonalData(text, (kind) => `[${kind}]`);

const PLACEHOLDER = /\[(?:PHONE|EMAIL|CARD|IDENTITY)_\d{1,6}\]/g;

/** Hides personal data from a model, and puts it back into the model's answer. Use one for all the texts of a turn. */
export class Masker {
  readonly #placeholders = new Map<string, string>();
  readonly #originals = new Map<string, string>();
  readonly #counts = { PHONE: 0, EMAIL: 0, CARD: 0, IDENTITY: 0 };

  mask(text: string): string {
    // A placeholder that the user typed is masked too, so that it can never be restored to someone's real number.
    const escaped = text.replace(PLACEHOLDER, (typed) =>
      this.#placeholderFor(typed.slice(1, typed.indexOf("_")) as Kind, typed),
    );
    return replacePersonalData(escaped, (kind, written) => this.#placeholderFor(kind, written));
  }

  restore(text: string): string {
    return text.replace(PLACEHOLDER, (placeholder) => this.#originals.get(placeholder) ?? placeholder);
  }

  #placeholderFor(kind: Kind, written: string): string {
    const placeholder = this.#placeholders.get(written) ?? `[${kind}_${++this.#counts[kind]}]`;
    this.#placeholders.set(written, placeholder);
    this.#originals.set(placeholder, written);
    return placeholder;
  }
}
