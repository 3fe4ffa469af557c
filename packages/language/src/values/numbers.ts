import { englishOrdinals } from "../en/ordinals.ts";
import { englishQuantities } from "../en/quantities.ts";
import type { Span } from "../text/span.ts";
import { chineseOrdinals } from "../zh/ordinals.ts";
import { chineseQuantities } from "../zh/quantities.ts";
import type { Quantity } from "./quantity.ts";
import { scanner } from "./scanner.ts";

const findNumbers = scanner(chineseQuantities, englishQuantities);
const findOrdinals = scanner(chineseOrdinals, englishOrdinals);

/** Cardinals in digits or words, with their measure words. Digits inside an id, a date or a clock time are none. */
export function readNumbers(text: string): (Span & Quantity)[] {
  return findNumbers(text).map(({ start, end, value }) => ({ start, end, ...value }));
}

/** Places in a list: 1 is the first, and -1 the last. */
export function readOrdinals(text: string): (Span & { position: number })[] {
  return findOrdinals(text).map(({ start, end, value }) => ({ start, end, position: value }));
}
