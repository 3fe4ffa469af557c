import {
  type Clause,
  findPhrases,
  fold,
  isHan,
  isPhrase,
  readClauses,
  readMood,
  readOpening,
  type Span,
  withoutCourtesy,
} from "@skillbus/language";
import { type Anchor, isIn, pastTerm } from "../skills/anchors.ts";
import type { Slot } from "../skills/slots.ts";
import { isFirm, MOST, timeSpans, touches } from "../utterance.ts";
import type { Sheet } from "./sheet.ts";

export type Found = Span & { value: string };

interface Announcement {
  cue: Span;
  /** Where the value begins, if one follows. */
  start: number | undefined;
  sure: boolean;
}

/** The places where the user announces this parameter, the surest first. */
export function announcements(slot: Slot, sheet: Sheet): Announcement[] {
  const { words, folded } = sheet.said;
  const anchors = sheet.profile.anchors.get(slot.name) ?? [];
  const cues = words
    .flatMap(({ start }, index) =>
      anchors.flatMap((anchor) => {
        const past = pastTerm(words, index, anchor.cue);
        const end = past && words[past - 1]?.end;
        if (!past || !end || !sheet.isFree({ start, end })) return [];
        // A Chinese cue is the end of a longer word, as 件人 is of 收件人.
        let first = index;
        while (first > index - 3 && sheet.profile.vocabulary.has(`${words[first - 1]?.stem}${words[first]?.stem}`))
          first--;
        return [{ anchor, past, cue: { start: words[first]?.start ?? start, end } }];
      }),
    )
    .slice(0, MOST);
  const links = cues.length > 0 ? findPhrases(folded, "becomes") : [];

  const startAfter = ({ tail, link }: Anchor, past: number, cue: Span) => {
    const isDirect = tail?.every((stem, offset) => words[past + offset]?.stem === stem);
    // In "send {amount} to {payee} for {memo}" the memo follows "for", and not the first "to".
    if (!isDirect && link && slot.kind === "text" && !isHan(link) && !isPhrase(link, "becomes"))
      return words.slice(past).find(({ stem }) => stem === link)?.end;
    const leadsToThing = tail?.length === 0 && isPhrase(words[past]?.stem, "belonging");
    if (!tail || !isDirect || leadsToThing) return links.find(({ end }) => end > cue.end)?.end;
    const end = words[past + tail.length - 1]?.end ?? cue.end;
    return links.find((link) => link.end > end && folded.slice(end, link.start).trim() === "")?.end ?? end;
  };
  return cues
    .map(({ anchor, past, cue }) => ({ cue, start: startAfter(anchor, past, cue), sure: anchor.sure }))
    .sort((one, other) => Number(other.sure) - Number(one.sure) || (other.start ?? 0) - (one.start ?? 0));
}

/** Whether a clause goes on with the value before it, as the town goes on with a street. */
function continues(clause: Clause, slot: Slot, cues: Span[], { said, profile }: Sheet): boolean {
  if (clause.after === "sentence" || slot.kind === "person") return false;
  const first = said.words.findIndex(({ start }) => start >= clause.start);
  // In "…, Leeds same phone" the town still belongs to the address.
  const opensWithTown =
    slot.kind === "address" &&
    /^[A-Z]/.test(said.text.charAt(said.words[first]?.start ?? 0)) &&
    said.words[first]?.kind === "content" &&
    !isIn(profile.vocabulary, said.words, first);
  if (touches(clause, cues) && !opensWithTown) return false;
  // A Chinese name or title holds no pause.
  if (
    slot.kind === "text" &&
    slot.name !== "reason" &&
    clause.after === "comma" &&
    isHan(said.folded.charAt(clause.start))
  )
    return false;
  const own = said.words.filter((word) => word.kind !== "stop" && touches(word, [clause]) && !touches(word, said.ids));
  // A lone code after an address is its postal code.
  const givesId =
    touches(clause, said.ids.filter(isFirm)) &&
    (own.length > 0 || slot.kind !== "address") &&
    own.every((_, at) => isIn(profile.vocabulary, own, at));
  const text = said.text.slice(clause.start, clause.end);
  return (
    !givesId &&
    (clause.after === "and" || readMood(withoutCourtesy(text)) === "bare" || said.words[first]?.stem === "the")
  );
}

/** Reads a value from a given place up to the next thing that is plainly not part of it. */
export function valueReader(slot: Slot, sheet: Sheet): (from: number) => Found | undefined {
  const { text, folded, ids } = sheet.said;
  const cues = sheet.profile.slots
    .filter((other) => other !== slot && other.kind !== "id")
    .flatMap((other) => announcements(other, sheet).flatMap(({ cue, sure }) => (sure ? [cue] : [])));
  const clauseEnds = readClauses(text).flatMap((clause, index, all) =>
    index === 0 || continues(clause, slot, cues, sheet) ? [] : (all[index - 1]?.end ?? []),
  );
  const beforeIds = ids
    .filter(isFirm)
    .flatMap(({ start }) => findPhrases(folded.slice(0, start), "leadsToId")[0]?.start ?? []);
  // One Chinese character may as well be a part of a name: 乐从大道.
  const denials = findPhrases(folded, "not").filter(({ start, end }) => end - start > 1);
  const remarks =
    slot.kind === "person"
      ? [...findPhrases(folded, "remark").filter(({ start }) => folded[start - 1] === " "), ...timeSpans(sheet.said)]
      : [];
  const asides = slot.kind === "text" ? [] : [...remarks, ...findPhrases(folded, "reason"), ...denials, ...cues];
  const stops = [...clauseEnds, ...beforeIds, ...[...sheet.taken, ...asides].map(({ start }) => start)];

  return (from) => {
    const start = from + readOpening(folded.slice(from), slot.kind === "text" ? [] : ["whose"]).end;
    const end = Math.min(text.length, ...stops.filter((stop) => stop > start));
    const typed = withoutCourtesy(text.slice(start, end));
    const value = typed.slice(0, findPhrases(fold(typed), "dangling")[0]?.start).trimEnd();
    return value && sheet.isFree({ start, end }) ? { start, end, value } : undefined;
  };
}
