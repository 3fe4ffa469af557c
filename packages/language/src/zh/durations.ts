import { lexicon, pattern, re } from "../text/pattern.ts";
import { type Rule, rule } from "../text/scan.ts";
import { addUnits, NO_TIME, type Unit } from "../time/duration.ts";
import type { Duration } from "../time/parts.ts";
import { chineseNumber, isRough, NUMBER } from "./numbers.ts";

export const units = lexicon<Unit | "quarter_hour">([
  ["秒钟?", "second"],
  ["分钟?|min(?:ute)?s?", "minute"],
  ["刻钟", "quarter_hour"],
  ["小时|钟头|hours?|hrs?|h", "hour"],
  ["天|日|days?", "day"],
  ["周|星期|礼拜", "week"],
  // 三个月 is a length, and 三月 is March.
  ["(?<=[个半] ?)月|^月", "month"],
  ["季度", "quarter"],
  ["年", "year"],
]);

/** One amount with its unit. `open` opens each group, so that one source serves both with and without captures. */
const term = (open: "(" | "(?:") =>
  `${open}${NUMBER}|[半俩仨]|十?几|数) ?个?${open}半|多|来)?个? ?${open}${units.source})${open}半(?!个?小时))?`;
const TERM = term("(?:");
const TERMS = pattern(term("("), "g");

/** 三天, 一个半小时, 1小时20分钟. Captures nothing. */
export const DURATION = `${TERM}(?:[零又]?${TERM}){0,2}`;

/** Undefined for a vague length. */
export function chineseDuration(phrase = ""): Duration | undefined {
  let sum = NO_TIME;
  for (const [, amount = "", extra, word, halfAfter] of phrase.matchAll(TERMS)) {
    if (/[几数]/.test(amount) || (extra && extra !== "半") || isRough(amount)) return undefined;
    const value = (amount === "半" ? 0.5 : chineseNumber(amount)) + (extra || halfAfter ? 0.5 : 0);
    const unit = units.get(word) ?? "day";
    sum = unit === "quarter_hour" ? addUnits(sum, value * 15, "minute") : addUnits(sum, value, unit);
  }
  return sum;
}

export const chineseLengths: Rule<Duration>[] = [
  rule(re`(?<![月第])(?!\d{4}年)${DURATION}`, ([phrase], { before }) =>
    /[\d零一二两三四五六七八九十]$/.test(before) ? undefined : chineseDuration(phrase),
  ),
];
