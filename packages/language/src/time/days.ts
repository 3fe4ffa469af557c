import { addMonths, civil, dayOf, easterOf, mondayOf, monthLength, weekdayFrom, weekdayOf } from "./calendar.ts";
import type { Duration, Parts } from "./parts.ts";

/** Far enough to find the next 29 February. */
const MONTHS_SEARCHED = 100;

export const moveDay = (day: number, { months, days }: Duration): number => addMonths(day, months) + days;

/** The day that the parts name within one month, if it has one. */
export function dayInMonth({ dates, weekdays, nth, easter }: Parts, year: number, month: number): number | undefined {
  const [first, length] = [dayOf(year, month, 1), monthLength(year, month)];
  const [date = 1] = dates ?? [];
  let day = date < 0 ? first + length + date : first + date - 1;
  if (easter) day = easterOf(year);
  else if (nth && weekdays) {
    const [weekday = 0] = weekdays;
    day = nth < 0 ? weekdayFrom(first + length - 7, weekday) : weekdayFrom(first, weekday) + 7 * (nth - 1);
  }
  return day >= first && day < first + length ? day : undefined;
}

/** The first and last month that the parts allow, counted from year 0, when they fix a year or a month. */
function fixedMonths({ year, yearOffset, monthOffset }: Parts, today: number): [number, number] | undefined {
  const now = civil(today);
  if (monthOffset !== undefined) {
    const month = now.year * 12 + now.month - 1 + monthOffset;
    return [month, month];
  }
  const fixed = year ?? (yearOffset === undefined ? undefined : now.year + yearOffset);
  return fixed === undefined ? undefined : [fixed * 12, fixed * 12 + 11];
}

function findDate(parts: Parts, today: number, earliest: number, weekdays?: number[]): number | undefined {
  const fixed = fixedMonths(parts, today);
  const step = parts.direction === "previous" && !fixed ? -1 : 1;
  const from = civil(earliest);
  const first = fixed?.[0] ?? from.year * 12 + from.month - 1;
  for (let count = 0; count < (fixed ? fixed[1] - first + 1 : MONTHS_SEARCHED); count++) {
    const index = first + count * step;
    const month = (index % 12) + 1;
    if (month !== (parts.month ?? month)) continue;
    const day = dayInMonth(parts, Math.floor(index / 12), month);
    if (day === undefined || (weekdays && !weekdays.includes(weekdayOf(day)))) continue;
    if (fixed || (step < 0 ? day < today : day >= earliest)) return day;
  }
  return undefined;
}

function dateReadings(parts: Parts, today: number, earliest: number): number[] {
  const { month, dates, weekdays, swappable, nth } = parts;
  const spellings = swappable && month && dates ? [parts, { ...parts, month: dates[0], dates: [month] }] : [parts];
  const days = spellings.flatMap((each) => findDate(each, today, earliest) ?? []);
  if (!weekdays || nth || days.length === 0) return days;

  const agreeing = days.filter((day) => weekdays.includes(weekdayOf(day)));
  if (agreeing.length > 0) return agreeing;
  // The weekday and the date disagree, and either may be the slip.
  const [stated = today] = days;
  const other = month ? weekdayFrom(stated - 3, weekdays[0] ?? 0) : findDate(parts, today, earliest, weekdays);
  return month ? [stated, other ?? stated] : [other ?? stated, stated];
}

function weekdayReadings(weekday: number, parts: Parts, today: number, earliest: number): number[] {
  const { weekOffset, direction, offset } = parts;
  if (offset?.from === "now") return [mondayOf(moveDay(today, offset)) + weekday];
  if (weekOffset !== undefined) return [mondayOf(today) + 7 * weekOffset + weekday];
  if (direction === "previous") return [weekdayFrom(today - 7, weekday)];
  if (direction !== "next") return [weekdayFrom(earliest, weekday)];
  const day = mondayOf(today) + 7 + weekday;
  // On a Sunday, few people would call tomorrow "next Monday".
  return day === today + 1 ? [day, day + 7] : [day];
}

/** Whether the parts name several days, such as "next week" or "in March", or none. */
export function lacksSingleDay(parts: Parts): boolean {
  const { dates, weekdays, easter, dayOffset, month, monthOffset, year, yearOffset, nth } = parts;
  if (dayOffset !== undefined || easter) return false;
  if (dates) return dates.length > 1 || ((year ?? yearOffset) !== undefined && (month ?? monthOffset) === undefined);
  return weekdays?.length !== 1 || (!nth && (month ?? monthOffset ?? year ?? yearOffset) !== undefined);
}

/**
 * Each day that the parts may mean, the likeliest first; none for a day that does not exist. A day that comes round
 * again ("Friday", "the 3rd") is the first one from `earliest`.
 */
export function dayReadings(parts: Parts, today: number, earliest: number): number[] {
  const { dates, weekdays, nth, easter, dayOffset } = parts;
  const readings: number[] = [];
  // Just after midnight, "tonight at one" is the night that began yesterday.
  if (dayOffset !== undefined) readings.push(dayOffset === 0 ? Math.min(today, earliest) : today + dayOffset);
  // Today's date with an hour that has gone is a slip, not next year's.
  const from = parts.month ? today : Math.max(earliest, today);
  if (dates || nth || easter) readings.unshift(...dateReadings(parts, today, from));
  else if (weekdays && !(readings[0] !== undefined && weekdays.includes(weekdayOf(readings[0])))) {
    readings.push(...weekdays.flatMap((weekday) => weekdayReadings(weekday, parts, today, earliest)));
  }
  return [...new Set(readings)];
}

/** Whether a day lies in a stretch such as "next week", "this weekend" or "in March". */
export function inStretch(parts: Parts, today: number, day: number): boolean {
  const { weekdays, weekOffset, month, dates } = parts;
  const at = civil(day);
  const index = at.year * 12 + at.month - 1;
  const [first, last] = fixedMonths(parts, today) ?? [index, index];
  const week = weekOffset ?? (weekdays && weekdays.length <= 2 && !month ? 0 : undefined);
  return (
    index >= first &&
    index <= last &&
    at.month === (month ?? at.month) &&
    (dates?.includes(at.date) ?? true) &&
    (weekdays?.includes(weekdayOf(day)) ?? true) &&
    (week === undefined || mondayOf(day) === mondayOf(today) + 7 * week)
  );
}
