import { inLocale, type Locale, type Localized } from "@skillbus/protocol";

/** What to call enum values in each language: `{ SHIPPED: { en: "on its way", zh: "已发货" } }`. */
export type Words = Record<string, Localized>;

/** Writes values for one user's language and zone. */
export interface Format {
  locale: Locale;
  timezone: string;
  money(cents: number): string;
  /** An instant in the user's zone. A date or time that names no zone is shown as it is written. */
  time(instant: string | Date): string;
  /** The same, without the time of day. */
  date(day: string | Date): string;
  list(items: string[]): string;
  word(value: string): string;
  pick(text: string | Localized): string;
}

const DAY = { weekday: "short", year: "numeric", month: "short", day: "numeric" } as const;
const STYLES = { date: DAY, time: { ...DAY, hour: "numeric", minute: "2-digit" } } as const;

// Building a formatter costs as much as a whole run.
const clocks = new Map<string, Intl.DateTimeFormat>();
let amounts: Intl.NumberFormat | undefined;
const lists: Partial<Record<Locale, Intl.ListFormat>> = {};

const WITHOUT_ZONE = /^[\d/-]+([T ][\d:.]+)?$/;

function write(style: keyof typeof STYLES, locale: Locale, userZone: string, given: string | Date): string {
  // `Date` would read such a text in the worker's own zone. Reading and writing it in UTC moves nothing.
  const [instant, timeZone] =
    typeof given === "string" && WITHOUT_ZONE.test(given) ? [`${given}Z`, "UTC"] : [given, userZone];
  const key = `${style} ${locale} ${timeZone.toLowerCase()}`;
  const clock = clocks.get(key) ?? new Intl.DateTimeFormat(locale, { ...STYLES[style], timeZone });
  clocks.set(key, clock);
  return clock.format(new Date(instant));
}

export function createFormat(locale: Locale, timezone: string, words: Words = {}): Format {
  return {
    locale,
    timezone,
    money(cents) {
      amounts ??= new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
      return amounts.format(cents / 100);
    },
    time: (instant) => write("time", locale, timezone, instant),
    date: (day) => write("date", locale, timezone, day),
    list(items) {
      lists[locale] ??= new Intl.ListFormat(locale);
      return lists[locale].format(items);
    },
    word: (value) => inLocale(words[value], locale) ?? value,
    pick: (text) => (typeof text === "string" ? text : (inLocale(text, locale) ?? "")),
  };
}
