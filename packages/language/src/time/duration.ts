import type { Duration, Offset, Piece, Repeat } from "./parts.ts";

export type Unit = "second" | "minute" | "hour" | "day" | "week" | "fortnight" | "month" | "quarter" | "year";

const SECONDS: Partial<Record<Unit, number>> = { second: 1, minute: 60, hour: 3600 };
const DAYS: Partial<Record<Unit, number>> = { day: 1, week: 7, fortnight: 14 };
const MONTHS: Partial<Record<Unit, number>> = { month: 1, quarter: 3, year: 12 };

const A_CENTURY_IN_DAYS = 36_500;

export const NO_TIME: Duration = { months: 0, days: 0, seconds: 0 };

/** A fraction spills into the next smaller field: half a month is 15 days, and half a day 12 hours. */
export function addUnits(sum: Duration, amount: number, unit: Unit): Duration {
  const months = amount * (MONTHS[unit] ?? 0);
  const days = amount * (DAYS[unit] ?? 0) + Math.round((months % 1) * 30);
  return {
    months: sum.months + Math.trunc(months),
    days: sum.days + Math.trunc(days),
    seconds: sum.seconds + Math.round(amount * (SECONDS[unit] ?? 0) + (days % 1) * 86_400),
  };
}

export function inDays({ months, days, seconds }: Duration): number {
  return Math.trunc(months / 12) * 365 + (months % 12) * 30 + days + seconds / 86_400;
}

/** An undefined duration is a vague one: "in a few hours". */
export function offsetBy(duration: Duration | undefined, sign: 1 | -1, from: Offset["from"]): Piece {
  if (!duration || inDays(duration) > A_CENTURY_IN_DAYS) return { unclear: true };
  // -0 would not survive being stored as JSON.
  const signed = (amount: number) => amount * sign || 0;
  const { months, days, seconds } = duration;
  return { offset: { months: signed(months), days: signed(days), seconds: signed(seconds), from } };
}

export const offsetByDays = (days: number, from: Offset["from"]): Piece => ({ offset: { ...NO_TIME, days, from } });

export const every = (frequency: Repeat["frequency"], interval = 1): Piece => ({ repeat: { frequency, interval } });

export function repeatEvery(duration: Duration | undefined): Piece {
  const { months, days, seconds } = duration ?? NO_TIME;
  if ([months, days, seconds].filter(Boolean).length !== 1 || seconds % 60 !== 0) return { unclear: true };
  if (months) return months % 12 === 0 ? every("YEARLY", months / 12) : every("MONTHLY", months);
  if (days) return days % 7 === 0 ? every("WEEKLY", days / 7) : every("DAILY", days);
  return seconds % 3600 === 0 ? every("HOURLY", seconds / 3600) : every("MINUTELY", seconds / 60);
}
