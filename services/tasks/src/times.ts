import {
  inZone,
  isShorterThanADay,
  parseRule,
  RuleError,
  type Schedule,
  tidyRule,
  withParts,
} from "@skillbus/calendar";
import { type Context, Refusal } from "@skillbus/skill";
import { Temporal } from "temporal-polyfill";

/** The wall-clock time that was asked for, and the instant it names. They differ where a clock change skips it. */
export interface Moment {
  asked: Temporal.PlainDateTime;
  at: Temporal.ZonedDateTime;
}

export function readZone(name: string): string {
  try {
    // Temporal takes a bare offset too, which Intl cannot format on Node 20.
    new Intl.DateTimeFormat("en", { timeZone: name });
    return inZone(0, name).timeZoneId;
  } catch {
    const message = {
      en: `I don't know the time zone "${name}". Try a name such as Europe/London.`,
      zh: `无法识别时区“${name}”，请使用 Asia/Shanghai 这样的名称。`,
    };
    throw new Refusal("invalid_timezone", message, { param: "timezone" });
  }
}

/** Reads ISO 8601 with an offset. Given a `base`, a date alone keeps its hour and an hour alone keeps its day. */
export function readMoment(param: string, text: string, timezone: string, base?: Date): Moment {
  try {
    // A year past 8999 would leave a series no room before the calendar ends.
    if (/^[0-8]\d{3}-\d\d-\d\d./.test(text)) return fromInstant(text, timezone);
    if (base) return fromHalf(text, inZone(base, timezone));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  const message = {
    en: `I can't read "${text}" as a time. Give a day and an hour, such as 2031-03-06T09:00:00+08:00.`,
    zh: `无法把“${text}”识别为时间。请给出日期和钟点，例如 2031-03-06T09:00:00+08:00。`,
  };
  throw new Refusal("invalid_time", message, { param });
}

export function requireFuture(param: string, { at }: Moment, context: Pick<Context, "now" | "sentAt" | "format">) {
  if (at.epochMilliseconds > Math.max(context.now.getTime(), context.sentAt.getTime())) return;
  const time = context.format.time(new Date(at.epochMilliseconds));
  const message = {
    en: `${time} has already passed. Choose a later time.`,
    zh: `${time} 已经过去了，请换一个之后的时间。`,
  };
  throw new Refusal("time_in_past", message, { param });
}

export function scheduleFrom({ asked, at }: Moment, text: string | null | undefined): Schedule {
  const schedule = { startsAt: new Date(at.epochMilliseconds), timezone: at.timeZoneId };
  if (!text) return { ...schedule, recurrence: null };

  const recurrence = tidyRule(text);
  const rule = readRule(recurrence);
  if (isShorterThanADay(rule) || rule.BYHOUR || asked.equals(at.toPlainDateTime())) return { ...schedule, recurrence };
  // The first firing was moved by a clock gap, and the later ones must not copy its hour.
  return { ...schedule, recurrence: withParts(recurrence, { BYHOUR: asked.hour, BYMINUTE: asked.minute }) };
}

function readRule(recurrence: string) {
  try {
    return parseRule(recurrence);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const message = {
      en: `I can't repeat a task that way: check "${error.message}". A rule looks like FREQ=WEEKLY;BYDAY=MO.`,
      zh: `无法按这个规则重复，请检查“${error.message}”。规则示例：FREQ=WEEKLY;BYDAY=MO。`,
    };
    throw new Refusal("invalid_recurrence", message, { param: "recurrence" });
  }
}

function fromInstant(text: string, timezone: string): Moment {
  const at = Temporal.Instant.from(text).toZonedDateTimeISO(timezone);
  const written = Temporal.PlainDateTime.from(text.replace(/z$/i, ""));
  return { at, asked: written.toZonedDateTime(timezone).equals(at) ? written : at.toPlainDateTime() };
}

function fromHalf(text: string, base: Temporal.ZonedDateTime): Moment {
  if (!/^(\d{4}-\d\d-\d\d|\d\d:\d\d(:\d\d)?)$/.test(text)) throw new RangeError("neither a date nor an hour");
  const asked = text.includes(":")
    ? base.toPlainDate().toPlainDateTime(text)
    : Temporal.PlainDate.from(text).toPlainDateTime(base.toPlainTime());
  return { asked, at: asked.toZonedDateTime(base.timeZoneId) };
}
