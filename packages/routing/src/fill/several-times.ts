import {
  type Clock,
  hasPhrase,
  lengthIn,
  readLengths,
  readNumbers,
  readTimes,
  resolveDate,
  type Span,
  type TimeMention,
} from "@skillbus/language";
import type { Slot } from "../skills/slots.ts";
import { assign, evidence, SIGNS } from "./assign.ts";
import type { Sheet } from "./sheet.ts";

const NIGHTS = /^\s*(?:nights?|晚)/i;
const DAY_SECONDS = 86_400;
/** The name of a parameter that closes a period. */
const ENDING = /(^|_)(end|until|to|out|return|back)(_|$)/;

/** The text with spaces in place of the spans, so that all else stays where it was. */
export const blanked = (text: string, spans: Span[]) =>
  spans.reduce((rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end), text);

/** The times that a part of the text gives when read by itself, at their places in the whole. */
export const timesWithin = ({ start, end }: Span, text: string, clock: Clock) =>
  readTimes(" ".repeat(start) + text.slice(start, end), clock);

/** A time for each parameter: by the words beside it, as in "back on Friday", and otherwise in the order given. */
export function shareTimes(read: TimeMention[], slots: Slot[], sheet: Sheet): (TimeMention | undefined)[] {
  const rivals = slots.filter((slot) => slots.some((other) => other !== slot && other.kind === slot.kind));
  // "Move it from the 12th to the 26th" gives an old day and a new one, and not the two ends of a stay.
  const isOld = ({ role }: TimeMention) =>
    role === "from" && sheet.profile.act === "change" && hasPhrase(sheet.said.folded, "from");
  const mentions = (rivals.length > 0 ? read.flatMap((mention) => parted(mention, sheet)) : read).filter(
    (mention) => !isOld(mention),
  );
  const isItsEnd = ({ role }: TimeMention, slot: Slot) =>
    role !== undefined && sheet.profile.neighbours(slot).before.has(role);
  const announced = assign(
    rivals,
    mentions,
    (mention, slot) => evidence(mention, slot, sheet) + (isItsEnd(mention, slot) ? SIGNS.unit : 0),
  );
  const rest = mentions.filter((mention) => ![...announced.values()].includes(mention));
  return slots.map((slot) => announced.get(slot) ?? rest.shift());
}

/** The reader joins pieces that stand apart into one time. Where they make none, each side of the gap is its own. */
function parted(mention: TimeMention, { said: { text } }: Sheet): TimeMention[] {
  const { spans, clock } = mention;
  const gap = spans.findIndex(({ start }, at) => at > 0 && /\S/.test(text.slice(spans[at - 1]?.end, start)));
  const cut = spans[gap]?.start;
  if (cut === undefined || resolveDate(mention).ok) return [mention];
  const sides = [
    { start: mention.start, end: spans[gap - 1]?.end ?? cut },
    { start: cut, end: mention.end },
  ];
  return sides.flatMap((side) => timesWithin(side, text, clock));
}

/** The two parameters that open and close a period, if the skill has such. */
function periodOf({ profile }: Sheet): Slot[] {
  const [first, last] = profile.slots.filter(({ kind }) => kind === "date" || kind === "date-time");
  return first && last?.kind === first.kind && ENDING.test(last.name) ? [first, last] : [];
}

/** How long the user says the period is. Days are left out, since the last may or may not count. */
export function periodLength(sheet: Sheet): (Span & { seconds: number }) | undefined {
  const { text } = sheet.said;
  const [start] = periodOf(sheet);
  if (!start) return undefined;
  const nights = (number: Span & { value: number }) => {
    const [unit] = NIGHTS.exec(text.slice(number.end)) ?? [];
    return unit ? { start: number.start, end: number.end + unit.length, seconds: number.value * DAY_SECONDS } : [];
  };
  const lengths =
    start.kind === "date"
      ? readNumbers(text).flatMap(nights)
      : readLengths(text).flatMap(({ length, isOffset, ...span }) =>
          isOffset ? [] : { ...span, seconds: lengthIn(length, "seconds") },
        );
  return lengths.find((span) => sheet.isFree(span) && span.seconds > 0);
}

/** Works out the end of a period from its start and its length, and asks again for an end that comes too early. */
export function settlePeriod(sheet: Sheet, length: ReturnType<typeof periodLength>): void {
  const [first, last] = periodOf(sheet);
  if (!first || !last) return;
  const [start = Number.NaN, end = Number.NaN] = [first, last].map(({ name }) =>
    Date.parse(String(sheet.request.params[name])),
  );
  if (length && start && !sheet.spoken.has(last.name)) {
    const instant = new Date(start + length.seconds * 1000).toISOString();
    sheet.quote(last, last.kind === "date" ? instant.slice(0, 10) : instant, length);
  } else if (end < start) sheet.leaveOpen(last.name, { reason: "unclear" });
}
