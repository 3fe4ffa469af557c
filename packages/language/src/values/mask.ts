import { findPersonalData, type Kind } from "./personal.ts";

function replacePersonalData(text: string, placeholder: (kind: Kind, written: string) => string): string {
  let [masked, cursor] = ["", 0];
  for (const { start, end, value } of findPersonalData(text)) {
    masked += text.slice(cursor, start) + placeholder(value, text.slice(start, end));
    cursor = end;
  }
  return masked + text.slice(cursor);
}

/** Replaces phones, emails, card and identity numbers for good, for memory and logs. */
export const maskPersonalData = (text: string): string => replacePersonalData(text, (kind) => `[${kind}]`);

const PLACEHOLDER = /\[(?:PHONE|EMAIL|CARD|IDENTITY)_\d{1,6}\]/g;

/** Hides personal data from a model, and puts it back into the model's answer. Use one for all the texts of a turn. */
export class Masker {
  readonly #placeholders = new Map<string, string>();
  readonly #originals = new Map<string, string>();
  readonly #counts = { PHONE: 0, EMAIL: 0, CARD: 0, IDENTITY: 0 };

  mask(text: string): string {
    // A placeholder that the user typed is masked too, so that it can never be restored to someone's real number.
    const escaped = text.replace(PLACEHOLDER, (typed) =>
      this.#placeholderFor(typed.slice(1, typed.indexOf("_")) as Kind, typed),
    );
    return replacePersonalData(escaped, (kind, written) => this.#placeholderFor(kind, written));
  }

  restore(text: string): string {
    return text.replace(PLACEHOLDER, (placeholder) => this.#originals.get(placeholder) ?? placeholder);
  }

  #placeholderFor(kind: Kind, written: string): string {
    const placeholder = this.#placeholders.get(written) ?? `[${kind}_${++this.#counts[kind]}]`;
    this.#placeholders.set(written, placeholder);
    this.#originals.set(placeholder, written);
    return placeholder;
  }
}
