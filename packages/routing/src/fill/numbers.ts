import {
  endsWithPhrase,
  findPhrases,
  isHan,
  isPhrase,
  lengthIn,
  readLengths,
  readNumbers,
  readTimes,
  type Span,
} from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import { labelsOf, type Slot, typeOf } from "../skills/slots.ts";
import { isFirm, MOST, shifted, timeSpans, touches, within } from "../utterance.ts";
import { assign, evidence, isTurnedDown, SIGNS, uncorrected } from "./assign.ts";
import { spansOf } from "./choices.ts";
import { blanked } from "./several-times.ts";
import type { Sheet } from "./sheet.ts";

const BARE_NUMBER = /^ ?((to|at|for|from|by) )?\w+$/;

/** Measure words that count people or anything, and so rule no parameter out. */
const ANY_MEASURE = /[个位人元块]/;

type Length = ReturnType<typeof readLengths>[number];
export type Amount = Length | (Span & { value: number; unit?: string });

/** The numbers in a text. "2 weeks" is a length of time, and holds no 2. */
export function amountsIn(text: string): Amount[] {
  const lengths = readLengths(text).slice(0, MOST);
  const numbers = readNumbers(text).slice(0, MOST);
  return [...lengths, ...numbers.filter((number) => !touches(number, lengths))].sort((a, b) => a.start - b.start);
}

/** The amount in the parameter's own unit, if it is one that the parameter can take. */
export function valueFor(amount: Amount, { name, schema, unit }: Slot): number | undefined {
  const stated = "value" in amount ? amount.value : unit ? lengthIn(amount.length, unit) : Number.NaN;
  const value = /(^|_)cents$/.test(name) ? Math.round(stated * 100) : stated;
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
  return (
    isBuilding ||
    /^ [A-Z][a-z]/.test(after) ||
    (/ [A-Z][a-z]+ $/.test(before) && !/^ [a-z]{2}(?<! (at|on|to))/.test(after))
  );
}

