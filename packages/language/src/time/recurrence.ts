import { civil, dayOf, monthLength, weekdayOf } from "./calendar.ts";
import { dayInMonth } from "./days.ts";
import type { Parts, Repeat } from "./parts.ts";

const WEEKDAY_CODES = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];

/** Far enough to find the next fifth Friday, or the next year's date. */
const DAYS_SEARCHED = 400;

/** The days on which a recurrence fires. */
export type Pattern = Repeat & Pick<Parts, "weekdays" | "dates" | "month" | "nth">;

/** Undefined when the words leave the day open ("every week") and there is no `start` to take it from. */
export function patternOf(parts: Parts, repeat: Repeat, start: number | undefined): Pattern | undefined {
  const { weekdays, nth } = parts;
  const first = start === undefined ? undefined : civil(start);
  const dates = parts.dates ?? (first && [first.date]);
  const inMonth = nth ? { weekdays, nth } : dates && { dates };
  switch (repeat.frequency) {
    case "MINUTELY":
    case "HOURLY":
    case "DAILY":
      return repeat;
    case "WEEKLY":
      if (weekdays) return { ...repeat, weekdays };
      return start === undefined ? undefined : { ...repeat, weekdays: [weekdayOf(start)] };
    case "MONTHLY":
      return inMonth && { ...repeat, ...inMonth };
    case "YEARLY": {
      const month = parts.month ?? first?.month;
      return inMonth && month ? { ...repeat, ...inMonth, month } : undefined;
    }
  }
}

function firesOn(pattern: Pattern, day: number): boolean {
  const { year, month, date } = civil(day);
  if (month !== (pattern.month ?? month)) return false;
  if (pattern.nth) return dayInMonth(pattern, year, month) === day;
  const length = monthLength(year, month);
  const onDate = pattern.dates?.some((each) => date === (each < 0 ? length : Math.min(each, length)));
  return onDate ?? pattern.weekdays?.includes(weekdayOf(day)) ?? true;
}

export function firstFiring(pattern: Pattern, earliest: number): number | undefined {
  const { month, dates = [] } = pattern;
  const leapYear = 2000;
  if (month && dates.some((date) => dayOf(leapYear, month, date) >= dayOf(leapYear, month + 1, 1))) return undefined;
  for (let day = earliest; day < earliest + DAYS_SEARCHED; day++) if (firesOn(pattern, day)) return day;
  return undefined;
}

export function formatRule({ frequency, interval, month, dates, weekdays, nth }: Pattern, ending: string[]): string {
  // A plain 31 would skip the shorter months.
  const monthDays = dates?.map((date) => (date === 31 && !month ? -1 : date));
  const days = weekdays?.toSorted().map((weekday) => `${nth ?? ""}${WEEKDAY_CODES[weekday]}`);
  return [
    `FREQ=${frequency}`,
    interval > 1 && `INTERVAL=${interval}`,
    month && `BYMONTH=${month}`,
    monthDays && `BYMONTHDAY=${monthDays}`,
    days && `BYDAY=${days}`,
    ...ending,
  ]
    .filter(Boolean)
    .join(";");
}
