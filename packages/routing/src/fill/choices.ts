import { endsWithPhrase, readWords, type Span } from "@skillbus/language";
import type { Slot } from "../skills/slots.ts";
import { MOST, touches, type Utterance, within } from "../utterance.ts";
import { assign, evidence, isTurnedDown, SIGNS, uncorrected } from "./assign.ts";
import type { Sheet } from "./sheet.ts";

type Choice = Span & { value: unknown };

/** The places where a phrase stands, whatever its case and endings. */
export function spansOf(phrase: string, { words }: Pick<Utterance, "words">): Span[] {
  const wanted = readWords(phrase)
    .map(({ stem }) => stem)
    .join("");
  return words.flatMap(({ start }, index) => {
    // Compared without spaces, since "5 GB" is "5GB" and "pick up" is "pickup".
    let joined = "";
    for (let at = index; wanted.startsWith(joined) && words[at]; at++) {
      joined += words[at]?.stem;
      if (joined === wanted) return { start, end: words[at]?.end ?? start };
    }
    return [];
  });
}

/** The choices that the words name, the longest wording first: "not shipped" is not "shipped". */
export function readChoices({ schema }: Slot, said: Pick<Utterance, "words">): Choice[] {
  // Where an author lists words for a value, its name counts too, unless that is a code such as PENDING_SHIPMENT.
  const isCode = (value: string) => schema.words?.[value] !== undefined && /_|^[A-Z]{3,}$/.test(value);
  const found = (schema.enum ?? Object.keys(schema.words ?? {}))
    .flatMap((value) =>
      [...(schema.words?.[String(value)] ?? []), ...(schema.enum && !isCode(String(value)) ? [String(value)] : [])]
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
export function isNegated({ start }: Span, folded: string): boolean {
  const before = folded.slice(0, start);
  // 有没有 and 要不要 only ask.
  return endsWithPhrase(before, "notYet") && !/(\p{Script=Han})[不没]\1$/u.test(before.slice(-3));
}

export function fillChoices(sheet: Sheet, outside?: Span): void {
  const { said, profile } = sheet;
  const slots = sheet.slots("enum");
  const offered = new Map(slots.map((slot) => [slot, choicesFor(slot, sheet, outside)]));
  const take = (slot: Slot, choice: Choice) =>
    // Words that choose a kind of task are also a part of its title.
    sheet.quote(slot, choice.value, choice, profile.body && profile.card.effect === "write" ? [] : [choice]);

  // Two stations, or an old plan and a new, are told apart by the words beside them.
  const fits = (span: Span, slot: Slot) => offered.get(slot)?.find(({ start }) => start === span.start);
  const rivals = slots.filter((slot) =>
    offered.get(slot)?.some((span) => slots.some((one) => one !== slot && fits(span, one))),
  );
  const spans = [
    ...new Map(rivals.flatMap((slot) => offered.get(slot) ?? []).map((span) => [span.start, span])).values(),
  ];
  const isLacking = ({ name }: Slot) => sheet.request.params[name] === undefined;
  const score = (span: Span, slot: Slot) =>
    fits(span, slot) ? evidence(span, slot, sheet) + (isLacking(slot) ? SIGNS.slight : 0) : 0;
  for (const [slot, span] of assign(rivals, spans, score)) take(slot, fits(span, slot) ?? span);

  for (const slot of slots.filter((one) => !rivals.includes(one))) {
    const all = uncorrected(offered.get(slot) ?? [], sheet);
    const own = all.filter((span) => within(span, said.head));
    const announced = own.filter((span) => evidence(span, slot, sheet) >= SIGNS.lead);
    const [best, ...others] = [announced, own].find((some) => some.length === 1) ?? all;
    if (!best) continue;
    if (others.every(({ value }) => value === best.value)) take(slot, best);
    else if (slot.required || profile.card.effect !== "read") sheet.leaveOpen(slot.name, { reason: "unclear" });
    if (all.some(({ value }) => value !== best.value)) sheet.doubt();
  }
}

function choicesFor(slot: Slot, sheet: Sheet, outside: Span | undefined): Choice[] {
  const { said } = sheet;
  const named = readChoices(slot, said);
  const codes = slot.name === sheet.asked ? readChoices({ ...slot, schema: { enum: slot.schema.enum } }, said) : [];
  return [...named, ...codes.filter((code) => !touches(code, named))].filter(
    (span) =>
      sheet.isFree(span) &&
      !isTurnedDown(span, slot, sheet) &&
      !isNegated(span, said.folded) &&
      !(outside && within(span, outside)),
  );
}