function candidates(sheet: Sheet, slots: Slot[]): Amount[] {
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

function scoreOf(amount: Amount, slot: Slot, sheet: Sheet): number {
  const { folded, text } = sheet.said;
  if (isTurnedDown(amount, slot, sheet)) return 0;
  const beside = evidence(amount, slot, sheet);
  if (slot.kind === "id")
    return slot.fits(text.slice(amount.start, amount.end).normalize("NFKC")) ? beside + SIGNS.slight : 0;
  // "When you get a sec" is a length of time, and no answer to how many months.
  if ("length" in amount)
    return slot.unit && (beside > 0 || valueFor(amount, slot) !== undefined) ? beside + SIGNS.unit : 0;
  // A value's sign or a word such as "to" sets it apart from an id of as many digits.
  const isAmount =
    /[$£€¥]\s*$/.test(folded.slice(0, amount.start)) || endsWithPhrase(folded.slice(0, amount.start), "becomes");
  return beside + (isAmount && sheet.slots("number").length === 1 ? SIGNS.near : 0);
}

function take(amount: Amount, slot: Slot, sheet: Sheet): void {
  const { said, profile } = sheet;
  // "Raise it by 200" is no 200 for a skill whose triggers say "to".
  const { before } = profile.neighbours(slot);
  const leads = (kind: "becomes" | "byHowMuch") => [...before].some((lead) => isPhrase(lead, kind));
  const isDifference =
    endsWithPhrase(said.folded.slice(0, amount.start), "byHowMuch") && leads("becomes") && !leads("byHowMuch");
  const value = isDifference ? undefined : valueFor(amount, slot);
  if (value === undefined) {
    sheet.taken.push(amount);
    sheet.spoken.add(slot.name);
    sheet.leaveOpen(slot.name, { reason: "unclear" });
    return;
  }
  // The value's name goes with it, so that "quantity 2" leaves nothing in the free text.
  const named = profile.body ? labelsOf(slot).flatMap((label) => spansOf(label, said)) : [];
  sheet.quote(slot, value, amount, [amount, ...named.slice(0, 1)]);
  if (!within(amount, said.head) && !sheet.resumes) sheet.doubt();
  // A skill that counts in the user's own unit is likely the one meant, and "5GB" is no count of anything else.
  if ("length" in amount || evidence(amount, slot, sheet) >= SIGNS.unit) sheet.fit *= profile.counts ? 1 : 4;
  else if (profile.counts && /^[a-z]/.test(said.folded.slice(amount.end))) sheet.fit *= 0.2;
}

/** Takes the numbers that their unit gives to a parameter, before a reader of times can take "2 nights" for its own. */
export function fillMeasured(sheet: Sheet): void {
  const slots = sheet.slots("number");
  if (slots.length === 0 || sheet.slots("date-time", "date", "time").length === 0) return;
  const { text, words, times } = sheet.said;
  const isMeasured = (amount: Amount, slot: Slot) => {
    if ("length" in amount)
      return !touches(amount, timeSpans(sheet.said)) || evidence(amount, slot, sheet) >= SIGNS.lead;
    const { after, names } = sheet.profile.neighbours(slot);
    const next = words.findIndex(({ start }) => start >= amount.end);
    const isCounted = words[next]?.kind === "content" && (isIn(after, words, next) || isIn(names, words, next));
    // "For two tonight at 8" has its hour elsewhere.
    const time = words[next - 2]?.stem === "for" && times.find((one) => touches(amount, [one]));
    const hasOtherHour = time && readTimes(blanked(text, [amount]), time.clock).some(({ stated }) => stated.hour);
    return isCounted || (hasOtherHour && evidence(amount, slot, sheet) >= SIGNS.lead);
  };
  const score = (amount: Amount, slot: Slot) => (isMeasured(amount, slot) ? scoreOf(amount, slot, sheet) : 0);
  for (const [slot, amount] of assign(slots, candidates(sheet, slots), score)) take(amount, slot, sheet);
}

export function fillNumbers(sheet: Sheet): void {
  const all = sheet.slots("number");
  const slots = all.filter(({ name }) => !sheet.spoken.has(name));
  if (slots.length === 0) return;
  const { said } = sheet;
  // "Make it 2" is a time only for a skill that takes one.
  const times = timeSpans(said).filter(({ start, end }) => !BARE_NUMBER.test(said.folded.slice(start, end)));
  const usable = candidates(sheet, slots).filter((amount) => "length" in amount || !touches(amount, times));
  // An id that is all digits competes for them, and is left to its own reader if it wins.
  const ids = sheet.slots("id").filter(({ schema }) => schema.pattern);
  const shared = assign([...slots, ...ids], usable, (amount, slot) => scoreOf(amount, slot, sheet));
  for (const [slot, amount] of shared) if (slot.kind === "number") take(amount, slot, sheet);

  const open = slots.filter((slot) => !shared.has(slot));
  const needed = open.filter(({ name, required }) => required && sheet.request.params[name] === undefined);
  const slot = open.find(({ name }) => name === sheet.asked) ?? [open, needed].find((some) => some.length === 1)?.[0];
  if (!slot) return;
  const left = usable.filter((amount) => ![...shared.values()].includes(amount) && mayStandFor(amount, slot, sheet));
  // In "I have 2, order 1 more" the request has its own number.
  const amount = left.find((one) => within(one, said.head)) ?? left[0];
  if (!amount) return;
  take(amount, slot, sheet);
  if (all.length === 1 || slot.name === sheet.asked) return;
  // With several numbers to fill, this is only the one that was left.
  sheet.doubt();
  if (left.length > 1) sheet.leaveOpen(slot.name, { reason: "unclear" });
}

/** Whether a number that nothing announces can be the value. "One room" is no number of nights. */
function mayStandFor(amount: Amount, slot: Slot, sheet: Sheet): boolean {
  if (isTurnedDown(amount, slot, sheet)) return false;
  const isLacking = slot.required && sheet.request.params[slot.name] === undefined;
  if ("length" in amount) return slot.unit !== undefined && isLacking && (!sheet.asked || sheet.asked === slot.name);
  const next = sheet.said.words.find(({ start }) => start >= amount.end);
  const countsAnother = amount.unit !== undefined || (next?.kind === "content" && next.start - amount.end === 1);
  if (slot.unit) return !countsAnother;
  return (
    sheet.slots("number").length === 1 || slot.name === sheet.asked || !amount.unit || ANY_MEASURE.test(amount.unit)
  );
}
