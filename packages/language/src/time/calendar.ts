/** A day is a count of days since 1970-01-01, and a wall time a count of seconds since its midnight: neither has a zone. */
export const DAY = 86_400;
export const HOUR = 3600;

export const WORKING_DAYS = [0, 1, 2, 3, 4];
export const WEEKEND = [5, 6];

export const dayOfWall = (wall: number): number => Math.floor(wall / DAY);
export const secondsOfWall = (wall: number): number => wall - dayOfWall(wall) * DAY;
export const weekdayOf = (day: number): number => (((day + 3) % 7) + 7) % 7;
export const mondayOf = (day: number): number => day - weekdayOf(day);
export const weekdayFrom = (day: number, weekday: number): number => day + ((weekday - weekdayOf(day) + 7) % 7);

/** The weekdays of a list. Each item captures a word for "through", if it ends a range, and then its name. */
export function weekdaysListed(items: Iterable<(string | undefined)[]>, read: (name?: string) => number): number[] {
  const days: number[] = [];
  for (const [, through, name] of items) {
    const last = read(name);
    const first = through ? (days.at(-1) ?? last) : last;
    for (let step = 0; step <= (last - first + 7) % 7; step++) days.push((first + step) % 7);
  }
  return [...new Set(days)];
}

/** A month or date out of range rolls over. */
export const dayOf = (year: number, month: number, date: number): number =>
  Date.UTC(year, month - 1, date) / 1000 / DAY;

export function civil(day: number): { year: number; month: number; date: number } {
  const at = new Date(day * DAY * 1000);
  return { year: at.getUTCFullYear(), month: at.getUTCMonth() + 1, date: at.getUTCDate() };
}

export const monthLength = (year: number, month: number): number => dayOf(year, month + 1, 1) - dayOf(year, month, 1);

/** The 31st plus a month is the last day of a shorter month. */
export function addMonths(day: number, months: number): number {
  const { year, month, date } = civil(day);
  return dayOf(year, month + months, Math.min(date, monthLength(year, month + months)));
}

/** The anonymous Gregorian computus. */
export function easterOf(year: number): number {
  const [golden, century, rest] = [year % 19, Math.floor(year / 100), year % 100];
  const lunar = Math.floor((century - Math.floor((century + 8) / 25) + 1) / 3);
  const moon = (19 * golden + century - Math.floor(century / 4) - lunar + 15) % 30;
  const sunday = (32 + 2 * (century % 4) + 2 * Math.floor(rest / 4) - moon - (rest % 4)) % 7;
  return dayOf(year, 3, 22 + moon + sunday - 7 * Math.floor((golden + 11 * moon + 22 * sunday) / 451));
}

/** Two digits name a year from 1950 to 2049. */
export const fullYear = (year: number): number => (year >= 100 ? year : year + (year < 50 ? 2000 : 1900));

export const formatWall = (wall: number): string => new Date(wall * 1000).toISOString().slice(0, -5);
export const formatDay = (day: number): string => formatWall(day * DAY).slice(0, -9);
export const formatSeconds = (seconds: number): string => formatWall(seconds).slice(-8);
