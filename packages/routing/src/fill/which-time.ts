import {
  type Clock,
  hasPhrase,
  isPhrase,
  phraseEnd,
  readClauses,
  readOrdinals,
  readTimes,
  refineTime,
  resolveDate,
  resolveTime,
  type Span,
  type TimeMention,
} from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import type { Slot } from "../skills/slots.ts";
import { shifted, timeSpans, touches, within } from "../utterance.ts";
import { afterthoughtAround } from "./afterthought.ts";
import { blanked, timesWithin } from "./several-times.ts";
import type { Sheet } from "./sheet.ts";

import type { SpokenTime } from "./times.ts";

type Chosen = Pick<SpokenTime, "mention" | "here">;

/** The one time that several clauses give between them, where they do. */
export function acrossClauses(mentions: TimeMention[], sheet: Sheet, clock: Clock): Chosen | undefined {
  const apart = inOwnClause(mentions, sheet, clock);
  if (apart) return apart;
  if (!sheet.profile.body) return sheet.slots("date").length > 0 ? dayInOwnClause(mentions, sheet, clock) : undefined;
  return withAfterthought(mentions, sheet, clock) ?? afterBackground(mentions, sheet, clock);
}

/** "From March 14, there'll be 4 of us" makes no one time, and its first clause by itself names a day. */
function dayInOwnClause(mentions: TimeMention[], sheet: Sheet, clock: Clock): Chosen | undefined {
  const { text, folded, head } = sheet.said;
  if (mentions.every((mention) => resolveDate(mention).ok) || hasPhrase(folded, "repair")) return undefined;
  const rest = blanked(text, sheet.taken);
  const days = readClauses(text)
    .flatMap((clause) => timesWithin(clause, rest, clock))
    .filter((mention) => resolveDate(mention).ok);
  const own = days.filter((day) => within(day, head));
  const [mention, rival] = own.length > 0 ? own : days;
  if (!mention || rival) return undefined;
  sheet.taken.push(...mention.spans);
  sheet.doubt();
  return { mention, here: mention };
}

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

/** "At 4pm to ring the vet. Oh, that's for Friday" completes or corrects its time after the title. */
function withAfterthought([own, added, more]: TimeMention[], sheet: Sheet, clock: Clock) {
  const span = own?.stated.hour && added && !more && afterthoughtAround(added, sheet.said);
  const mention =
    span && span.start >= own.end && refineTime(own, sheet.said.text.slice(added.start, added.end), clock);
  if (!mention) return undefined;
  sheet.taken.push(...own.spans, span);
  sheet.doubt();
  return { mention, here: own };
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

export function describesOwnNoun({ end }: TimeMention, { said: { words }, profile }: Sheet): boolean {
  return isIn(
    profile.heads,
    words,
    words.findIndex(({ start, kind }) => start >= end && kind !== "stop"),
  );
}

/** Of several times, the one that is the value and does not describe something. */
export function onlyTime(mentions: TimeMention[], slot: Slot, sheet: Sheet): TimeMention[] {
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
  // "It is for Thursday, but I need Sunday" ends with the new day.
  const isChange = sheet.profile.act === "change" || sheet.said.verbs[0]?.act === "change";
  const latest = target ?? (mentions.every((time) => !within(time, sheet.said.head)) ? mentions.at(-1) : undefined);
  if (latest && isChange && !sheet.profile.body) return [latest];
  // "My current plan is too small, so…" says nothing of when.
  const saysNothing = (time: TimeMention) =>
    (time.attributive && !within(time, sheet.said.head)) ||
    isPhrase(sheet.said.folded.slice(time.start, time.end), "atOnce");
  if (!slot.required && sheet.profile.card.effect !== "read" && mentions.every(saysNothing)) return [];
  // "We land at 1, so book the car for 2." A reminder's background may hold its time, and no other skill's does.
  const own = sheet.profile.body ? [] : mentions.filter((time) => within(time, sheet.said.head) && time.stated.day);
  const plain = (own.length > 0 ? own : mentions).filter(({ attributive }) => !attributive);
  const timed = plain.filter(({ stated }) => stated.hour);
  const [best] = [...timed, ...plain, ...mentions];
  // "At 9 after the holidays" is not the next 9 o'clock.
  const next = (best?.end ?? 0) + 1;
  const isTied = best && !best.stated.day && phraseEnd(sheet.said.folded, "timing", next) > next;
  // "The 3pm call" need not give the time of the reminder.
  if (isTied || (plain.length === 0 && best?.stated.hour && !describesOwnNoun(best, sheet))) sheet.doubt();
  return best ? [best] : [];
}
