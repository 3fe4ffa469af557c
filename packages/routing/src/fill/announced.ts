import {
  addressIn,
  findPhrases,
  fold,
  hasPhrase,
  isAddress,
  isHan,
  isPersonName,
  isPhrase,
  pastInterjection,
  phraseEnd,
  readClauses,
  readMood,
  readWords,
  type Span,
  type Word,
  withoutCourtesy,
} from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import type { Slot } from "../skills/slots.ts";
import { isFirm, MOST, timeSpans, touches } from "../utterance.ts";
import { announcements, type Found, valueReader } from "./extent.ts";
import { isRejected } from "./rejected.ts";
import type { Sheet } from "./sheet.ts";

function narrowed(found: Found | undefined): (Found & { sure: boolean }) | undefined {
  const inner = found && addressIn(found.value);
  if (!found || !inner) return undefined;
  const end = inner.end < found.value.length ? found.start + inner.end : found.end;
  return { start: found.start + inner.start, end, value: found.value.slice(inner.start, inner.end), sure: inner.sure };
}

/** An address is known by its look, so any link or clause may open one. */
function findAddress(slot: Slot, sheet: Sheet): Found | undefined {
  const { text, folded, ids, verbs } = sheet.said;
  const links = findPhrases(folded, "becomes").slice(0, MOST);
  const opened = (start: number) => start + pastInterjection(folded.slice(start));
  const starts = [
    ...[...links, ...ids.filter(isFirm), ...sheet.taken].map(({ end }) => end),
    ...announcements(slot, sheet).map(({ cue }) => cue.end),
    ...readClauses(text).map(({ start }) => opened(start)),
  ];
  const valueFrom = valueReader(slot, sheet);
  for (const start of [...new Set(starts)].sort((one, other) => one - other).slice(0, MOST)) {
    const found = narrowed(valueFrom(start));
    if (!found || touches({ start, end: found.end }, links) || isRejected(found, folded)) continue;
    const words = readWords(found.value);
    // A street may bear any name: "4 Order Court".
    const isStreet = /^\d+\w? [A-Z]/.test(found.value);
    const isName = ({ start }: Span) => isStreet && /[A-Z]/.test(found.value.charAt(start));
    const isRequest =
      words.some((word, index) => isIn(sheet.profile.nouns, words, index) && !isName(word)) ||
      verbs.some((verb) => verb.start === found.start && verb.act !== "create") ||
      !["bare", "statement"].includes(readMood(found.value)) ||
      isPhrase(words[0]?.stem, "speaker");
    if (isRequest || ids.some((id) => isFirm(id) && id.start === found.start)) continue;
    // "The estate road is shut" has the words of an address, and neither a number nor a link that announces it.
    if (
      !found.sure &&
      !/\d/.test(fold(found.value)) &&
      !links.some(({ end }) => end === start) &&
      slot.name !== sheet.asked
    )
      continue;
    if (!found.sure) sheet.doubt();
    return withoutRecipient(found, sheet);
  }
  return undefined;
}

