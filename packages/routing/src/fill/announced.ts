import { findPhrases, fold, isPersonName, phraseEnd, readClauses, type Span } from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import type { Slot } from "../skills/slots.ts";
import { MOST, timeSpans, touches } from "../utterance.ts";
import { checkBeside, findAddress } from "./address.ts";
import { namesNothing } from "./empty.ts";
import { announcements, type Found, valueReader } from "./extent.ts";
import { findCompany, findNameBefore, upToCompany } from "./names.ts";
import type { Sheet } from "./sheet.ts";

/** Whether an unquoted value holds a pause or a remark, at which it may have been meant to end. */
function mayRunOn({ start, value }: Found, { said }: Sheet): boolean {
  if (said.folded.charAt(start).match(/["'《]/)) return false;
  const folded = fold(value);
  const hasPause = readClauses(value).some(({ after }) => after === "comma");
  return (
    hasPause || findPhrases(folded, "remark").some((remark) => remark.start > 0 && folded[remark.start - 1] === " ")
  );
}

function findText(slot: Slot, sheet: Sheet): Found | undefined {
  const { said, profile } = sheet;
  const reasons = slot.name === "reason" ? findPhrases(said.folded, "reason").slice(0, 1) : [];
  const leads = [...announcements(slot, sheet), ...reasons.map(({ end }) => ({ start: end, sure: true }))];
  if (slot.name === sheet.asked) leads.push({ start: phraseEnd(said.folded, "becomes", 0), sure: true });
  if (leads.length === 0) return undefined;
  // "The recipient is my mum, make it Ann Bell" gives the name at a later link.
  if (slot.kind === "person" && leads[0]?.sure)
    for (const { end } of findPhrases(said.folded, "becomes").slice(0, MOST))
      if (end > (leads[0].start ?? end)) leads.push({ start: end, sure: false });

  const times = sheet.slots("date-time", "date", "time").length > 0 ? timeSpans(said) : [];
  const valueFrom = valueReader(slot, sheet);
  for (const { start, sure } of leads) {
    const found = start === undefined ? undefined : upToCompany(valueFrom(start));
    if (!found) continue;
    const words = said.words.filter((word) => touches(word, [found]) && !touches(word, [...times, ...said.ids]));
    // Asked for a title, a user may give the time instead.
    const isGuess = !sure || (slot.name === sheet.asked && said.times.some(({ stated }) => stated.hour));
    if (
      words.every(({ kind }) => kind === "stop") ||
      namesNothing(found.value, sheet) ||
      (isGuess && touches(found, times))
    )
      continue;
    if (profile.card.effect === "read" && words.some((_, at) => isIn(profile.nouns, words, at))) continue;
    if (slot.kind === "person" && !isPersonName(found.value)) continue;
    if (slot.kind === "person" && words.some((_, at) => isIn(sure ? profile.nouns : profile.vocabulary, words, at)))
      continue;
    // A value that is announced in the talk before the request does not run on into it.
    if (found.start < said.head.start && (found.end > said.head.start || !sure)) continue;
    if (!sure || (slot.kind === "text" && mayRunOn(found, sheet))) sheet.doubt();
    return found;
  }
  return undefined;
}

/** Fills the free text that is not the request's body: each value follows words that announce it. */
export function fillAnnounced(sheet: Sheet): void {
  for (const slot of [...sheet.slots("person"), ...sheet.slots("address"), ...sheet.slots("text")]) {
    const found =
      slot.kind === "address"
        ? findAddress(slot, sheet)
        : (findNameBefore(slot, sheet) ?? findText(slot, sheet) ?? findCompany(slot, sheet));
    if (!found) continue;
    // What leads up to the value goes with it, so that "delivered to" is not left in the body.
    const leads = sheet.profile.body ? announcements(slot, sheet) : [];
    const [lead] = leads
      .filter(({ start }) => start && Math.abs(start - found.start) <= 2)
      .sort((one, other) => other.cue.end - one.cue.end);
    const pieces: Span[] = lead ? [{ start: lead.cue.start, end: found.end }] : [found];
    sheet.quote(slot, found.value, found, pieces);
    if (slot.kind === "address") checkBeside(found, sheet);
  }
}
