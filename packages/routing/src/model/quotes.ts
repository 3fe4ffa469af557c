import { fold, readNumbers, type Span, withoutCourtesy } from "@skillbus/language";
import { amountsIn, countsCents, valueFor } from "../fill/amounts.ts";
import { readChoices } from "../fill/choices.ts";
import { fill } from "../fill/fill.ts";
import { isRejected } from "../fill/rejected.ts";
import type { Sheet } from "../fill/sheet.ts";
import type { Hearing } from "../hearing.ts";
import { type Slot, typeOf } from "../skills/slots.ts";
import { MOST, readUtterance, touches, type Utterance } from "../utterance.ts";
import { isNumeric } from "./proposal.ts";

/** For a count of days, "2 weeks" is 14 and holds no 2. A value that the parameter cannot take is undefined. */
function numbersIn(text: string, slot: Slot): (Span & { value: number | undefined })[] {
  const amounts = slot.unit || countsCents(slot) ? amountsIn(text) : readNumbers(text);
  return amounts.map((amount) => ({ ...amount, value: valueFor(amount, slot) }));
}

/** Where the quote stands, widened to whole words, numbers, ids and times, so that "8am" cannot drop its "tomorrow". */
function locate(quote: string, slot: Slot, said: Utterance): Span | undefined {
  const wanted = fold(quote).trim();
  if (!wanted) return undefined;
  const numbers = isNumeric(slot.schema) && slot.kind !== "id" ? numbersIn(said.text, slot) : undefined;
  // By value, since models write 3 for "three", and since an invented 0 is not the one in "20".
  if (numbers && Number.isFinite(Number(wanted))) return numbers.find(({ value }) => value === Number(wanted));

  const places: Span[] = [];
  for (
    let at = said.folded.indexOf(wanted);
    at >= 0 && places.length < MOST;
    at = said.folded.indexOf(wanted, at + 1)
  ) {
    // Nor is an invented "all" the one in "small".
    const isInsideWord = at > 0 && /^[a-z]{2}/.test(said.folded.slice(at - 1, at + 1));
    if (!isInsideWord) places.push({ start: at, end: at + wanted.length });
  }
  const times = /^(date|time|rrule)/.test(slot.kind) ? said.times : [];
  const whole = [...said.words, ...said.ids, ...(numbers ?? []), ...times];
  const widened = places.map((place) => around([place, ...whole.filter((span) => touches(span, [place]))]));
  return widened.find(({ start, end }) => end - start === wanted.length) ?? widened[0];
}

const around = (spans: Span[]): Span => ({
  start: Math.min(...spans.map(({ start }) => start)),
  end: Math.max(...spans.map(({ end }) => end)),
});

function itemsIn(words: string, slot: Slot): unknown[] {
  if (isNumeric(slot.schema)) return readNumbers(words).map(({ value }) => value);
  const item = typeOf((slot.schema.items ?? {}) as Slot["schema"]) === "string" && withoutCourtesy(words);
  return item ? [item] : [];
}

/** Converts the user's words that a model pointed at. Returns what is wrong, if anything: the model supplies no value itself. */
export async function takeQuote(
  slot: Slot,
  quotes: string[],
  choice: string | null | undefined,
  sheet: Sheet,
  hearing: Hearing,
): Promise<string | undefined> {
  const { said, profile } = sheet;
  const spans = quotes.flatMap((quote) => locate(quote, slot, said) ?? []);
  if (spans.length < quotes.length) return "the quote is not in the message";
  if (spans.length > 1 && slot.kind !== "structure") return "it takes one value";
  const span = around(spans);
  if (slot.kind === "id" && isRejected(span, said.folded) && profile.card.effect !== "read")
    return "the user turned that value down";
  const words = said.text.slice(span.start, span.end);
  const accept = (value: unknown) => {
    if (value === undefined)
      return `the quote does not give a valid ${slot.schema.format ?? typeOf(slot.schema) ?? "value"}`;
    sheet.quote(slot, value, span);
    return undefined;
  };

  switch (slot.kind) {
    case "name":
    case "body":
    case "text":
    case "whole":
      return accept(withoutCourtesy(words) || undefined);
    case "number": {
      const [number, another] = numbersIn(words, slot);
      return accept(another ? undefined : number?.value);
    }
    case "enum":
    case "boolean": {
      const read = readChoices(slot, readUtterance(words, hearing.turn))[0]?.value;
      const options = slot.schema.enum ?? [true, false];
      // Only the model says that these words mean that option.
      if (read === undefined) sheet.doubt();
      return accept(read ?? options.find((option) => String(option).toLowerCase() === choice?.toLowerCase()));
    }
    case "structure": {
      const items = spans.flatMap(({ start, end }) => itemsIn(said.text.slice(start, end), slot));
      return accept(items.length > 0 ? items : undefined);
    }
    case "rrule":
    case "timezone":
      // Both are read with the time that they belong to.
      return undefined;
    default: {
      const slots = profile.slots.filter(
        (other) =>
          other === slot ||
          other.name === slot.schema.relative_to ||
          (slot.kind === "date-time" && /^(rrule|timezone)$/.test(other.kind)),
      );
      const part = await fill({ ...profile, slots, body: undefined }, readUtterance(words, hearing.turn), hearing, {
        earlier: sheet.request,
        asked: slot.name,
      });
      const isPlainId = slot.kind === "id" && !slot.schema.candidates && slot.fits(words) && !/\s/.test(words);
      if (!part.spoken.has(slot.name)) return accept(isPlainId ? words : undefined);
      Object.assign(sheet.request, part.request);
      for (const [name, entity] of part.entities) sheet.entities.set(name, entity);
      sheet.spoken.add(slot.name);
      if (slot.schema.sensitive) sheet.secrets.push({ ...span, param: slot.name });
      return undefined;
    }
  }
}
