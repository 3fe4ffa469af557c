import type { Format } from "@skillbus/skill";
import { endOf } from "./firings.ts";
import { parseRule, type Rule } from "./rule.ts";

const units = {
  MINUTELY: { en: "minute", zh: "分钟" },
  HOURLY: { en: "hour", zh: "小时" },
  DAILY: { en: "day", zh: "天" },
  WEEKLY: { en: "week", zh: "周" },
  MONTHLY: { en: "month", zh: "个月" },
  YEARLY: { en: "year", zh: "年" },
};

const englishDays = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const englishMonth = new Intl.DateTimeFormat("en", { month: "long", timeZone: "UTC" });
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const suffixes: Record<string, string> = { one: "st", two: "nd", few: "rd" };

/** A recurrence in the user's words: "every 2 weeks on Monday and Thursday", "每个月最后一天". */
export function describeRule(recurrence: string, timezone: string, format: Format): string {
  const rule = parseRule(recurrence);
  const until = rule.UNTIL && format.date(new Date(endOf(rule, timezone)));
  return format.locale === "zh" ? inChinese(rule, until, format) : inEnglish(rule, until, format);
}

function inEnglish(rule: Rule, until: string | undefined, { list }: Format): string {
  const unit = units[rule.FREQ].en;
  const days = isWorkweek(rule)
    ? "weekdays"
    : rule.BYDAY &&
      list(rule.BYDAY.map(({ day, nth }) => `${nth ? `the ${ordinal(nth)} ` : ""}${englishDays[day - 1]}`));
  const words = [
    isEveryWorkday(rule) ? "every weekday" : rule.INTERVAL > 1 ? `every ${rule.INTERVAL} ${unit}s` : `every ${unit}`,
    rule.BYMONTH && `in ${list(rule.BYMONTH.map((month) => englishMonth.format(Date.UTC(2000, month - 1))))}`,
    rule.BYMONTHDAY && `on the ${list(rule.BYMONTHDAY.map((date) => `${ordinal(date)}${date < 0 ? " day" : ""}`))}`,
    days &&
      !isEveryWorkday(rule) &&
      `on ${rule.BYSETPOS ? `the ${list(rule.BYSETPOS.map(ordinal))} of its ` : ""}${days}`,
    rule.BYHOUR && rule.BYHOUR.length > 1 && `at hours ${list(rule.BYHOUR.map(String))}`,
    rule.COUNT && (rule.COUNT > 1 ? `(${rule.COUNT} times in all)` : "(once)"),
    until && `until ${until}`,
  ];
  return words.filter(Boolean).join(" ");
}

function inChinese(rule: Rule, until: string | undefined, { list }: Format): string {
  const position = (nth: number) => (nth === -1 ? "最后一" : nth < 0 ? `倒数第${-nth}` : `第${nth}`);
  const days = isWorkweek(rule)
    ? "工作日"
    : rule.BYDAY &&
      list(rule.BYDAY.map(({ day, nth }) => `${nth ? `${position(nth)}个` : ""}周${"一二三四五六日"[day - 1]}`));
  const words = [
    isEveryWorkday(rule) ? "每个" : `每${rule.INTERVAL > 1 ? rule.INTERVAL : ""}${units[rule.FREQ].zh}`,
    rule.BYMONTH && list(rule.BYMONTH.map((month) => `${month}月`)),
    rule.BYMONTHDAY && list(rule.BYMONTHDAY.map((date) => (date > 0 ? `${date}号` : `${position(date)}天`))),
    rule.BYSETPOS && `${list(rule.BYSETPOS.map(position))}个`,
    days,
    rule.BYHOUR && rule.BYHOUR.length > 1 && list(rule.BYHOUR.map((hour) => `${hour}点`)),
    rule.COUNT && `，共${rule.COUNT}次`,
    until && `，到${until}为止`,
  ];
  // The unit 周 meets a weekday's own 周: 每周一, but 每2周的周一.
  return words.filter(Boolean).join("").replace("每周周", "每周").replace("周周", "周的周");
}

function isWorkweek({ BYDAY }: Rule): boolean {
  return BYDAY?.length === 5 && BYDAY.every(({ day, nth }) => day <= 5 && !nth);
}

function isEveryWorkday(rule: Rule): boolean {
  return isWorkweek(rule) && rule.INTERVAL === 1 && !rule.BYSETPOS && (rule.FREQ === "WEEKLY" || rule.FREQ === "DAILY");
}

function ordinal(n: number): string {
  if (n < 0) return n === -1 ? "last" : `${ordinal(-n)} to last`;
  return `${n}${suffixes[ordinals.select(n)] ?? "th"}`;
}
