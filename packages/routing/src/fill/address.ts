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
  withoutCourtesy,
} from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import type { Slot } from "../skills/slots.ts";
import { isFirm, MOST, shifted, touches } from "../utterance.ts";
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
export function findAddress(slot: Slot, sheet: Sheet): Found | undefined {
  const { text, folded, ids, verbs } = sheet.said;
  const links = findPhrases(folded, "becomes").slice(0, MOST);
  const opened = (start: number) => start + pastInterjection(folded.slice(start));
  const starts = [
    ...[...links, ...ids.filter(isFirm), ...sheet.taken].map(({ end }) => end),
    // A Chinese cue may end inside a word, as 新地 does in 新地址.
    ...announcements(slot, sheet).map(
      ({ cue: { end } }) => end + Number(sheet.profile.vocabulary.has(folded.slice(end - 1, end + 1))),
    ),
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
    if (
      isRequest ||
      ids.some((id) => isFirm(id) && id.start >= found.start && id.start <= found.start + (words[1]?.start ?? 0))
    )
      continue;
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

/** A recipient may stand at either end of an address: "Ann Bell, 7 Oak Street", …100号张三收. */
const NAME_FIRST = /^(?<name>\D+ \D+?),? (?<line>\d+\w? \D.*)$/d;
const NAME_LAST = /^(?<line>.*[\d号號室楼樓栋棟座]) ?(?<name>\p{Script=Han}{2,3})收$/du;

function withoutRecipient(address: Found, sheet: Sheet): Found {
  const [person] = sheet.slots("person").filter(({ name }) => !sheet.spoken.has(name));
  const places = (NAME_FIRST.exec(address.value) ?? NAME_LAST.exec(address.value))?.indices?.groups;
  if (!person || !places?.name || !places.line) return address;
  const part = ([start, end]: [number, number]) => ({
    ...shifted({ start, end }, address.start),
    value: address.value.slice(start, end),
  });
  const [name, line] = [part(places.name), part(places.line)];
  const isPlace = hasPhrase(fold(name.value), "building") || hasPhrase(fold(name.value), "company");
  if (isPlace || !isPersonName(name.value) || !isAddress(line.value)) return address;
  sheet.quote(person, name.value, name);
  sheet.doubt();
  return line;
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
export function checkBeside(address: Found, sheet: Sheet): void {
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
