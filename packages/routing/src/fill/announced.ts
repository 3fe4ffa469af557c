import {
  findPhrases,
  isAddress,
  isPersonName,
  phraseEnd,
  readClauses,
  readMood,
  readOpening,
  readWords,
  type Span,
  withoutCourtesy,
} from "@skillbus/language";
import { type Anchor, isIn, pastTerm } from "../skills/anchors.ts";
import type { Slot } from "../skills/slots.ts";
import { isFirm, timeSpans, touches } from "../utterance.ts";
import { isRejected } from "./rejected.ts";
import type { Sheet } from "./sheet.ts";

interface Announcement {
  cue: Span;
  /** Where the value begins, if one follows. */
  start: number | undefined;
  sure: boolean;
}

function announcements(slot: Slot, sheet: Sheet): Announcement[] {
  const { words, folded } = sheet.said;
  const links = findPhrases(folded, "becomes");
  const startAfter = ({ tail }: Anchor, past: number, cueEnd: number) => {
    const next = words[past];
    const direct = tail?.every((stem, offset) => words[past + offset]?.stem === stem);
    const leadsToThing = tail?.length === 0 && /^(of|on|for)$/.test(next?.stem ?? "");
    if (!tail || !direct || leadsToThing) return links.find(({ end }) => end > cueEnd)?.end;
    const end = words[past + tail.length - 1]?.end ?? cueEnd;
    return links.find((link) => link.end > end && folded.slice(end, link.start).trim() === "")?.end ?? end;
  };
  return (sheet.profile.anchors.get(slot.name) ?? [])
    .flatMap((anchor) =>
      words.flatMap(({ start }, index) => {
        const past = pastTerm(words, index, anchor.cue);
        const end = past && words[past - 1]?.end;
        if (!past || !end || !sheet.isFree({ start, end })) return [];
        return [{ cue: { start, end }, start: startAfter(anchor, past, end), sure: anchor.sure }];
      }),
    )
    .sort((one, other) => Number(other.sure) - Number(one.sure) || (other.start ?? 0) - (one.start ?? 0));
}

/** Whether the user named this parameter, with or without a value. */
export const isNamed = (slot: Slot, sheet: Sheet) => announcements(slot, sheet).some(({ sure }) => sure);

/** A value runs to the next thing that is plainly not part of it. */
function valueFrom(from: number, slot: Slot, sheet: Sheet): (Span & { value: string }) | undefined {
  const { text, folded, ids, words } = sheet.said;
  const start = from + readOpening(folded.slice(from), []).end;
  const others = sheet.profile.slots.filter((other) => other !== slot && other.kind !== "id");
  const cues = others.flatMap((other) => announcements(other, sheet).flatMap(({ cue, sure }) => (sure ? [cue] : [])));
  const clauseEnds = readClauses(text).flatMap((clause, index, all) => {
    const said = text.slice(clause.start, clause.end);
    const continues =
      clause.after !== "sentence" &&
      slot.kind !== "person" &&
      !touches(clause, [...cues, ...ids.filter((id) => isFirm(id) && slot.kind !== "address")]) &&
      !(
        slot.kind === "address" &&
        ids.some(
          (id) =>
            isFirm(id) &&
            touches(id, [clause]) &&
            isIn(sheet.profile.nouns, words, words.findIndex((word) => word.end > id.start) - 1),
        )
      ) &&
      (clause.after === "and" || readMood(said) === "bare" || /^\s*the\b/i.test(said)) &&
      phraseEnd(folded, "not", clause.start + said.length - said.trimStart().length) <= clause.start + 1;
    return continues ? [] : (all[index - 1]?.end ?? []);
  });
  const beforeIds = ids.filter(isFirm).flatMap(({ start }) => {
    const lead = /(\b(for|on|of) (the |my )?([a-z]+ )?)$/.exec(folded.slice(Math.max(0, start - 30), start));
    return lead ? [start - lead[0].length] : [];
  });
  const asides = slot.kind === "text" ? [] : [...findPhrases(folded, "reason"), ...findPhrases(folded, "not"), ...cues];
  const stops = [...sheet.taken, ...asides].map((span) => span.start);
  const end = Math.min(text.length, ...[...clauseEnds, ...beforeIds, ...stops].filter((stop) => stop > start));
  const value = withoutCourtesy(text.slice(start, end)).replace(/ (and|with)$/i, "");
  return value && sheet.isFree({ start, end }) ? { start, end, value } : undefined;
}

/** An address is known by its look, so any link or clause may open one. */
function findAddress(slot: Slot, sheet: Sheet) {
  const { text, folded, ids } = sheet.said;
  const links = findPhrases(folded, "becomes");
  const opened = (start: number) => start + readOpening(folded.slice(start), ["correction", "filler", "yes"]).end;
  const starts = [
    ...[...links, ...ids.filter(isFirm), ...sheet.taken].map(({ end }) => end),
    ...announcements(slot, sheet).map(({ cue }) => cue.end),
    ...readClauses(text).map(({ start }) => opened(start)),
  ];
  for (const start of [...new Set(starts)].sort((one, other) => one - other)) {
    const found = valueFrom(start, slot, sheet);
    if (!found || touches(found, links) || isRejected(found, folded) || !isAddress(found.value)) continue;
    const words = readWords(found.value);
    const opensWithId = ids.some((id) => isFirm(id) && id.start === found.start);
    const isRequest =
      words.some((_, index) => isIn(sheet.profile.nouns, words, index)) ||
      sheet.said.verbs.some((verb) => verb.start === found.start && verb.act !== "create") ||
      !["bare", "statement"].includes(readMood(found.value)) ||
      /^(i|we|my|it|我)$/.test(words[0]?.stem ?? "");
    if (!opensWithId && !isRequest) return found;
  }
  return undefined;
}

function findText(slot: Slot, sheet: Sheet) {
  const { said } = sheet;
  const times = sheet.slots("date-time", "date", "time").length > 0 ? timeSpans(said) : [];
  const reasons = slot.name === "reason" ? findPhrases(said.folded, "reason") : [];
  const leads = [...announcements(slot, sheet), ...reasons.map(({ end }) => ({ start: end, sure: true }))];
  if (slot.name === sheet.asked) leads.push({ start: phraseEnd(said.folded, "becomes", 0), sure: true });

  for (const { start, sure } of leads) {
    const found = start === undefined ? undefined : valueFrom(start, slot, sheet);
    if (!found) continue;
    const words = said.words.filter((word) => touches(word, [found]) && !touches(word, [...times, ...said.ids]));
    if (words.every(({ kind }) => kind === "stop") || (!sure && touches(found, times))) continue;
    if (slot.kind === "person" && !isPersonName(found.value)) continue;
    if (!sure) sheet.doubt();
    return found;
  }
  return undefined;
}

/** Fills the free text that is not the request's body: each value follows words that announce it. */
export function fillAnnounced(sheet: Sheet): void {
  for (const slot of [...sheet.slots("person"), ...sheet.slots("address"), ...sheet.slots("text")]) {
    const found = slot.kind === "address" ? findAddress(slot, sheet) : findText(slot, sheet);
    if (!found) continue;
    // What leads up to the value goes with it, so that "and ship it to" is not left in the body.
    const lead = announcements(slot, sheet).find(
      ({ cue, start = -1 }) => cue.end <= start && Math.abs(start - found.start) <= 2,
    );
    const adjacent = lead && sheet.profile.body ? [{ start: lead.cue.start, end: found.start }] : [];
    sheet.quote(slot, found.value, found, [found, ...adjacent]);
  }
}
