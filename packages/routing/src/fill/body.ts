import {
  findPhrases,
  hasPhrase,
  isPhrase,
  phraseEnd,
  readClauses,
  readMood,
  readOpening,
  type Span,
  without,
  withoutCourtesy,
} from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import type { Slot } from "../skills/slots.ts";
import { type Id, isFirm, timeSpans, touches, within } from "../utterance.ts";
import { fillImplied } from "./choices.ts";
import { countedIn } from "./counted.ts";
import { namesNothing } from "./empty.ts";
import { findFrame } from "./frame.ts";
import type { Sheet } from "./sheet.ts";

const isCode = ({ value }: Id) => /^[a-z]+-\d+$/i.test(value);

/** With no frame, the free text is what is left once the skill's own words are taken off both ends. */
function betweenOwnWords(sheet: Sheet): Span | undefined {
  const { profile, said } = sheet;
  const taken = [...sheet.taken, ...(sheet.slots("id").length > 0 ? said.ids.filter(isFirm) : [])];
  const { head, folded } = said;
  const asked = head.start + readOpening(folded.slice(head.start, head.end), ["filler", "asking", "having"]).end;
  const question = asked + phraseEnd(folded.slice(asked, head.end), "question", 0);
  // "I wanted to know if…" names no thing.
  const opening = phraseEnd(folded, "whether", question + 1) > question + 1 ? question : asked;
  const purpose = profile.counts
    ? findPhrases(folded, "purpose").findLast(({ start }) => !isAllOwn({ start: opening, end: start }, sheet))
    : undefined;
  const closing = Math.min(head.end, purpose?.start ?? head.end);
  const words = said.words.filter((word) => word.start >= opening && word.end <= closing && !touches(word, taken));
  const verb = said.verbs.find(({ act }) => act === profile.act);
  let named = false;
  const first = words.findIndex((word, index) => {
    const isNoun = isIn(profile.nouns, words, index);
    const isOwn = isNoun || (!named && (isIn(profile.before, words, index) || (verb && within(word, verb))));
    named ||= isNoun && profile.card.effect === "write" && !isPhrase((words[index + 1] ?? word).stem, "article");
    return !isOwn && word.kind !== "stop";
  });
  const last = words.findLastIndex((word, index) => word.kind !== "stop" && !isIn(profile.after, words, index));
  // These little words carry a title's meaning: 给妈妈打电话, "get milk".
  const lead = profile.card.effect === "write" && isPhrase(words[first - 1]?.stem, "lightVerb") ? 1 : 0;
  const [start, end] = [words[first - lead]?.start, words[last]?.end];
  if (start === undefined || end === undefined || start >= end) return undefined;
  const hasEnding = words.slice(last + 1).some(({ kind }) => kind !== "stop") || profile.card.effect !== "write";
  return { start, end: hasEnding ? end : head.end };
}

