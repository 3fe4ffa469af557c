import { fold, readDays, readNumbers, type Span, withoutCourtesy } from "@skillbus/language";
import { fill } from "../fill/fill.ts";
import { isRejected } from "../fill/rejected.ts";
import type { Sheet } from "../fill/sheet.ts";
import { countsDays, inRange, readChoices } from "../fill/typed.ts";
import type { Hearing } from "../hearing.ts";
import { type Slot, typeOf } from "../skills/slots.ts";
import { readUtterance, touches, type Utterance } from "../utterance.ts";
import { isNumeric } from "./proposal.ts";

/** Where the quote stands, widened to whole words, numbers, ids and times, so that "8am" cannot drop its "tomorrow". */
function locate(quote: string, slot: Slot, said: Utterance): Span | undefined {
  const wanted = fold(quote).trim();
  const places: Span[] = [];
  for (let at = wanted ? said.folded.indexOf(wanted) : -1; at >= 0; at = said.folded.indexOf(wanted, at + 1)) {
    places.push({ start: at, end: at + wanted.length });
  }
  const numbers = isNumeric(slot.schema) && slot.kind !== "id" ? readNumbers(said.text) : [];
  const whole = [...said.words, ...said.ids, ...numbers, ...(/^(date|time|rrule)/.test(slot.kind) ? said.times : [])];
  const widened = places.slice(0, 20).map((place) => {
    const parts = [place, ...whole.filter((span) => touches(span, [place]))];
    return { start: Math.min(...parts.map(({ start }) => start)), end: Math.max(...parts.map(({ end }) => end)) };
  });
  const exact = widened.find(({ start, end }) => end - start === wanted.length);
  // Models write "3" for "three" and "2.0" for "2" whatever they are told.
  return exact ?? numbers.find(({ value }) => value === Number(wanted)) ?? widened[0];
}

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
  const span = { start: Math.min(...spans.map(({ start }) => start)), end: Math.max(...spans.map(({ end }) => end)) };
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
    case "body":
    case "text":
    case "whole":
      return accept(withoutCourtesy(words) || undefined);
    case "number": {
      const days = countsDays(slot) ? readDays(words).map(({ days }) => days) : [];
      const [value, another] = days.length > 0 ? days : readNumbers(words).map(({ value }) => value);
      return accept(value !== undefined && another === undefined && inRange(value, slot) ? value : undefined);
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
