import type { Span } from "../text/span.ts";

export type Period = "small_hours" | "morning" | "noon" | "afternoon" | "evening" | "night";

/** Months and days move the calendar and keep the hour; seconds are elapsed time. */
export interface Duration {
  months: number;
  days: number;
  seconds: number;
}

export interface Offset extends Duration {
  /** "in an hour"; "an hour before 3pm"; "push it back an hour"; "an hour later", which suits an existing time or now. */
  from: "now" | "stated" | "base" | "base_or_now";
}

export interface Repeat {
  frequency: "MINUTELY" | "HOURLY" | "DAILY" | "WEEKLY" | "MONTHLY" | "YEARLY";
  interval: number;
}

/** What the words said, before any calendar is consulted. */
export interface Parts {
  year?: number;
  month?: number;
  /** Days of the month; -1 is the last. Several only make sense in a recurrence. */
  dates?: number[];
  /** 01/02: the month and the date may be the other way round. */
  swappable?: boolean;
  /** Monday is 0. Several make a recurrence or a range. */
  weekdays?: number[];
  /** Which such weekday of the month; -1 is the last. */
  nth?: number;
  easter?: boolean;
  /** "next Friday", "last Easter". */
  direction?: "coming" | "next" | "previous";
  yearOffset?: number;
  monthOffset?: number;
  weekOffset?: number;
  dayOffset?: number;
  hour?: number;
  /** Negative in "ten to five". */
  minute?: number;
  second?: number;
  meridiem?: "am" | "pm" | "24h";
  period?: Period;
  /** "Same time next week": what is not said comes from the existing time, or from now. */
  same?: boolean;
  /** What the rest of the message suggests for a bare hour: "wake me", "dinner". */
  leaning?: "am" | "pm";
  offset?: Offset;
  repeat?: Repeat;
  /** The day was given as a start: "from next week". */
  starts?: boolean;
  /** How long a recurrence lasts: in firings, or in days. */
  count?: number;
  lastsDays?: number;
  zone?: string;
  bound?: "before" | "after";
  /** Something in or beside the expression was not understood. */
  unclear?: boolean;
}

export interface Piece extends Parts {
  /** `follower` counts only straight after another piece ("tomorrow 9"); `spare` only in a text with no other. */
  rank?: "follower" | "spare";
}

export interface Clock {
  sentAt: string;
  timezone: string;
}

export interface TimeMention extends Span {
  /** The pieces with their prepositions. Words between pieces that stand apart belong to none. */
  spans: Span[];
  /** The two ends of a range or a move. */
  role?: "from" | "to";
  /** It describes a thing: "tomorrow's meeting". */
  attributive: boolean;
  stated: { day: boolean; hour: boolean };
  shifts: boolean;
  recurs: boolean;
  namedZone?: string;
  parts: Parts;
  clock: Clock;
}

export const DAY_FIELDS = [
  "year",
  "month",
  "dates",
  "swappable",
  "weekdays",
  "nth",
  "easter",
  "direction",
  "yearOffset",
  "monthOffset",
  "weekOffset",
  "dayOffset",
] as const;

export const namesDay = (parts: Parts): boolean => DAY_FIELDS.some((field) => parts[field] !== undefined);

/** Whether an offset says the hour as well as the day: "in two hours" and "now" do, "in two days" does not. */
export const isExact = ({ months, days, seconds }: Duration): boolean => seconds !== 0 || (months === 0 && days === 0);

export const isShift = ({ offset }: Parts): boolean => offset?.from === "base" || offset?.from === "base_or_now";

export const repeatsWithinDay = ({ repeat }: Parts): boolean =>
  repeat?.frequency === "HOURLY" || repeat?.frequency === "MINUTELY";

export function statedIn(parts: Parts): TimeMention["stated"] {
  const offset = parts.offset?.from === "stated" ? undefined : parts.offset;
  return {
    day: namesDay(parts) || offset !== undefined || parts.repeat !== undefined,
    hour: parts.hour !== undefined || (offset !== undefined && isExact(offset)) || repeatsWithinDay(parts),
  };
}

/** Whether the two give different values for one field. */
export function conflict(a: Parts, b: Parts): boolean {
  return (Object.keys(b) as (keyof Parts)[]).some(
    (key) => a[key] !== undefined && JSON.stringify(a[key]) !== JSON.stringify(b[key]),
  );
}
