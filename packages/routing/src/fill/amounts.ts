import { findPhrases, isHan, lengthIn, readLengths, readNumbers, type Span } from "@skillbus/language";
import { type Slot, typeOf } from "../skills/slots.ts";
import { isFirm, MOST, shifted, touches } from "../utterance.ts";
import { evidence, SIGNS, uncorrected } from "./assign.ts";
import type { Sheet } from "./sheet.ts";

const CENTS_AFTER = /^\s*(cents?\b|pence\b|p\b|分(?!钟|鐘))/i;
/** After a word with a capital, a number that counts something is no part of the name: "to Leeds 3 people". */
const NOUN_AFTER = /^ (?!at|on|to)[a-z]{2}/;

type Length = ReturnType<typeof readLengths>[number];
export type Amount = Length | (Span & { value: number; unit?: string });

/** The numbers in a text. "2 weeks" is a length of time, and holds no 2. */
export function amountsIn(text: string): Amount[] {
  const lengths = readLengths(text).slice(0, MOST);
  const numbers = readNumbers(text)
    .slice(0, MOST)
    .map((number) => (CENTS_AFTER.test(text.slice(number.end)) ? { ...number, unit: "cents" } : number));
  return [...lengths, ...numbers.filter((number) => !touches(number, lengths))].sort((a, b) => a.start - b.start);
}

export const countsCents = ({ name }: Slot) => /(^|_)cents$/.test(name);

/** The amount in the parameter's own unit, if it is one that the parameter can take. */
export function valueFor(amount: Amount, slot: Slot): number | undefined {
  const { schema, unit } = slot;
  const stated = "value" in amount ? amount.value : unit ? lengthIn(amount.length, unit) : Number.NaN;
  const isInCents = "value" in amount && amount.unit === "cents";
  const value = countsCents(slot) && !isInCents ? Math.round(stated * 100) : stated;
  const { minimum = Number.NEGATIVE_INFINITY, maximum = Number.POSITIVE_INFINITY } = schema;
  const fits = value >= Number(minimum) && value <= Number(maximum) && (schema.enum?.includes(value) ?? true);
  return fits && (typeOf(schema) !== "integer" || Number.isInteger(value)) ? value : undefined;
}

/** Counts that only the skill's own unit shows to be such: "an extra bag", and 五餐 with no common measure word. */
function beforeUnits({ said, profile }: Sheet, slots: Slot[]): Amount[] {
  const { words, text } = said;
  const units = new Set(slots.flatMap((slot) => [...profile.neighbours(slot).after]));
  return words.flatMap((word, at): Amount | never[] => {
    const previous = words[at - 1];
    if (!previous || word.kind === "stop" || !units.has(word.stem)) return [];
    if (!isHan(word.stem)) return /^(an?|another|one)$/.test(previous.stem) ? { ...previous, value: 1 } : [];
    const from = Math.max(0, word.start - 3);
    const number = readNumbers(text.slice(from, word.start)).at(-1);
    return number && from + number.end === word.start ? { ...shifted(number, from), value: number.value } : [];
  });
}

/** "Pause it in three weeks" does not say for how long. A look-up may count so, as may a trigger. */
const takesOffset = (length: Length, slot: Slot, sheet: Sheet) =>
  evidence(length, slot, sheet) >= SIGNS.lead + SIGNS.near ||
  (sheet.profile.card.effect === "read" && sheet.slots("date-time", "date").length === 0);

/** "Terminal 2" and "14 Mill Lane" are names, for a skill that takes one. */
function isInName({ start, end }: Span, sheet: Sheet): boolean {
  if (sheet.slots("name").every(({ schema }) => schema.format === "person")) return false;
  const { text, folded } = sheet.said;
  const [before, after] = [text.slice(Math.max(1, start - 20), start), text.slice(end, end + 3)];
  const isBuilding = /[号栋楼室弄]/.test(folded.charAt(start - 1) + folded.charAt(end));
  return isBuilding || /^ [A-Z][a-z]/.test(after) || (/ [A-Z][a-z]+ $/.test(before) && !NOUN_AFTER.test(after));
}

/** The numbers in the message that these parameters could take. */
export function amountsFor(sheet: Sheet, slots: Slot[]): Amount[] {
  const { said, profile } = sheet;
  // "For my 3 year old" counts nothing.
  const purposes = profile.counts ? findPhrases(said.folded, "purpose") : [];
  const others = [...said.ids.filter(isFirm), ...purposes.map(({ end }) => ({ start: end, end: end + 2 }))];
  const read = amountsIn(said.text);
  const usable = [...read, ...beforeUnits(sheet, slots).filter((count) => !touches(count, read))]
    .filter((amount) => sheet.isFree(amount) && !touches(amount, others) && !isInName(amount, sheet))
    .filter(
      (amount) =>
        "value" in amount || slots.some((slot) => slot.unit && (!amount.isOffset || takesOffset(amount, slot, sheet))),
    );
  return uncorrected(usable, sheet);
}
