import { fold } from "../text/fold.ts";
import { re } from "../text/pattern.ts";
import { type Found, rule, scan } from "../text/scan.ts";

const NAME_LETTER = re`[\w%+à-ɏ-]`;
/** One dot or apostrophe may join two parts of a name. Several dots are an ellipsis. */
const NAME = `(?<!${NAME_LETTER}[.']?)${NAME_LETTER}{1,64}(?:[.']${NAME_LETTER}{1,64}){0,8}\\.?`;
const HOST = re`(?:[a-z\d-]{1,63}\.){1,6}[a-z]{2,24}(?![a-z\d])`;

const EMAILS = [rule(`${NAME}@${HOST}`, ([all]) => all)];

export const findEmails = (plain: string): Found<string>[] => (plain.includes("@") ? scan(plain, EMAILS) : []);

/** Email addresses, half-width and in the case typed. */
export function readEmails(text: string): Found<string>[] {
  return findEmails(fold(text)).map(({ start, end }) => ({
    start,
    end,
    value: text.slice(start, end).normalize("NFKC").replaceAll("。", ".").replaceAll("’", "'"),
  }));
}
