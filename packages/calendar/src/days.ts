import type { Temporal } from "temporal-polyfill";
import { type Rule, WEEKDAYS } from "./rule.ts";

type Day = Temporal.PlainDate;

/** A rule that names no day in this many has none left, such as "the fifth Monday that is also the 1st". */
const DAYS_TO_SEARCH = 3000;

/** The days of a daily, weekly, monthly or yearly rule that began on `start`, from `from` on. */
export function* daysOf(rule: Rule, start: Day, from: Day): Generator<Day> {
  const { unit, beginning } = periodOf(rule);
  const first = beginning(start);
  const elapsed = first.until(beginning(from), { largestUnit: unit })[unit];

  let searched = 0;
  for (let index = elapsed - (elapsed % rule.INTERVAL); searched < DAYS_TO_SEARCH; index += rule.INTERVAL) {
    const opening = first.add({ [unit]: index });
    if (opening.year > 9000) return;
    const length = { days: 1, weeks: 7, months: opening.daysInMonth, years: opening.daysInYear }[unit];
    const named = Array.from({ length }, (_, days) => opening.add({ days })).filter((day) => names(rule, start, day));
    const chosen = named.filter((_, at) => rule.BYSETPOS?.some((n) => n === at + 1 || n === at - named.length) ?? true);
    searched = chosen.length > 0 ? 0 : searched + length;
    yield* chosen.filter((day) => day.since(from).sign >= 0);
  }
}

function periodOf({ FREQ, WKST }: Rule): { unit: "days" | "weeks" | "months" | "years"; beginning(day: Day): Day } {
  if (FREQ === "YEARLY") return { unit: "years", beginning: (day) => day.with({ month: 1, day: 1 }) };
  if (FREQ === "MONTHLY") return { unit: "months", beginning: (day) => day.with({ day: 1 }) };
  if (FREQ !== "WEEKLY") return { unit: "days", beginning: (day) => day };
  return {
    unit: "weeks",
    beginning: (day) => day.subtract({ days: (day.dayOfWeek + 6 - WEEKDAYS.indexOf(WKST)) % 7 }),
  };
}

/** What a rule leaves unsaid comes from its first day: a weekly rule's weekday, a monthly one's date. */
function names(rule: Rule, start: Day, day: Day): boolean {
  const byDate = (rule.FREQ === "MONTHLY" || rule.FREQ === "YEARLY") && !rule.BYDAY;
  const months = rule.BYMONTH ?? (rule.FREQ === "YEARLY" ? [start.month] : undefined);
  const dates = rule.BYMONTHDAY ?? (byDate ? [start.day] : undefined);
  const weekdays = rule.BYDAY ?? (rule.FREQ === "WEEKLY" ? [{ day: start.dayOfWeek, nth: undefined }] : undefined);
  return (
    (!months || months.includes(day.month)) &&
    (!dates || dates.some((date) => day.day === dateIn(day.daysInMonth, date))) &&
    (!weekdays || weekdays.some((weekday) => weekday.day === day.dayOfWeek && isNth(day, weekday.nth)))
  );
}

/** RFC 5545 skips a month that has no 31st. Someone who pays rent on the 31st means its last day. */
function dateIn(daysInMonth: number, date: number): number {
  return date > 0 ? Math.min(date, daysInMonth) : Math.max(1, daysInMonth + 1 + date);
}

function isNth({ day, daysInMonth }: Day, nth: number | undefined): boolean {
  return !nth || nth === Math.ceil(day / 7) || nth === -Math.ceil((daysInMonth + 1 - day) / 7);
}
