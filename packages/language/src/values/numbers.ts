import { englishLengths } from "../en/durations.ts";
import { englishNumbers, englishOrdinals, type Quantity } from "../en/numbers.ts";
import { fold } from "../text/fold.ts";
import { scan } from "../text/scan.ts";
import type { Span } from "../text/span.ts";
import { inDays } from "../time/duration.ts";
import { chineseLengths } from "../zh/durations.ts";
import { chineseNumbers, chineseOrdinals } from "../zh/numbers.ts";

const NUMBERS = [...chineseNumbers, ...englishNumbers];
const LENGTHS = [...chineseLengths, ...englishLengths];
const ORDINALS = [...chineseOrdinals, ...englishOrdinals];

/** Cardinals in digits or words, with their measure words. Digits inside an id, a date or a clock time are none. */
export function readNumbers(text: string): (Span & Quantity)[] {
  return scan(fold(text), NUMBERS).map(({ start, end, value }) => ({ start, end, ...value }));
}

/** Lengths of time that come to whole days. A month counts as 30 days, and a year as 365. */
export function readDays(text: string): (Span & { days: number })[] {
  return scan(fold(text), LENGTHS)
    .map(({ start, end, value }) => ({ start, end, days: inDays(value) }))
    .filter(({ days }) => Number.isInteger(days));
}

/** Places in a list: 1 is the first, and -1 the last. */
export function readOrdinals(text: string): (Span & { position: number })[] {
  return scan(fold(text), ORDINALS).map(({ start, end, value }) => ({ start, end, position: value }));
}
