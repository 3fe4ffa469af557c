import { fold } from "../text/fold.ts";
import { type Around, type Found, pattern, re, rule, scan } from "../text/scan.ts";
import { outside } from "../text/span.ts";

const digitsIn = (written: string): string => written.replace(/\D/g, "");

const CUE_GAP =
  "(?: ?(?:number|num|no|id|is|it's|to|at|(?:me|him|her|us)(?: on)?|should be|号码?|编号|是|为|改成|改为|换成|改到|[:#.=,])){0,4} ?$";
const PHONE_CUE = pattern(
  re`(?:\b(?:(?:tele|cell)?phone|tel|ph|mobile|mob|cell|call|ring|text|sms|fax|whatsapp|contact|reach|(?:my|new|his|her) number)|电话|手机|座机|联系方式|联系|致电|拨打|打给|号码)${CUE_GAP}`,
);
/** "Change the phone on that order to…" */
const NEW_PHONE = pattern(re`(?:phone|mobile|电话|手机)[^.!?;]{0,48}(?:\bto|[改换][成为]) ?$`);
const ID_CUE = pattern(
  re`(?:\b(?:order|invoice|ticket|tracking|parcel|sku|item|ref|reference)|订单|单号|运单|快递|工单|发票|货号)(?: ?(?:number|num|no|id|is|号码?|编号|是|[:#.])){0,3} ?$`,
);

/** Whether the words before a number call it an order or the like. */
export const isCalledId = (before: string): boolean => before.endsWith("#") || ID_CUE.test(before);

const MAINLAND_MOBILE = /^(?:(?:00)?86[ -]?)?1[3-9]\d[ -]?\d{4}[ -]?\d{4}$/;
const NORTH_AMERICAN = /^(?:1[ .-]?)?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}$/;
const WITH_TRUNK_PREFIX =
  /^(?:\(0\d{1,4}\) ?|0\d{1,4}[ -])\d{3,8}(?:[ -]\d{3,4})?$|^0\d(?:[ .]\d\d){4}$|^0[79]\d{8,9}$/;
const DATE = /^(?:\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.]\d{4})(?: |$)/;

function isPhone(written: string, { before }: Around): boolean {
  const { length } = digitsIn(written);
  if (length < 7 || length > 15 || DATE.test(written)) return false;
  if (/^\(?\+/.test(written)) return true;
  if (isCalledId(before)) return false;
  if (PHONE_CUE.test(before) || NEW_PHONE.test(before)) return true;
  // Glued to a letter or a hyphen, the digits are the tail of an id.
  if (/\w-?$/.test(before)) return false;
  return (
    MAINLAND_MOBILE.test(written) || (length >= 9 && (NORTH_AMERICAN.test(written) || WITH_TRUNK_PREFIX.test(written)))
  );
}

const END = re`(?![\w@]|[-:]\d)`;
const readPhone = ([written = ""]: (string | undefined)[], near: Around) =>
  isPhone(written, near) ? written : undefined;

const PHONES = [
  // A number that is complete ends there, even if another follows: "13800138000 2 mugs".
  rule(re`(?<![\d+])(?:\+?(?:00)?86[\s-]?)?1[3-9]\d[\s-]?\d{4}[\s-]?\d{4}${END}`, readPhone),
  rule(
    re`(?<![\d+])(?:\(\+\d{1,3}\)\s?|\+)?(?:\d{1,4}[\s.-]?)?(?:\(\d{1,5}\)[\s-]?)?\d{1,15}(?:(?<!\d{9})[\s.-]\d{2,10}){0,5}${END}`,
    readPhone,
  ),
];

const EMAILS = [
  rule(
    re`(?<![\w.%+à-ɏ-])[\w.%+à-ɏ-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,5}\.[a-z]{2,24}(?![a-z\d])`,
    ([all]) => all,
  ),
];

export const findEmails = (plain: string): Found<string>[] => (plain.includes("@") ? scan(plain, EMAILS) : []);
export const findPhones = (plain: string): Found<string>[] => outside(scan(plain, PHONES), findEmails(plain));

/** Email addresses, half-width and in the case typed. */
export function readEmails(text: string): Found<string>[] {
  return findEmails(fold(text)).map(({ start, end }) => ({
    start,
    end,
    value: text.slice(start, end).normalize("NFKC").replaceAll("。", "."),
  }));
}

/** Numbers that are phones by their shape or by the words before them. Other runs of digits may be order ids. */
export const readPhones = (text: string): Found<string>[] => findPhones(fold(text));

/** The whole text as a phone number, for when one was asked for. */
export function asPhone(answer: string): string | undefined {
  const written = fold(answer).trim().replace(/[.!]$/, "");
  const { length } = digitsIn(written);
  return length >= 7 && length <= 15 && /^\(?\+?[\d ().-]+$/.test(written) && !DATE.test(written) ? written : undefined;
}
