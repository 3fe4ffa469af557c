import { readTimes, resolveDate, type Span, type TimeMention } from "@skillbus/language";
import type { Slot } from "../skills/slots.ts";
import { assign, evidence } from "./assign.ts";
import type { Sheet } from "./sheet.ts";

/** The text with spaces in place of the spans, so that all else stays where it was. */
export const blanked = (text: string, spans: Span[]) =>
  spans.reduce((rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end), text);

/** A time for each parameter: by the words beside it, as in "back on Friday", and otherwise in the order given. */
export function shareTimes(read: TimeMention[], slots: Slot[], sheet: Sheet): (TimeMention | undefined)[] {
  const rivals = slots.filter((slot) => slots.some((other) => other !== slot && other.kind === slot.kind));
  const mentions = rivals.length > 0 ? read.flatMap((mention) => parted(mention, sheet)) : read;
  const announced = assign(rivals, mentions, (mention, slot) => evidence(mention, slot, sheet));
  const rest = mentions.filter((mention) => ![...announced.values()].includes(mention));
  return slots.map((slot) => announced.get(slot) ?? rest.shift());
}

/** The reader joins pieces that stand apart into one time. Where they make none, each side of the gap is its own. */
function parted(mention: TimeMention, { said: { text } }: Sheet): TimeMention[] {
  const { spans, clock } = mention;
  const gap = spans.findIndex(({ start }, at) => at > 0 && /\S/.test(text.slice(spans[at - 1]?.end, start)));
  const cut = spans[gap]?.start;
  if (cut === undefined || resolveDate(mention).ok) return [mention];
  const readBetween = (start: number, end: number) => readTimes(" ".repeat(start) + text.slice(start, end), clock);
  return [...readBetween(mention.start, spans[gap - 1]?.end ?? cut), ...readBetween(cut, mention.end)];
}
