/** A raw template for a piece of a pattern. */
export const re = String.raw;

/** A raw template for alternatives, set apart by a comma and white space. Captures nothing. */
export function anyOf(strings: TemplateStringsArray, ...parts: string[]): string {
  // Split before the parts go in, since they may hold commas of their own.
  const raw = strings.raw.map((each) => each.replace(/,\s+/g, "|"));
  return `(?:${re({ raw }, ...parts)})`;
}

/** In `source`, a space stands for a short run of white space and " ?" for an optional one. */
export function pattern(source: string, flags = ""): RegExp {
  return new RegExp(source.replaceAll(" ?", re`\s{0,4}`).replaceAll(" ", re`\s{1,4}`), flags);
}

export interface Lexicon<T> {
  /** Matches any entry, and captures nothing. */
  source: string;
  get(word: string | undefined): T | undefined;
}

/** Spellings, each a pattern with no capturing group, and what they mean. Earlier entries are tried first. */
export function lexicon<const T>(entries: [spelling: string, meaning: T][]): Lexicon<T> {
  const whole = pattern(`^(?:${entries.map(([spelling]) => `(${spelling})`).join("|")})$`);
  return {
    source: `(?:${entries.map(([spelling]) => spelling).join("|")})`,
    get(word) {
      const group = word === undefined ? undefined : whole.exec(word)?.indexOf(word, 1);
      return group === undefined ? undefined : entries[group - 1]?.[1];
    },
  };
}

/** A lexicon whose meanings count up from `first`. */
export function sequence(first: number, spellings: string[]): Lexicon<number> {
  return lexicon(spellings.map((spelling, index) => [spelling, first + index]));
}
