import { TOMORROW, weekdays } from "../en/words.ts";
import { fold } from "../text/fold.ts";
import { anyOf, pattern, re } from "../text/pattern.ts";
import { type Around, rule, scan } from "../text/scan.ts";
import { outside, type Span } from "../text/span.ts";
import { findEmails } from "./emails.ts";
import { isCalledId } from "./labels.ts";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";
const DATE = anyOf`\d{4}-\d\d?-\d\d?(?:t\d+)?, \d\d?-\d\d?(?:-\d{2,4})?, ${MONTH}-?\d\d?(?:-\d{4})?,
  \d\d?-?${MONTH}(?:-?\d\d?)?(?:-\d{4})?`;
const CLOCK = anyOf`(?:at)?(?:\d{1,4}-)?\d{1,4}(?:[ap]m?|ish), (?:${TOMORROW}|today|${weekdays.source})\d{1,4}[ap]m,
  \d\d?h\d\d?m?, (?:utc|gmt)-\d+`;
const UNIT = anyOf`st, nd, rd, th, s, secs?, m, mins?, minutes?, h, hrs?, hours?, d, days?, w, wks?, weeks?, months?,
  years?, x, pcs?, inch(?:es)?, kg, g, lbs?, oz, [mck]m, ml, [kmgt]b, k`;
const AMOUNT = re`\d{1,4}-?${UNIT}|x\d{1,2}`;
const SHORTHAND = "2(?:day|nite|night|m[orw]+)|b4";
const NOT_AN_ID = pattern(`^(?:${DATE}|${CLOCK}|${AMOUNT}|${SHORTHAND})$`);

/** A word run into its number, as in "order77100012", is no part of the id. */
const GLUED_WORD = "(?:order|ticket|invoice|cancel|refund)";
const AFTER_GLUED_WORD = re`(?<=\b${GLUED_WORD})(?=[a-z]?\d{4})`;
const AT_TOKEN_START = re`(?<![a-z\d_]|[a-z\d]-|\d[.:](?=\d)|[$£€¥])(?!${GLUED_WORD}[a-z]?\d{4})`;
const TOKEN = re`#?[a-z\d]{1,40}(?:[-_][a-z\d]{1,40}){0,7}(?![a-z\d]|[.:]\d)`;

const DATE_BEFORE = /\b\d\d?\/\d\d?\/$/;
const MEASURED_AFTER = pattern(re`^(?:[年元块]|/\d| (?:dollars|bucks|euros|pounds|yuan|usd|eur|gbp|rmb)\b)`);

function isId(token: string, { before, after }: Around): boolean {
  if (!/\d/.test(token)) return false;
  if (token.startsWith("#")) return !/^#\d\d?$/.test(token);
  if (/\D/.test(token)) return !NOT_AN_ID.test(token);
  if (token.length >= 3 && isCalledId(before)) return true;
  return token.length >= 4 && !MEASURED_AFTER.test(after) && !DATE_BEFORE.test(before);
}

const IDS = [
  rule(
    `(?:${AT_TOKEN_START}|${AFTER_GLUED_WORD}|(?=#))${TOKEN}`,
    ([token = ""], near) => isId(token, near) || undefined,
  ),
];

/** The form in which two ids are compared: upper case, half-width, with no "#". */
export const idKey = (id: string): string => fold(id).trim().replace(/^#\s*/, "").toUpperCase();

/** Tokens that may be ids. A phone number typed as one run of digits is among them, since only context tells. */
export function readIds(text: string): (Span & { value: string; key: string })[] {
  const plain = fold(text);
  if (!/\d/.test(plain)) return [];
  return outside(scan(plain, IDS), findEmails(plain)).map(({ start, end }) => {
    const value = text
      .slice(start, end)
      .normalize("NFKC")
      .replace(/[^#\w]/g, "-");
    return { start, end, value, key: idKey(value) };
  });
}
