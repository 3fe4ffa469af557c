import {
  firingsAfter,
  inZone,
  isShorterThanADay,
  parseRule,
  type Rule,
  type RuleChanges,
  type Schedule,
  WEEKDAYS,
  withParts,
} from "@skillbus/calendar";
import type { Temporal } from "temporal-polyfill";
import { type Moment, scheduleFrom } from "./times.ts";

/** Moves a whole series. A rule that names one hour, weekday or date follows the move; one that names several stays. */
export function moveSchedule(task: Schedule & { dueAt: Date }, moment: Moment): Schedule {
  if (!task.recurrence) return scheduleFrom(moment, null);

  const rule = parseRule(task.recurrence);
  const day = moment.asked.toPlainDate();
  const isNewDay = !day.equals(inZone(task.dueAt, task.timezone).toPlainDate());
  const hasOneHour = !isShorterThanADay(rule) && (rule.BYHOUR?.length ?? 1) * (rule.BYMINUTE?.length ?? 1) === 1;
  const recurrence = withParts(task.recurrence, {
    ...(hasOneHour && { BYHOUR: undefined, BYMINUTE: undefined }),
    ...(isNewDay ? followDay(rule, day) : keepDate(rule, day, inZone(task.startsAt, task.timezone).day)),
    ...(rule.COUNT && { COUNT: Math.max(1, [...firingsAfter(task, new Date(task.dueAt.getTime() - 1))].length) }),
  });
  return scheduleFrom(moment, recurrence);
}

function followDay({ FREQ, BYDAY, BYMONTHDAY, BYMONTH }: Rule, day: Temporal.PlainDate): RuleChanges {
  return {
    ...(BYDAY?.length === 1 && { BYDAY: `${placeInMonth(day, BYDAY[0]?.nth)}${WEEKDAYS[day.dayOfWeek - 1]}` }),
    ...(BYMONTHDAY?.length === 1 && { BYMONTHDAY: day.day }),
    ...(FREQ === "YEARLY" && BYMONTH?.length === 1 && { BYMONTH: day.month }),
  };
}

/** Most months have no fifth Friday, so that one becomes the last. A last one stays the last while it can. */
function placeInMonth({ day, daysInMonth }: Temporal.PlainDate, was: number | undefined): number | "" {
  if (!was) return "";
  const place = Math.ceil(day / 7);
  return place === 5 || (was === -1 && day > daysInMonth - 7) ? -1 : place;
}

/** A series on the 31st stays there when its hour is changed in February. */
function keepDate({ FREQ, BYDAY, BYMONTHDAY, BYMONTH }: Rule, day: Temporal.PlainDate, date: number): RuleChanges {
  const takesDateFromStart = (FREQ === "MONTHLY" || FREQ === "YEARLY") && !BYDAY && !BYMONTHDAY;
  if (!takesDateFromStart || date === day.day) return {};
  return { BYMONTHDAY: date, ...(FREQ === "YEARLY" && !BYMONTH && { BYMONTH: day.month }) };
}
