import {
  type Clock,
  hasPhrase,
  phraseEnd,
  readClauses,
  readOrdinals,
  readTimes,
  refineTime,
  resolveClock,
  resolveDate,
  resolveTime,
  type Span,
  type TimeMention,
} from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import type { Slot } from "../skills/slots.ts";
import type { Gap } from "../types.ts";
import { shifted, timeSpans, touches, type Utterance, within } from "../utterance.ts";
import { isRejected } from "./rejected.ts";
import type { Sheet } from "./sheet.ts";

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
  const { text, times } = sheet.said;

  const partial = sheet.request.gaps?.[first.name]?.time;
  const refined = partial && (first.name === sheet.asked || times.length > 0) && refineTime(partial, text, clock);
  if (refined) {
    const whole = { start: 0, end: text.length };
    const here = times[0] ?? { ...whole, spans: [whole] };
    sheet.taken.push(...here.spans);
    return [{ slot: first, mention: refined, here }];
  }

  const free = times.filter((time) => time.spans.every((span) => sheet.isFree(span)) && !isDenied(time, sheet.said));
  const apart = slots.length === 1 ? inOwnClause(free, sheet, clock) : undefined;
  if (apart) return [{ slot: first, ...apart }];
  const led = slots.length === 1 && sheet.profile.body ? afterBackground(free, sheet, clock) : undefined;
  if (led) return [{ slot: first, ...led }];
  const mentions = slots.length > 1 ? free : onlyTime(free, first, sheet);
  return slots.flatMap((slot, index) => {
    // "Tomorrow at 3" gives both a date and a time of day.
    const shared = slot.kind !== first.kind ? mentions[0] : undefined;
    const mention = mentions[index] ?? shared;
    if (!mention || (slots.length > 1 && slot.kind === "time" && !mention.stated.hour)) return [];
    // "The 3pm call" is a part of the title, and "a 7am alarm" is not.
    const isInTitle = mention.attributive && sheet.profile.body && !describesOwnNoun(mention, sheet);
    if (!isInTitle) sheet.taken.push(...mention.spans);
    // "From 2 to 4pm" begins at 2, for a skill that has no use for the end.
    const until = slots.length === 1 && mention.role === "from" ? free[free.indexOf(mention) + 1] : undefined;
    if (until?.role === "to") sheet.taken.push(...until.spans);
    return [{ slot, mention, here: mention }];
  });
}

const isDenied = (time: TimeMention, { folded, denied }: Utterance) =>
  touches(time, denied) || (time.role !== "from" && isRejected(time, folded));

/**
 * The talk around a request has time words too: "I queued all morning, remind me at 3pm". Where all of it together
 * makes no one time, the only clause that names an hour is read by itself.
 */
function inOwnClause(mentions: TimeMention[], sheet: Sheet, clock: Clock) {
  const { text, folded, head, words } = sheet.said;
  const isBroken = (mention: TimeMention) => {
    const result = resolveTime(mention);
    return !result.ok && result.likely === undefined && result.problem !== "needs_hour";
  };
  const clauses = mentions.some(isBroken) && !hasPhrase(folded, "repair") ? readClauses(text) : [];
  const timed = clauses.flatMap((clause) => {
    const [mention, another] = touches(clause, [head]) ? readTimes(text.slice(clause.start, clause.end), clock) : [];
    return mention?.stated.hour && !another && !isBroken(mention) ? { clause, mention } : [];
  });
  const [only, rival] = timed;
  if (!only || rival || clauses.length < 2) return undefined;

  const { clause, mention } = only;
  // A fragment may amend the time, and anything after a series may limit it.
  const isRemark = (other: Span) =>
    words.filter((word) => word.kind === "content" && within(word, other) && !touches(word, timeSpans(sheet.said)))
      .length > 1 && !(mention.recurs && other.start > clause.start);
  if (
    !clauses.every(
      (other) => other === clause || isRemark(other) || (other.end <= head.start && !touches(other, mentions)),
    )
  )
    return undefined;
  const here = { ...shifted(mention, clause.start), spans: mention.spans.map((span) => shifted(span, clause.start)) };
  sheet.taken.push(...here.spans);
  sheet.doubt();
  return { mention, here };
}

/** In "the match is at 3pm tomorrow, remind me at 2pm" the request has the hour, and the background its day. */
function afterBackground(mentions: TimeMention[], sheet: Sheet, clock: Clock) {
  const { text, head } = sheet.said;
  const event = mentions.findLast(({ end }) => end <= head.start);
  const own = mentions.find(({ start }) => start >= head.start);
  if (!event || !own?.stated.hour || own.attributive) return undefined;
  const borrows = event.stated.day && event.parts.dayOffset !== 0 && !own.stated.day && !own.recurs;
  const mention = borrows ? refineTime(event, text.slice(own.start, own.end), clock) : own;
  if (!mention) return undefined;
  if (borrows) sheet.doubt();
  sheet.taken.push(...own.spans);
  return { mention, here: own };
}

function describesOwnNoun({ end }: TimeMention, { said: { words }, profile }: Sheet): boolean {
  return isIn(
    profile.heads,
    words,
    words.findIndex(({ start, kind }) => start >= end && kind !== "stop"),
  );
}

/** Of several times, the one that is the value and does not describe something. */
function onlyTime(mentions: TimeMention[], slot: Slot, sheet: Sheet): TimeMention[] {
  const target = mentions.findLast(({ role }) => role === "to");
  if (slot.schema.relative_to) {
    const { text, folded, head } = sheet.said;
    const ordinals = readOrdinals(text);
    // Before the request, "class is now 8pm" gives the new time and "I'm off tomorrow" only a reason.
    const isAnnounced = hasPhrase(folded.slice(0, head.start), "becomes") && mentions.some(({ stated }) => stated.hour);
    const isValue = ({ attributive, role, end }: TimeMention) =>
      !attributive &&
      role !== "from" &&
      (end > head.start || isAnnounced) &&
      !ordinals.some((ordinal) => ordinal.end === end);
    const last = target ?? mentions.findLast(isValue);
    return last ? [last] : [];
  }
  const plain = mentions.filter(({ attributive }) => !attributive);
  const timed = plain.filter(({ stated }) => stated.hour);
  const [best] = [...timed, ...plain, ...mentions];
  // "At 9 after the holidays" is not the next 9 o'clock.
  const next = (best?.end ?? 0) + 1;
  const isTied = best && !best.stated.day && phraseEnd(sheet.said.folded, "timing", next) > next;
  // "The 3pm call" need not give the time of the reminder.
  if (isTied || (plain.length === 0 && best?.stated.hour && !describesOwnNoun(best, sheet))) sheet.doubt();
  return best ? [best] : [];
}

export function settleTime({ slot, mention, here }: SpokenTime, sheet: Sheet, base: string | undefined): void {
  sheet.spoken.add(slot.name);
  if (slot.kind !== "date-time") {
    const result = slot.kind === "date" ? resolveDate(mention) : resolveClock(mention);
    // An hour is a value that a skill taking only a day has no use for.
    if (mention.stated.hour && sheet.slots("time").length === 0) sheet.fit *= 0.3;
    if (result.ok) sheet.quote(slot, "date" in result ? result.date : result.time, here, []);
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
