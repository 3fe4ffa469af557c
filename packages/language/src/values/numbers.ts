import { englishLengths } from "../en/durations.ts";
import { englishOrdinals } from "../en/ordinals.ts";
import { englishQuantities } from "../en/quantities.ts";
import { hasChinese } from "../text/detect.ts";
import { fold } from "../text/fold.ts";
import { type Found, type Rule, scan } from "../text/scan.ts";
import type { Span } from "../text/span.ts";
import { inDays } from "../time/duration.ts";
import { chineseLengths } from "../zh/durations.ts";
import { chineseOrdinals } from "../zh/ordinals.ts";
import { chineseQuantities } from "../zh/quantities.ts";
import type { Quantity } from "./quantity.ts";

/** Chinese text borrows English words, so the English rules always apply. */
function scanner<T>(chinese: Rule<T>[], english: Rule<T>[]): (text: string) => Found<T>[] {
  const both = [...chinese, ...english];
  return (text) => scan(fold(text), hasChinese(text) ? both : english);
}

const findNumbers = scanner(chineseQuantities, englishQuantities);
const findLengths = scanner(chineseLengths, englishLengths);
const findOrdinals = scanner(chineseOrdinals, englishOrdinals);

/** Cardinals in digits or words, with their measure words. Digits inside an id, a date or a clock time are none. */
export function readNumbers(text: string): (Span & Quantity)[] {
  return findNumbers(text).map(({ start, end, value }) => ({ start, end, ...value }));
}

/** Lengths of time that come to whole days. A month counts as 30 days, and a year as 365. */
export function readDays(text: string): (Span & { days: number })[] {
  return findLengths(text)
    .map(({ start, end, value }) => ({ start, end, days: inDays(value) }))
    .filter(({ days }) => Number.isInteger(days));
}

/** Places in a list: 1 is the first, and -1 the last. */
export function readOrdinals(text: string): (Span & { position: number })[] {
  return findOrdinals(text).map(({ start, end, value }) => ({ start, end, position: value }));
}
