import { Temporal } from "temporal-polyfill";
import { z } from "zod";

export const WEEKDAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"] as const;

const whole = (min: number, max: number) =>
  z
    .string()
    .regex(/^[+-]?\d{1,5}$/)
    .transform(Number)
    .refine((value) => value >= min && value <= max && (value !== 0 || min === 0));

const listOf = <Item extends z.ZodType<unknown, string>>(item: Item) =>
  z
    .string()
    .transform((text) => [...new Set(text.split(","))])
    .pipe(z.array(item).max(31))
    .optional();

/** `day` counts from Monday as 1. `nth` picks one such day of the month, from its end when negative. */
const Weekday = z
  .string()
  .regex(/^([+-]?[1-5])?(MO|TU|WE|TH|FR|SA|SU)$/)
  .transform((text) => ({
    day: WEEKDAYS.findIndex((name) => text.endsWith(name)) + 1,
    nth: Number(text.slice(0, -2)) || undefined,
  }));

const Rule = z.strictObject({
  FREQ: z.enum(["MINUTELY", "HOURLY", "DAILY", "WEEKLY", "MONTHLY", "YEARLY"]),
  INTERVAL: whole(1, 10_000).default(1),
  COUNT: whole(1, 1000).optional(),
  UNTIL: z
    .string()
    .regex(/^\d{8}(T\d{6}Z?)?$/)
    .refine(isOnTheCalendar)
    .optional(),
  BYMONTH: listOf(whole(1, 12)),
  BYMONTHDAY: listOf(whole(-31, 31)),
  BYDAY: listOf(Weekday),
  BYSETPOS: listOf(whole(-31, 31)),
  BYHOUR: listOf(whole(0, 23)),
  BYMINUTE: listOf(whole(0, 59)),
  BYSECOND: z.literal("0").optional(),
  WKST: z.enum(WEEKDAYS).default("MO"),
});
export type Rule = z.infer<typeof Rule>;

/** Names the part of an RRULE that is wrong, or that cannot be kept to. */
export class RuleError extends Error {}

/** Upper case, with no `RRULE:` prefix, spaces or trailing semicolon: the form that is stored. */
export function tidyRule(text: string): string {
  return text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/\s/g, "")
    .replace(/^RRULE:|;$/g, "");
}

export function parseRule(text: string): Rule {
  const parts = text.split(";").map((part) => part.split("="));
  const odd = parts.find((part, index) => part.length !== 2 || parts.findIndex(([name]) => name === part[0]) < index);
  if (odd) throw new RuleError(odd.join("="));

  const parsed = Rule.safeParse(Object.fromEntries(parts));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new RuleError(String(issue?.code === "unrecognized_keys" ? issue.keys[0] : issue?.path[0]));
  }
  const misfit = partThatDoesNotFit(parsed.data);
  if (misfit) throw new RuleError(`${misfit} + FREQ=${parsed.data.FREQ}`);
  return parsed.data;
}

export type RuleChanges = Partial<Record<keyof Rule, string | number | undefined>>;

/** The rule with these parts replaced, or removed where the value is undefined. */
export function withParts(text: string, changes: RuleChanges): string {
  const parts = { ...Object.fromEntries(text.split(";").map((part) => part.split("="))), ...changes };
  return Object.entries(parts)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`))
    .join(";");
}

/** Such rules count elapsed time. All others follow the wall clock. */
export function isShorterThanADay({ FREQ }: Rule): boolean {
  return FREQ === "MINUTELY" || FREQ === "HOURLY";
}

function partThatDoesNotFit(rule: Rule): keyof Rule | undefined {
  const countsWeekdays = rule.BYDAY?.some(({ nth }) => nth);
  if (countsWeekdays && rule.FREQ !== "MONTHLY" && rule.FREQ !== "YEARLY") return "BYDAY";
  if (isShorterThanADay(rule)) {
    return (["BYMONTH", "BYMONTHDAY", "BYSETPOS", "BYMINUTE"] as const).find((name) => rule[name]);
  }
  if (rule.FREQ === "YEARLY" && !rule.BYMONTH) return (["BYDAY", "BYMONTHDAY"] as const).find((name) => rule[name]);
  return undefined;
}

function isOnTheCalendar(until: string): boolean {
  try {
    return Boolean(Temporal.PlainDateTime.from(until.replace("Z", "")));
  } catch {
    return false;
  }
}