/** Where the free text stands. `framed` text is the user's own to the last word. */
export function findBody(sheet: Sheet): (Span & { framed: boolean }) | undefined {
  const { profile, said } = sheet;
  const { text, folded, head } = said;
  const tells = (span: Span) => !namesNothing(withoutCourtesy(cut(span, sheet)), sheet);

  const frame = profile.card.effect === "write" ? findFrame(profile, said) : undefined;
  const framed = frame && { start: frame.start, end: text.length, framed: frame.opens };
  if (framed && tells(framed)) return framed;
  if (sheet.asked === profile.body?.name && profile.card.effect === "write") {
    const from = sheet.taken.find((span) => folded.slice(0, span.start).trim() === "")?.end ?? 0;
    const start = phraseEnd(folded, "answering", from + readOpening(folded.slice(from), []).end);
    return tells({ start, end: text.length }) ? { start, end: text.length, framed: true } : undefined;
  }
  const counted = profile.counts && sheet.slots("number").some(({ name }) => sheet.spoken.has(name)) && countedIn(said);
  if (
    counted &&
    sheet.isFree(counted) &&
    !said.words.some((word, at) => within(word, counted) && isIn(profile.before, said.words, at))
  )
    return { ...(said.ids.find((id) => within(id, counted) && isCode(id)) ?? counted), framed: false };
  const inner = betweenOwnWords(sheet);
  const isEmpty = inner && !said.words.some((word) => word.kind === "content" && within(word, inner));
  const isScrap =
    inner && (profile.card.effect === "write" ? inner.end - inner.start === 1 || (isEmpty && head.start > 0) : isEmpty);
  // A code names the thing by itself, whatever is said around it.
  const code = inner && profile.card.effect !== "write" && said.ids.find((id) => within(id, inner) && isCode(id));
  if (inner && !isScrap) return { start: (code || inner).start, end: (code || inner).end, framed: false };
  const elsewhere = profile.card.effect === "read" && said.ids.find(isCode);
  if (elsewhere) return { start: elsewhere.start, end: elsewhere.end, framed: false };
  if (sheet.asked === profile.body?.name && said.words.length <= 3 && said.mood === "bare")
    return { ...head, framed: false };

  // "The lamp arrived broken, open a ticket": the background is what the request is about.
  const background = readClauses(text)
    .map(({ start, end }) => ({ start, end: start < head.start ? Math.min(end, head.start) : end }))
    .filter((clause) => !touches(clause, [head]) && tells(clause) && !isAllOwn(clause, sheet));
  const side = background.filter(({ start }) => start < head.start === (background[0]?.start ?? 0) < head.start);
  const [from, to] = [side[0], side.at(-1)];
  if (!from || !to || readMood(text.slice(from.start, from.end)) === "question") return undefined;
  // A complaint is what a ticket is about. A reminder is about something planned, and "my memory is poor" is not.
  const told = { start: from.start, end: to.end };
  const isShort =
    side.length === 1 &&
    readMood(text.slice(told.start, told.end)) === "bare" &&
    said.words.filter((word) => within(word, told)).length <= 5;
  const isPlanned =
    isShort ||
    timeSpans(said).some((span) => !touches(span, [head])) ||
    touches(told, findPhrases(folded, "having")) ||
    hasPhrase(folded.slice(head.start, head.end), "pronoun");
  if (sheet.slots("date-time").length > 0 && !isPlanned) return undefined;
  const opening =
    sheet.taken.find(
      ({ start }) => folded.slice(from.start, Math.max(from.start, start)).trim() === "" && start >= from.start,
    )?.end ?? from.start;
  const start = opening + readOpening(folded.slice(opening, to.end), ["filler", "having"]).end;
  return { start, end: to.end, framed: true };
}

const isAllOwn = (span: Span, { said, profile }: Sheet) =>
  profile.counts &&
  said.words.every(
    (word, at) => !within(word, span) || word.kind !== "content" || isIn(profile.before, said.words, at),
  );

function cut({ start, end }: Span, { said, taken }: Sheet): string {
  const inside = taken
    .filter((span) => span.end > start && span.start < end)
    .map((span) => ({ start: Math.max(span.start, start) - start, end: Math.min(span.end, end) - start }));
  const text = said.text.slice(start, end);
  return inside.length > 0 ? without(text, inside) : text;
}

export function fillBody(slot: Slot, span: Span | undefined, sheet: Sheet): void {
  const value = span && withoutCourtesy(cut(span, sheet));
  if (span && value && !namesNothing(value, sheet)) {
    sheet.quote(slot, value, span);
    // Each further code asks the same question of another thing.
    const codes = sheet.profile.card.effect === "read" ? sheet.said.ids.filter(isCode) : [];
    if (codes[0]?.value === value)
      sheet.further = codes.slice(1).map((code) => ({ param: slot.name, id: code.value, label: "", summary: "" }));
    return;
  }
  fillImplied(slot, sheet);
}
