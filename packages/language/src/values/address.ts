import { englishNames } from "../en/places.ts";
import { findPhrases } from "../speech/phrases.ts";
import { hasChinese } from "../text/detect.ts";
import { fold } from "../text/fold.ts";
import type { Span } from "../text/span.ts";
import { chineseNames } from "../zh/places.ts";
import { isAddress, MAX_LENGTH } from "./plausible.ts";

/** The address within a text, less the talk on either side. It is `sure` when nothing was cut and all of it looks like one. */
export function addressIn(text: string): (Span & { sure: boolean }) | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const folded = fold(text);
  const grammar = hasChinese(folded) ? chineseNames : englishNames;
  const start = grammar.addressStart(folded);
  const isWhole = (end: number) => isAddress(text.slice(start, end));
  const remarks = findPhrases(folded, "remark").map((remark) => remark.start);
  // "Unit I" and "Isle Is" keep their capitals, and "I" before a verb does not.
  const isName = (at: number) => /^[A-Z][A-Za-z]*(?:$|,| [A-Z\d])/.test(text.slice(at, at + 24));
  const ends = [...remarks.filter((at) => !isName(at)), ...grammar.addressEnds(text)].filter((at) => at > start);
  const cut = ends.sort((one, other) => one - other).find(isWhole) ?? text.length;
  const end = start + text.slice(start, cut).replace(/[\s,，、]+$/, "").length;
  if (!isWhole(end)) return undefined;
  return { start, end, sure: start === 0 && cut === text.length && grammar.isPlainAddress(folded) };
}
