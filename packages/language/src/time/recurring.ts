import { DAY, dayOfWall, formatWall, HOUR, secondsOfWall } from "./calendar.ts";
import { lacksSingleDay } from "./days.ts";
import { type Frame, firstDayFor, namedDays, type Reading, type TimeProblem } from "./frame.ts";
import { namesDay, type Parts, repeatsWithinDay } from "./parts.ts";
import { firstFiring, formatRule, type Pattern, patternOf } from "./recurrence.ts";
import { instantsAt, wallAt } from "./zone.ts";

export function ruleFor(
  pattern: Pattern,
  { count, lastsDays }: Parts,
  wall: number,
  zone: string,
  extra: string[] = [],
) {
  const until = lastsDays && instantsAt(wall + Math.round(lastsDays * DAY), zone)[0] - 1;
  const ending = count ? [`COUNT=${count}`] : until ? [`UNTIL=${formatWall(until).replace(/[-:]/g, "")}Z`] : [];
  return formatRule(pattern, [...extra, ...ending]);
}

export function recurringReading(parts: Parts, frame: Frame, seconds: number): Reading | TimeProblem {
  const { repeat, weekdays, dates, nth, month, ...rest } = parts;
  if (!repeat || parts.easter) return "unclear";
  if (parts.swappable) return "needs_day";
  // A night that runs past midnight fires on the day after the one named.
  const late = seconds >= DAY;
  if (late && (dates || nth)) return "unclear";
  const earliest = Math.max(firstDayFor(seconds, frame), weekdays ? -Infinity : frame.today - 1);

  // Whatever the pattern does not use says when it starts: "every day from Monday".
  const { frequency } = repeat;
  const unused: Parts = { ...rest };
  if (frequency !== "WEEKLY" && !nth) unused.weekdays = weekdays;
  if (frequency !== "YEARLY" && (frequency !== "MONTHLY" || month)) Object.assign(unused, { dates, month });
  let start: number | undefined;
  if (namesDay(unused) || unused.offset) {
    const stretch = unused.weekOffset !== undefined ? { weekdays: [0] } : { dates: [1] };
    const open = namesDay(unused) && lacksSingleDay(unused);
    if (open && !(weekdays ?? dates) && frequency !== "DAILY") return "needs_day";
    // "Every day this week" has an end as well as a start.
    if (open && (!parts.starts || unused.weekdays || unused.dates)) return "unclear";
    const days = namedDays(open ? { ...unused, ...stretch } : unused, frame, earliest);
    if (typeof days === "string") return days;
    if (days.length > 1) return "needs_day";
    start = days[0];
  }

  const baseDay = frame.baseWall === undefined ? undefined : dayOfWall(frame.baseWall);
  const pattern = patternOf(parts, repeat, start ?? baseDay);
  if (!pattern) return "needs_day";
  const day = firstFiring(pattern, Math.max(earliest, start ?? earliest));
  if (day === undefined) return "impossible";
  if (late) pattern.weekdays &&= pattern.weekdays.map((weekday) => (weekday + 1) % 7);

  const wall = day * DAY + seconds;
  const [first] = instantsAt(wall, frame.zone);
  // A first firing pushed out of a skipped hour must not set the hour of all the others.
  const clock = secondsOfWall(wall);
  const skipped = wallAt(first, frame.zone) !== wall && !repeatsWithinDay(parts);
  const pinned = skipped ? [`BYHOUR=${Math.floor(clock / HOUR)}`, `BYMINUTE=${Math.floor(clock / 60) % 60}`] : [];
  return { seconds, instants: [first], recurrence: ruleFor(pattern, parts, wall, frame.zone, pinned) };
}
