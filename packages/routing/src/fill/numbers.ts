import { endsWithPhrase, isPhrase, readTimes } from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import { labelsOf, type Slot } from "../skills/slots.ts";
import { timeSpans, touches, within } from "../utterance.ts";
import { type Amount, amountsFor, countsCents, valueFor } from "./amounts.ts";
import { assign, evidence, isTurnedDown, SIGNS } from "./assign.ts";
import { spansOf } from "./choices.ts";
import { blanked } from "./several-times.ts";
import type { Sheet } from "./sheet.ts";

const METRIC = /^ ?(kg|g|lb|oz|[mck]m|m|ml|l|[kmgt]b)s?\b/;
const BARE_NUMBER = /^ ?((to|at|for|from|by) )?\w+$/;

/** Measure words that count people or anything, and so rule no parameter out. */
const ANY_MEASURE = /[个位人元块]/;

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

/** "500MB" is no number of GB, for a parameter whose name or triggers give its unit. */
function isInOtherUnit({ end }: Amount, slot: Slot, { said, profile }: Sheet): boolean {
  const typed = METRIC.exec(said.folded.slice(end))?.[1];
  const known = [...profile.neighbours(slot).after, ...slot.name.split("_")].flatMap(
    (word) => METRIC.exec(word)?.[1] ?? [],
  );
  return typed !== undefined && known.length > 0 && !known.includes(typed) && !known.includes(`${typed}b`);
}

function take(amount: Amount, slot: Slot, sheet: Sheet): void {
  const { said, profile } = sheet;
  // "Raise it by 200" is no 200 for a skill whose triggers say "to".
  const { before } = profile.neighbours(slot);
  const leads = (kind: "becomes" | "byHowMuch") => [...before].some((lead) => isPhrase(lead, kind));
  const isDifference =
    endsWithPhrase(said.folded.slice(0, amount.start), "byHowMuch") && leads("becomes") && !leads("byHowMuch");
  const value = isDifference || isInOtherUnit(amount, slot, sheet) ? undefined : valueFor(amount, slot);
  if (value === undefined) {
    sheet.taken.push(amount);
    sheet.spoken.add(slot.name);
    sheet.leaveOpen(slot.name, { reason: "unclear" });
    return;
  }
  // The value's name goes with it, so that "quantity 2" leaves nothing in the free text.
  const named = profile.body ? labelsOf(slot).flatMap((label) => spansOf(label, said)) : [];
  sheet.quote(slot, value, amount, [amount, ...named.slice(0, 1)]);
  if (countsCents(slot) || (!within(amount, said.head) && !sheet.resumes)) sheet.doubt();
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
  for (const [slot, amount] of assign(slots, amountsFor(sheet, slots), score)) take(amount, slot, sheet);
}

export function fillNumbers(sheet: Sheet): void {
  const all = sheet.slots("number");
  const slots = all.filter(({ name }) => !sheet.spoken.has(name));
  if (slots.length === 0) return;
  const { said } = sheet;
  // "Make it 2" is a time only for a skill that takes one.
  const times = timeSpans(said).filter(({ start, end }) => !BARE_NUMBER.test(said.folded.slice(start, end)));
  const usable = amountsFor(sheet, slots).filter((amount) => "length" in amount || !touches(amount, times));
  // An id that is all digits competes for them, and is left to its own reader if it wins.
  const ids = sheet.slots("id").filter(({ schema }) => schema.pattern);
  const shared = assign([...slots, ...ids], usable, (amount, slot) => scoreOf(amount, slot, sheet));
  for (const [slot, amount] of shared) if (slot.kind === "number") take(amount, slot, sheet);

  const open = slots.filter((slot) => !shared.has(slot));
  const needed = open.filter((slot) => sheet.lacks(slot));
  const slot = open.find(({ name }) => name === sheet.asked) ?? [open, needed].find((some) => some.length === 1)?.[0];
  if (!slot) return;
  const left = usable.filter((amount) => ![...shared.values()].includes(amount) && mayStandFor(amount, slot, sheet));
  // In "I have 2, order 1 more" the request has its own number.
  const amount = left.find((one) => within(one, said.head)) ?? left[0];
  if (!amount) return;
  take(amount, slot, sheet);
  if ((all.length === 1 && within(amount, said.head)) || slot.name === sheet.asked) return;
  // With several numbers to fill, or none in the request itself, this is only the one that was left.
  sheet.doubt();
  if (left.length > 1) sheet.leaveOpen(slot.name, { reason: "unclear" });
}

/** Whether a number that nothing announces can be the value. "One room" is no number of nights. */
function mayStandFor(amount: Amount, slot: Slot, sheet: Sheet): boolean {
  if (isTurnedDown(amount, slot, sheet)) return false;
  if ("length" in amount)
    return slot.unit !== undefined && sheet.lacks(slot) && (!sheet.asked || sheet.asked === slot.name);
  const next = sheet.said.words.find(({ start }) => start >= amount.end);
  const countsAnother = amount.unit !== undefined || (next?.kind === "content" && next.start - amount.end === 1);
  if (slot.unit) return !countsAnother;
  return (
    sheet.slots("number").length === 1 || slot.name === sheet.asked || !amount.unit || ANY_MEASURE.test(amount.unit)
  );
}
