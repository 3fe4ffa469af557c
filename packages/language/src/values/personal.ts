import { fold } from "../text/fold.ts";
import { anyOf, pattern, re } from "../text/pattern.ts";
import { type Found, rule, scan } from "../text/scan.ts";
import { outside } from "../text/span.ts";
import { findEmails } from "./emails.ts";
import { isCalledId, labelledAs } from "./labels.ts";
import { findPhones } from "./phones.ts";

export type Kind = "PHONE" | "EMAIL" | "CARD" | "IDENTITY";

function passesLuhn(digits: string): boolean {
  const doubled = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];
  const values = [...digits]
    .reverse()
    .map((digit, index) => (index % 2 ? (doubled[Number(digit)] ?? 0) : Number(digit)));
  return values.reduce((sum, value) => sum + value, 0) % 10 === 0;
}

/** ISO 13616: with its first four characters moved to the end and letters counted from 10, it leaves 1 modulo 97. */
function isIban(written: string): boolean {
  const compact = written.replace(/\s/g, "");
  const digits = [...compact.slice(4), ...compact.slice(0, 4)].map((each) => Number.parseInt(each, 36)).join("");
  return compact.length >= 15 && BigInt(digits) % 97n === 1n;
}

const CARD_BEFORE = labelledAs(anyOf`card, visa, mastercard, amex, account, acct`, anyOf`卡, [账帐][号户]`);
const DOCUMENT = anyOf`ssn, social(?: security)?, passport, national (?:id|insurance), ni, nino, hkid, nric, id card,
  identity, tax id, driv(?:er'?s|ing) licen[cs]e`;
const CHINESE_DOCUMENT = anyOf`身[份分]证, 护照, 证件, 驾照, 驾驶证, 通行证, 居留证, 社保`;
const IDENTITY_BEFORE = labelledAs(DOCUMENT, CHINESE_DOCUMENT);
const IDENTITY_AFTER = pattern(re`^(?: is (?:my|his|her) ${DOCUMENT}\b| ?是.{0,3}${CHINESE_DOCUMENT})`);
const ALONE = re`(?:(?<![\w#]|\w-)|(?<=card|visa|ssn))`;

const CHINESE_RESIDENT = re`[1-8]\d{5}\s?(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d\s?\d{3}[\dx](?!\w)`;
const US_SOCIAL_SECURITY = re`\d{3}-\d\d-\d{4}(?![\w-])`;

const identityByShape = rule<Kind>(`${ALONE}(?:${CHINESE_RESIDENT}|${US_SOCIAL_SECURITY})`, (_, { before }) =>
  isCalledId(before) ? undefined : "IDENTITY",
);

/** Six or more digits, perhaps in groups, with letters before them and a check character after. */
const DOCUMENT_NUMBER = re`(?:[a-z]{1,2}\s?)?\d(?:[\s-]?\d){5,17}(?:\(\w\)|[a-z]|\s[a-d])?(?!\w)`;
/** Shorter than a card's, so only its label tells it from an order's. */
const ACCOUNT_NUMBER = /^\d{8,12}$/;

const byLabel = rule<Kind>(re`(?<![a-z\d])${DOCUMENT_NUMBER}`, ([written = ""], { before, after }) => {
  if (IDENTITY_BEFORE.test(before) || IDENTITY_AFTER.test(after)) return "IDENTITY";
  return ACCOUNT_NUMBER.test(written) && CARD_BEFORE.test(before) ? "CARD" : undefined;
});

const FOUR_GROUPS = re`\d{4}(?:[\s.-]\d{4}){3}`;
const AMEX = re`\d{4}[\s-]\d{6}[\s-]\d{4,5}`;

// With and without a last short group, which may be the card's or its security code.
const cards = [re`\d{13,19}|${FOUR_GROUPS}|${AMEX}`, re`${FOUR_GROUPS}[\s-]\d{3}`].map((shape) =>
  rule<Kind>(re`${ALONE}(?:${shape})(?!\w)`, ([written = ""], { before }) => {
    const isIssued = /^[2-6]/.test(written) && passesLuhn(written.replace(/\D/g, ""));
    return CARD_BEFORE.test(before) || (isIssued && !isCalledId(before)) ? "CARD" : undefined;
  }),
);

/** Groups after the bank's code start with a digit, so that a word that follows is not taken in. */
const iban = rule<Kind>(
  re`${ALONE}[a-z]{2}\d\d(?:[a-z\d]{11,30}|\s[a-z\d]{4}(?:\s\d[a-z\d]{0,3}){2,7})(?!\w)`,
  ([written = ""]) => (isIban(written) ? "CARD" : undefined),
);

const NUMBERS = [identityByShape, byLabel, ...cards, iban];

/** Every kind but an email has at least this many digits close together. */
const SIX_DIGITS = /\d(?:\D{0,3}\d){5}/;

export function findPersonalData(text: string): Found<Kind>[] {
  const plain = fold(text);
  const as = (value: Kind) => (found: Found<string>) => ({ ...found, value });
  const emails = findEmails(plain).map(as("EMAIL"));
  if (!SIX_DIGITS.test(plain)) return emails;
  const numbers = outside(scan(plain, NUMBERS), emails);
  const phones = outside(findPhones(plain), numbers).map(as("PHONE"));
  return [...emails, ...numbers, ...phones].sort((a, b) => a.start - b.start);
}
