import {
  asPhone,
  endsWithPhrase,
  findPhrases,
  readDays,
  readEmails,
  readNumbers,
  readPhones,
  readReply,
  readWords,
  type Span,
  withoutCourtesy,
} from "@skillbus/language";
import { isIn } from "../skills/anchors.ts";
import { labelsOf, type Slot, typeOf } from "../skills/slots.ts";
import { isFirm, MOST, timeSpans, touches, type Utterance, within } from "../utterance.ts";
import { announcements, type Found } from "./extent.ts";
import { isRejected } from "./rejected.ts";
import type { Sheet } from "./sheet.ts";

export function fillContacts(sheet: Sheet): void {
  const { text, ids, folded } = sheet.said;
  for (const slot of sheet.slots("phone", "email")) {
    const found = (slot.kind === "phone" ? readPhones(text) : readEmails(text)).filter(
      (span) => sheet.isFree(span) && !isRejected(span, folded),
    );
    const bare = slot.kind === "phone" && slot.name === sheet.asked ? asPhone(withoutCourtesy(text)) : undefined;
    const chosen =
      announced(slot, found, sheet) ?? found[0] ?? (bare ? { start: 0, end: text.length, value: bare } : undefined);
    // While an id is being asked for, digits that could be either are the id.
    const isAnswer =
      sheet.slots("id").some(({ name }) => name === sheet.asked) && ids.length === 1 && chosen?.start === 0;
    if (!chosen || isAnswer) continue;
    sheet.quote(slot, chosen.value, chosen);
    if (found.length > 1) sheet.doubt();
  }
}

/** The contact that follows "to" or "is". Once a phone is named, digits there are one, though they look like an id. */
function announced(slot: Slot, found: Found[], sheet: Sheet): Found | undefined {
  const { folded, ids } = sheet.said;
  const isLinked = ({ start }: Span) => endsWithPhrase(folded.slice(0, start), "becomes");
  const isNamed = slot.kind === "phone" && found.length === 0 && announcements(slot, sheet).some(({ sure }) => sure);
  const digits = isNamed ? ids.filter((id) => isFirm(id) && asPhone(id.value)) : [];
  return [...found, ...digits].find(isLinked);
}

export function inRange(value: number, { schema }: Slot): boolean {
  const { minimum = Number.NEGATIVE_INFINITY, maximum = Number.POSITIVE_INFINITY } = schema;
  return (
    value >= Number(minimum) && value <= Number(maximum) && (typeOf(schema) !== "integer" || Number.isInteger(value))
  );
}

export const countsDays = ({ name }: Slot) => /(^|_)days$/.test(name);

export function fillNumbers(sheet: Sheet): void {
  const { text, folded, ids, head } = sheet.said;
  const slots = sheet.slots("number");
  if (slots.length === 0) return;
  const usable = (span: Span) => sheet.isFree(span) && !isRejected(span, folded);
  // "Make it 2" is a time only for a skill that takes one.
  const times = timeSpans(sheet.said).filter(
    ({ start, end }) => !/^((to|at|for) )?\w+$/.test(folded.slice(start, end)),
  );
  // "For my 3 year old" counts nothing.
  const purposes = sheet.profile.counts ? findPhrases(folded, "purpose") : [];
  const others = [...times, ...ids.filter(isFirm), ...purposes.map(({ end }) => ({ start: end, end: end + 2 }))];
  for (const slot of slots) {
    const days = countsDays(slot) ? readDays(text).map(({ days, ...span }) => ({ ...span, value: days })) : [];
    const all = [
      ...days,
      ...readNumbers(text)
        .slice(0, MOST)
        .filter((span) => !touches(span, [...others, ...days])),
    ].filter(usable);
    // In "I have 2, order 1 more" the request has its own number.
    const own = all.filter((span) => within(span, head));
    const numbers = own.length > 0 ? own : all;
    const isOnly = slot.name === sheet.asked || slots.length === 1;
    const found = isOnly ? numbers[0] : numbers.find((span) => standsByName(span, slot, sheet));
    if (!found) continue;
    // The value's name goes with it, so that "quantity 2" leaves nothing in the free text.
    const named = labelsOf(slot).flatMap((label) => spansOf(label, sheet.said));
    if (inRange(found.value, slot)) sheet.quote(slot, found.value, found, [found, ...named.slice(0, 1)]);
    else {
      sheet.taken.push(found);
      sheet.leaveOpen(slot.name, { reason: "unclear" });
    }
  }
}

