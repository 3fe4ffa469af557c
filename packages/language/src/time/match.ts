import { DAY, dayOfWall, secondsOfWall, weekdayOf } from "./calendar.ts";
import { inStretch, lacksSingleDay } from "./days.ts";
import { daysOf, frameOf } from "./frame.ts";
import { hourReadings, inPeriod } from "./hours.ts";
import { isExact, isShift, namesDay, type TimeMention } from "./parts.ts";
import { parseInstant, wallAt } from "./zone.ts";

/** How far "the meeting in two hours" may be from two hours. */
const ROUGHLY = 15 * 60;

/** Whether an existing time is one that the mention could describe. Every reading of an ambiguous mention counts. */
export function matchesTime(mention: TimeMention, at: string): boolean {
  const { parts } = mention;
  const { offset, bound, period } = parts;
  if (parts.unclear || isShift(parts)) return false;
  const frame = frameOf(mention);
  const wall = wallAt(parseInstant(at), frame.zone);
  if (offset?.from === "now" && isExact(offset)) {
    return Math.abs(parseInstant(at) - frame.now - offset.days * DAY - offset.seconds) <= ROUGHLY;
  }

  const fits = (actual: number, stated: number) =>
    bound ? (bound === "before" ? actual < stated : actual > stated) : actual === stated;
  const onDay = (day: number, test: typeof fits): boolean => {
    if (!namesDay(parts) && !offset) return true;
    if (parts.repeat)
      return inStretch({ ...parts, weekdays: undefined }, frame.today, day) && hasWeekday(parts.weekdays, day);
    if (namesDay(parts) && lacksSingleDay(parts)) return inStretch(parts, frame.today, day);
    // A date with its month means that date in any year, so an overdue task matches too.
    const today = parts.month && !bound && parts.yearOffset === undefined ? Math.min(day, frame.today) : frame.today;
    const days = daysOf(parts, { ...frame, today }, today);
    return typeof days !== "string" && days.some((stated) => test(day, stated));
  };

  if (parts.hour === undefined)
    return onDay(dayOfWall(wall), fits) && (!period || inPeriod(secondsOfWall(wall), period));
  return hourReadings(parts).some((seconds) => {
    const day = dayOfWall(wall) - (bound ? 0 : dayOfWall(seconds));
    return fits(wall - day * DAY, seconds) && onDay(day, (actual, stated) => actual === stated);
  });
}

const hasWeekday = (weekdays: number[] | undefined, day: number): boolean => weekdays?.includes(weekdayOf(day)) ?? true;