/** Whether an unquoted value holds a pause or a remark, at which it may have been meant to end. */
function mayRunOn({ start, value }: Found, { said }: Sheet): boolean {
  if (said.folded.charAt(start).match(/["'《]/)) return false;
  const folded = fold(value);
  const hasPause = readClauses(value).some(({ after }) => after === "comma");
  return (
    hasPause || findPhrases(folded, "remark").some((remark) => remark.start > 0 && folded[remark.start - 1] === " ")
  );
}

/** A company's name ends with its legal form, whatever is said after it. */
function upToCompany(found: Found | undefined): Found | undefined {
  const end = found && findPhrases(fold(found.value), "company").at(-1)?.end;
  return found && end && end < found.value.length
    ? { ...found, end: found.start + end, value: found.value.slice(0, end) }
    : found;
}

/** A company that nothing announces is the value of a skill's only name: "invoice A1 Acme Ltd". */
function findCompany(slot: Slot, sheet: Sheet): Found | undefined {
  const { said, profile } = sheet;
  const [form] =
    slot.kind === "text" && slot.name !== "reason" && profile.act === "create"
      ? findPhrases(said.folded, "company")
      : [];
  const clause = form && readClauses(said.text).find((one) => touches(form, [one]));
  if (!form || !clause || sheet.slots("text").length > 1) return undefined;
  const isOutside = (word: Word, index: number) =>
    word.end <= form.start &&
    (touches(word, said.ids) || isIn(profile.nouns, said.words, index) || (word.kind === "stop" && !isHan(word.stem)));
  const start = Math.max(clause.start, said.words[said.words.findLastIndex(isOutside) + 1]?.start ?? 0);
  if (start >= form.start) return undefined;
  sheet.doubt();
  return { start, end: form.end, value: said.text.slice(start, form.end).trim() };
}

/** "Ann Bell, 7 Oak Street" opens with its recipient. */
function withoutRecipient(address: Found, sheet: Sheet): Found {
  const [person] = sheet.slots("person").filter(({ name }) => !sheet.spoken.has(name));
  const [lead, name = ""] = /^(\D+ \D+?),? (?=\d+\w? \D)/.exec(address.value) ?? [];
  const isPlace = hasPhrase(fold(name), "building") || hasPhrase(fold(name), "company");
  if (!person || !lead || isPlace || !isPersonName(name) || !isAddress(address.value.slice(lead.length)))
    return address;
  sheet.quote(person, name, { start: address.start, end: address.start + name.length });
  sheet.doubt();
  return { ...address, start: address.start + lead.length, value: address.value.slice(lead.length) };
}

/** In "put Ann Bell as the recipient" the name comes before the word for it. */
function findNameBefore(slot: Slot, sheet: Sheet): Found | undefined {
  const { text, folded, words } = sheet.said;
  const cue = slot.kind === "person" ? announcements(slot, sheet).find(({ sure }) => sure)?.cue : undefined;
  const link =
    cue &&
    findPhrases(folded, "naming").find(({ end }) => folded.slice(end, cue.start).trim() === "" && end <= cue.start);
  if (!link) return undefined;
  const outside = words.findLastIndex(
    (word) =>
      word.end <= link.start && (word.kind === "stop" || touches(word, [...sheet.said.verbs, ...sheet.said.ids])),
  );
  const start = words[outside + 1]?.start ?? link.start;
  const value = text.slice(start, link.start).trim();
  return isPersonName(value) ? { start, end: link.start, value } : undefined;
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
    if (words.every(({ kind }) => kind === "stop") || (isGuess && touches(found, times))) continue;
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

/** A Chinese name that stands by itself near an address is probably its recipient, so it is shown and not dropped. */
function takeLoneName(person: Slot, sheet: Sheet): void {
  const { said, profile } = sheet;
  for (const { 0: name, index: start } of said.text.matchAll(/(?<!\p{L})\p{Script=Han}{2,3}(?!\p{L})/gu)) {
    const span = { start, end: start + name.length };
    const isOwn = said.words.some((word, at) => touches(word, [span]) && isIn(profile.nouns, said.words, at));
    if (isOwn || !sheet.isFree(span) || touches(span, said.verbs) || !isPersonName(withoutCourtesy(name))) continue;
    sheet.quote(person, name, span);
    sheet.doubt();
    return;
  }
}

/** A label reads "name, phone, address". Any other words left beside an address may be a part of it that was cut off. */
function checkBeside(address: Found, sheet: Sheet): void {
  const { said, profile } = sheet;
  const [person] = sheet.slots("person").filter(({ name }) => !sheet.spoken.has(name));
  const contact = sheet.taken.find((span) => !touches(span, [address]));
  if (person && contact) {
    const isAfter = contact.start > address.start;
    const beside = isAfter ? { start: address.end, end: contact.start } : { start: 0, end: contact.start };
    const name = withoutCourtesy(said.text.slice(beside.start, beside.end));
    // After an English address, such a word is as likely to be its town.
    const isLabel = isAfter ? isHan(name.charAt(0)) && sheet.isFree(beside) : said.verbs.length === 0;
    if (isLabel && isPersonName(name)) sheet.quote(person, name, beside);
  }
  if (person && !sheet.spoken.has(person.name)) takeLoneName(person, sheet);

  const next = said.words.findIndex((word) => word.start >= address.end && sheet.isFree(word));
  const word = said.words[next];
  const goesOn = word && /^(\s*,\s*[A-Z\d]|\p{Script=Han})/u.test(said.text.slice(address.end, word.start + 1));
  const isCutOff =
    goesOn &&
    !touches(word, said.ids.filter(isFirm)) &&
    word.kind === "content" &&
    !isIn(profile.vocabulary, said.words, next);
  if (isCutOff && phraseEnd(said.folded, "reason", word.start) === word.start) sheet.doubt();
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
