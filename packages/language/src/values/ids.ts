import { fold } from "../text/fold.ts";
import { re, rule, scan } from "../text/scan.ts";
import { outside, type Span } from "../text/span.ts";
import { findEmails, isCalledId } from "./contacts.ts";

/** Tokens with digits that are dates, times, amounts or shorthand. */
const NOT_AN_ID = new RegExp(
  `^(?:${[
    re`\d{4}-\d\d?-\d\d?(?:t\d+)?|\d\d?-\d\d?(?:-\d{2,4})?`,
    re`(?:at)?(?:\d{1,4}-)?\d{1,4}(?:[ap]m?|ish)|\d\d?h\d\d?m?`,
    re`\d{1,4}-?(?:st|nd|rd|th|s|secs?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?|months?|years?|x|pcs?|kg|g|lbs?|oz|[mck]m|ml|[kmgt]b|k)`,
    re`x\d{1,2}|2(?:day|nite|night|m[orw]+)|b4|(?:utc|gmt)-\d+`,
    re`(?:\d\d?-?)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:-?\d\d?(?:-\d{4})?|(?<=\d-?...)(?:-\d{4})?)`,
  ].join("|")})$`,
);

/** A word run into its number, as in "order77100012", is no part of the id. */
const GLUED_WORD = "(?<=\\b(?:order|ticket|invoice|cancel|refund))(?=#|[a-z]?\\d{4})";

const IDS = [
  rule(
    re`(?:(?<![a-z\d_]|[a-z\d]-|\d[.:](?=\d)|[$£€¥])(?!(?:order|ticket|invoice|cancel|refund)[a-z]?\d{4})|${GLUED_WORD}|(?=#))#?[a-z\d]{1,40}(?:[-_][a-z\d]{1,40}){0,7}(?![a-z\d]|[.:]\d)`,
    ([token = ""], { before, after }) => {
      if (!/\d/.test(token)) return undefined;
      if (/^#?\d+$/.test(token)) {
        const digits = token.replace("#", "").length;
        return digits >= 3 &&
          (isCalledId(before) || token.startsWith("#") || (digits >= 4 && !/^(?:[年元块]|\/\d)/.test(after)))
          ? true
          : undefined;
      }
      return token.startsWith("#") || !NOT_AN_ID.test(token) ? true : undefined;
    },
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
