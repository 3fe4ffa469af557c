import { fold } from "../text/fold.ts";
import { overlaps } from "../text/span.ts";
import type { TimeMention } from "../time/parts.ts";
import { readNumbers } from "../values/numbers.ts";
import { beforeClosing, findPhrases, phraseEnd, readOpening } from "./phrases.ts";
import { isHan, readWords, type Word } from "./words.ts";

/** How many words back a speaker goes to say something again. */
const REACH = 8;

/**
 * The message with a slip that the user corrected as they went left out: "call Bo, I mean call Al" is "call Al".
 * The correction must begin as the slip did, or both must be numbers. A time that was read whole is left alone.
 */
export function withoutSlip(text: string, times: TimeMention[]): string {
  const folded = fold(text);
  const settled = times.flatMap(({ parts, spans }) => (parts.unclear ? [] : spans));
  const marker = findPhrases(folded, "repair").find((span) => !settled.some((other) => overlaps(span, other)));
  if (!marker) return text;
  const words = readWords(text);
  const before = words.filter(({ end }) => end <= marker.start).slice(-REACH);
  const past = marker.end + readOpening(folded.slice(marker.end), ["repair", "hesitation"]).end;
  const resumed = phraseEnd(folded, "repairLink", past);
  const [first, second] = words.filter(({ start }) => start >= resumed);
  if (!first) return text;

  const numbers = readNumbers(text);
  const isNumber = (word: Word) => /\d/.test(word.stem) || numbers.some(({ start }) => start === word.start);
  const repeats = (word: Word, at: number) =>
    word.stem === first.stem && (!isHan(word.stem) || before[at + 1]?.stem === second?.stem || word.kind === "stop");
  const parallels = (word: Word, at: number) =>
    isNumber(word) === isNumber(first) &&
    (second && before[at + 1]?.stem === second.stem
      ? isNumber(word) || !isHan(word.stem)
      : isNumber(word) && at === before.length - 1);
  const isLoneNumber = isNumber(first) && !second;
  const slip =
    before.findLast(repeats) ?? before.findLast(parallels) ?? (isLoneNumber ? before.findLast(isNumber) : undefined);
  if (!slip) return text;
  // "Three lamps, I mean two" says the number again and no more, so the rest stands.
  const said = words.filter(({ start }) => start >= first.start && start < beforeClosing(folded, "courtesy"));
  const slipped = before.slice(before.indexOf(slip));
  const isNumberOnly = isNumber(first) && said.slice(1).every(({ stem }, at) => stem === slipped[at + 1]?.stem);
  if (isNumberOnly)
    return text.slice(0, slip.start) + text.slice(first.start, first.end) + text.slice(slip.end, marker.start);
  // A new time alone replaces no other words.
  const isTimeOnly = said.every((word) => times.some((time) => overlaps(word, time)));

  return isTimeOnly && slipped.length > said.length ? text : text.slice(0, slip.start) + text.slice(first.start);
}
