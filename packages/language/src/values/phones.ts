import { fold } from "../text/fold.ts";
import { anyOf, pattern, re } from "../text/pattern.ts";
import { type Around, type Found, rule, scan } from "../text/scan.ts";
import { outside } from "../text/span.ts";
import { findEmails } from "./emails.ts";
import { isCalledId, LINK, labelledAs } from "./labels.ts";

const PHONE_BEFORE = labelledAs(
  anyOf`(?:tele|cell)?phone, tel, ph, mobile, mob, cell, call, ring, text, sms, fax, whatsapp, contact, reach,
    (?:my|new|his|her) number`,
  anyOf`电话, 手机, 座机, 联系方式, 联系, 致电, 拨打, 打给, 号码`,
  anyOf`${LINK}, it's, to, at, (?:me|him|her|us)(?: on)?, should be, [改换][成为到], [,]`,
);
const PHONE_AFTER = pattern(
  re`^ ?(?:is (?:my|his|her|our) (?:new )?(?:number|phone|mobile|cell)\b|是.{1,3}(?:电话|手机))`,
);
/** "Change the phone on that order to…" */
const NEW_PHONE_BEFORE = pattern(re`(?:phone|mobile|电话|手机)[^.!?;]{0,48}(?:\bto|[改换][成为]) ?$`);

const MAINLAND_MOBILE = re`(?:\+?(?:00)?86[\s-]?)?1[3-9]\d[\s-]?\d{4}[\s-]?\d{4}`;
const NORTH_AMERICAN = re`(?:1[\s.-]?)?(?:\(\d{3}\)\s?|\d{3}[\s.-])\d{3}[\s.-]\d{4}`;
const WITH_AREA_CODE = re`(?:\(0\d{1,4}\)\s?|0\d{1,4}[\s/-])\d{3,8}(?:[\s-]\d{3,4})?`;
const FRENCH = re`0\d(?:[\s.]\d\d){4}`;
const BRITISH_OR_TAIWANESE_MOBILE = re`0[79]\d{8,9}`;
const KNOWN_SHAPE = pattern(
  `^${anyOf`${MAINLAND_MOBILE}, ${NORTH_AMERICAN}, ${WITH_AREA_CODE}, ${FRENCH}, ${BRITISH_OR_TAIWANESE_MOBILE}`}$`,
);
const SHORTEST_KNOWN_SHAPE = 9;
const DATE = /^(?:\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-./]\d\d?[-./]\d{4})(?: |$)/;

const countDigits = (written: string): number => written.replace(/\D/g, "").length;

/** E.164 allows 15 digits, and a local number has at least 7. */
function couldBePhone(written: string): boolean {
  const digits = countDigits(written);
  return digits >= 7 && digits <= 15 && !DATE.test(written);
}

function isPhone(written: string, { before, after }: Around): boolean {
  if (!couldBePhone(written)) return false;
  if (/^\(?\+/.test(written)) return true;
  if (isCalledId(before)) return false;
  if (PHONE_BEFORE.test(before) || NEW_PHONE_BEFORE.test(before) || PHONE_AFTER.test(after)) return true;
  // Glued to a letter or a hyphen, the digits are the tail of an id.
  return !/\w-?$/.test(before) && countDigits(written) >= SHORTEST_KNOWN_SHAPE && KNOWN_SHAPE.test(written);
}

const COUNTRY = re`(?:\(\+\d{1,3}\)\s?|\+)?(?:\d{1,4}[\s.-]?)?`;
const AREA = re`(?:\(\d{1,5}\)[\s-]?)?`;
const GERMAN = re`0\d{2,4}/\d{5,9}`;
const ANY_GROUPS = re`${COUNTRY}${AREA}\d{1,15}(?:(?<!\d{9})[\s.-]\d{2,10}){0,5}`;

// A mainland mobile is complete at eleven digits, even if a number follows: "13800138000 12 mugs".
const PHONES = [MAINLAND_MOBILE, GERMAN, ANY_GROUPS].map((shape) =>
  rule(re`(?<![\d+])${shape}(?![\w@]|[-:]\d)`, ([written = ""], near) =>
    isPhone(written, near) ? written : undefined,
  ),
);

export const findPhones = (plain: string): Found<string>[] => outside(scan(plain, PHONES), findEmails(plain));

/** Numbers that are phones by their shape or by the words beside them. Other runs of digits may be order ids. */
export const readPhones = (text: string): Found<string>[] => findPhones(fold(text));

/** The whole text as a phone number, for when one was asked for. */
export function asPhone(answer: string): string | undefined {
  const written = fold(answer).trim().replace(/[.!]$/, "");
  return /^\(?\+?[\d ().-]+$/.test(written) && couldBePhone(written) ? written : undefined;
}