/** "A height of 5" and "5 nights": the nearest telling word on either side names the parameter. */
function standsByName(span: Span, slot: Slot, { said, profile }: Sheet): boolean {
  const cues = new Set(profile.anchors.get(slot.name)?.map(({ cue }) => cue));
  const before = said.words.findLastIndex(({ end, kind }) => end <= span.start && kind !== "stop");
  const after = said.words.findIndex(({ start }) => start >= span.end);
  return isIn(cues, said.words, before) || isIn(cues, said.words, after);
}

/** The places where a phrase stands, whatever its case and endings. */
export function spansOf(phrase: string, { words }: Pick<Utterance, "words">): Span[] {
  const stems = readWords(phrase).map(({ stem }) => stem);
  return words.flatMap(({ start }, index) => {
    const last = words[index + stems.length - 1];
    return last && stems.length > 0 && stems.every((stem, offset) => words[index + offset]?.stem === stem)
      ? [{ start, end: last.end }]
      : [];
  });
}

/** The choices that the words name, the longest wording first: "not shipped" is not "shipped". */
export function readChoices({ schema }: Slot, said: Pick<Utterance, "words">): (Span & { value: unknown })[] {
  const found = (schema.enum ?? Object.keys(schema.words ?? {}))
    .flatMap((value) =>
      (schema.words?.[String(value)] ?? [String(value)])
        .flatMap((phrase) => spansOf(phrase, said))
        .map((span) => ({ ...span, value })),
    )
    .sort((one, other) => other.end - other.start - (one.end - one.start))
    .slice(0, MOST);
  return found.filter((span, index) => !touches(span, found.slice(0, index)));
}

/** An author may name the value that some words stand for: "wake me" needs no other title. */
export function fillImplied(slot: Slot, sheet: Sheet): void {
  const [implied] = sheet.request.params[slot.name] === undefined ? readChoices(slot, sheet.said) : [];
  if (implied) sheet.quote(slot, implied.value, implied);
}

/** "Hasn't shipped" does not choose "shipped". */
export const isNegated = ({ start }: Span, folded: string) => endsWithPhrase(folded.slice(0, start), "notYet");

export function fillChoices(sheet: Sheet, outside?: Span): void {
  const { said } = sheet;
  for (const slot of sheet.slots("enum")) {
    const exact = slot.name === sheet.asked ? readChoices({ ...slot, schema: { enum: slot.schema.enum } }, said) : [];
    const [best, ...others] = [...readChoices(slot, said), ...exact].filter(
      (span) =>
        sheet.isFree(span) &&
        !isRejected(span, said.folded) &&
        !isNegated(span, said.folded) &&
        !(outside && within(span, outside)),
    );
    if (!best) continue;
    // Words that choose a kind of task are also a part of its title.
    const pieces = sheet.profile.body && sheet.profile.card.effect === "write" ? [] : [best];
    if (others.every(({ value }) => value === best.value)) sheet.quote(slot, best.value, best, pieces);
    else if (slot.required || sheet.profile.card.effect !== "read") sheet.leaveOpen(slot.name, { reason: "unclear" });
  }
  for (const slot of sheet.slots("boolean")) {
    const { kind, rest } = readReply(said.text);
    if (slot.name !== sheet.asked || rest || (kind !== "yes" && kind !== "no")) continue;
    sheet.quote(slot, kind === "yes", { start: 0, end: said.text.length });
  }
}
