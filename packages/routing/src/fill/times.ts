import {
  type Clock,
  readClauses,
  readMood,
  readTimes,
  refineTime,
  resolveClock,
  resolveDate,
  resolveTime,
  type TimeMention,
} from "@skillbus/language";
import type { Slot } from "../skills/slots.ts";
import type { Gap } from "../types.ts";
import { touches, type Utterance } from "../utterance.ts";
import { valueFor } from "./amounts.ts";
import { isRejected } from "./rejected.ts";
import { blanked, shareTimes } from "./several-times.ts";
import type { Sheet } from "./sheet.ts";
import { acrossClauses, describesOwnNoun, onlyTime } from "./which-time.ts";

const FAR_OFF_MS = 305 * 86_400_000;

/** A time as the user gave it, and where in this utterance. They differ when it completes an earlier one. */
export interface SpokenTime {
  slot: Slot;
  mention: TimeMention;
  here: Pick<TimeMention, "start" | "end" | "spans">;
}

/** Gives each time parameter its words. They are resolved later, once the thing that they may lean on is known. */
export function claimTimes(sheet: Sheet, clock: Clock): SpokenTime[] {
  const slots = sheet.slots("date-time", "date", "time");
  const [first] = slots;
  if (!first) return [];
  const { text } = sheet.said;
  // In "for two weeks from Monday" another parameter has the weeks, and Monday is the time.
  const counts = sheet.profile.body ? [] : sheet.taken;
  const times = counts.length > 0 ? readTimes(blanked(text, counts), clock) : sheet.said.times;

  const partial = sheet.request.gaps?.[first.name]?.time;
  const refined = partial && (first.name === sheet.asked || times.length > 0) && refineTime(partial, text, clock);
  if (refined) {
    const whole = { start: 0, end: text.length };
    const here = times[0] ?? { ...whole, spans: [whole] };
    sheet.taken.push(...here.spans);
    return [{ slot: first, mention: refined, here }];
  }

  // "Make it 4" gives no day, though it could be an hour.
  const mayFit = ({ stated }: TimeMention) => stated.day || !stated.hour || slots.some(({ kind }) => kind !== "date");
  const free = times.filter(
    (time) => time.spans.every((span) => sheet.isFree(span)) && !isDenied(time, sheet.said) && mayFit(time),
  );
  const chosen = slots.length === 1 ? acrossClauses(free, sheet, clock) : undefined;
  if (chosen) return [{ slot: first, ...chosen }];
  const mentions = slots.length > 1 ? shareTimes(free, slots, sheet) : onlyTime(free, first, sheet);
  return slots.flatMap((slot, index) => {
    // "Tomorrow at 3" gives both a date and a time of day.
    const shared = slot.kind !== first.kind ? free[0] : undefined;
    const mention = mentions[index] ?? shared;
    if (!mention || (slots.length > 1 && slot.kind === "time" && !mention.stated.hour)) return [];
    // "The 3pm call" is a part of the title, and "a 7am alarm" is not.
    const isInTitle = mention.attributive && sheet.profile.body && !describesOwnNoun(mention, sheet);
    if (!isInTitle) sheet.taken.push(...mention.spans);
    // "From 2 to 4pm" begins at 2, for a skill that has no use for the end.
    const until = slots.length === 1 && mention.role === "from" ? free[free.indexOf(mention) + 1] : undefined;
    if (until?.role === "to" && until.start <= mention.end) takeRange(mention, until, sheet);
    return [{ slot, mention, here: mention }];
  });
}

/** A skill that takes a start and a length has its length from the range. Whether the last day counts is asked. */
function takeRange(from: TimeMention, until: TimeMention, sheet: Sheet): void {
  sheet.taken.push(...until.spans);
  const slot = sheet.slots("number").find(({ name, unit }) => unit && !sheet.spoken.has(name));
  if (!slot) return;
  const [start, end] = [resolveTime(from), resolveTime(until)].map((result) =>
    Date.parse((result.ok ? result.at : result.likely) ?? ""),
  );
  const length = { months: 0, days: 0, seconds: (Number(end) - Number(start)) / 1000 };
  const value =
    until.stated.hour && length.seconds > 0 ? valueFor({ ...until, length, isOffset: false }, slot) : undefined;
  if (value === undefined) sheet.leaveOpen(slot.name, { reason: "unclear" });
  else sheet.quote(slot, value, until, []);
}

/** A date that has just passed is read as next year's. A look-up, a removal or a story means this year's, and a request may. */
function meantDate(date: string, mention: TimeMention, sheet: Sheet): string {
  const { text } = sheet.said;
  const isFarOff = Date.parse(date) - Date.parse(mention.clock.sentAt) > FAR_OFF_MS;
  const clause = readClauses(text).find((one) => touches(mention, [one]));
  const isTold =
    clause !== undefined && ["story", "statement"].includes(readMood(text.slice(clause.start, clause.end)));
  if (!isFarOff || mention.parts.year !== undefined || mention.parts.month === undefined) return date;
  sheet.doubt();
  const lastYear = `${Number(date.slice(0, 4)) - 1}${date.slice(4)}`;
  return isTold || sheet.profile.act === "look" || sheet.profile.act === "remove" ? lastYear : date;
}

const isDenied = (time: TimeMention, { folded, denied }: Utterance) =>
  touches(time, denied) || (time.role !== "from" && isRejected(time, folded));

export function settleTime({ slot, mention, here }: SpokenTime, sheet: Sheet, base: string | undefined): void {
  sheet.spoken.add(slot.name);
  if (slot.kind !== "date-time") {
    const result = slot.kind === "date" ? resolveDate(mention) : resolveClock(mention);
    // An hour is a value that a skill taking only a day has no use for.
    if (mention.stated.hour && sheet.slots("time").length === 0) sheet.fit *= 0.3;
    if (result.ok) sheet.quote(slot, "date" in result ? meantDate(result.date, mention, sheet) : result.time, here, []);
    else if ("likely" in result && result.likely) sheet.quote(slot, result.likely, here, []);
    else sheet.leaveOpen(slot.name, { reason: "unclear" });
    return;
  }

  const result = resolveTime(mention, base ? { base } : {});
  const [rule] = sheet.slots("rrule");
  const [zone] = sheet.slots("timezone");
  const at = result.ok ? result.at : result.likely;
  // A skill that cannot repeat must not quietly do the first occurrence alone.
  if (result.recurrence && !rule) sheet.doubt();
  // In "reschedule the dentist on Friday" the day only says which one.
  if (at && base && Date.parse(at) === Date.parse(base)) {
    sheet.leaveOpen(slot.name, { reason: "missing" });
    return;
  }
  if (at === undefined) {
    const problem = result.ok ? "unclear" : result.problem;
    const reason = problem === "past" || problem === "needs_hour" || problem === "needs_day" ? problem : "unclear";
    const gap: Gap = { reason, time: mention };
    if (!result.ok && reason === "unclear" && result.options.length > 1) gap.readings = result.options.slice(0, 3);
    sheet.leaveOpen(slot.name, gap);
    return;
  }
  sheet.quote(slot, at, here, []);
  if (rule && result.recurrence) sheet.quote(rule, result.recurrence, here, []);
  if (zone && mention.namedZone) sheet.quote(zone, mention.namedZone, here, []);
}
