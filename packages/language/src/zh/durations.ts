import { lexicon, pattern, type Rule, re, rule } from "../text/scan.ts";
import { addUnits, inDays, NO_TIME, offsetBy, type Unit } from "../time/duration.ts";
import type { Duration, Piece } from "../time/parts.ts";
import { chineseNumber, isRough, NUMBER } from "./numbers.ts";

export const units = lexicon<Unit | "quarter_hour">([
  ["秒钟?", "second"],
  ["分钟?|mins?", "minute"],
  ["刻钟", "quarter_hour"],
  ["小时|钟头|h", "hour"],
  ["天|日", "day"],
  ["周|星期|礼拜", "week"],
  ["(?<=[个半] ?)月|^月", "month"],
  ["季度", "quarter"],
  ["年", "year"],
]);

const term = (group: string) =>
  re`${group}${NUMBER}|[半俩仨]|十?几|数) ?个?${group}半|多|来)?个? ?${group}${units.source})${group}半(?!个?小时))?`;
const TERMS = pattern(term("("), "g");

/** 三天, 一个半小时, 1小时20分钟. Captures nothing. */
export const DURATION = re`${term("(?:")}(?:[零又]?${term("(?:")}){0,2}`;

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

const LATER =
  "推迟|推后|延后|延迟|延期|顺延|后移|后延|押后|[往向]后[推挪移延调改拖]?迟?|[改调]?晚(?<![今明昨每傍当夜]晚)|迟|推";
const EARLIER = "提前|提早|前移|[往向]前[推挪移提调改]?|[改调]?早(?<![今明每一]早)";
const ALERTS = /^\s*(?:提醒|叫|通知|告诉|喊)/;

export const durationRules: Rule<Piece>[] = [
  rule(
    re`(?:(${LATER})|(${EARLIER})|(再?过|再?等)|(连续|持续|一共|共))?个? ?(${DURATION})(?:左右)? ?(?:([以之过]?后(?!天)|之?内|以内)|([以之]?前))?`,
    ([, later, earlier, wait, lasting, phrase = "", ahead, ago], { before, after }) => {
      // 3月5日前 is a deadline, and 2031年后 a year.
      if (
        /^(?:\d{4}\s*年|[\d一二三四五六七八九十]+\s*日$)/.test(phrase) &&
        (!ahead || /月\s*$/.test(before) || /年/.test(phrase)) &&
        !later &&
        !earlier
      )
        return undefined;
      const length = chineseDuration(phrase);
      if (later) return offsetBy(length, 1, "base_or_now");
      if (earlier) return offsetBy(length, -1, ALERTS.test(after) ? "stated" : "base");
      if (ago) return offsetBy(length, -1, ALERTS.test(after) ? "stated" : "now");
      if (wait || ahead || /^的?(?:闹钟|计时|倒计时)/.test(after) || /计时$/.test(before))
        return offsetBy(length, 1, "now");
      if (/[点时会始发飞]前$/.test(before)) return offsetBy(length, -1, "stated");
      return lasting && length ? { lastsDays: inDays(length) } : undefined;
    },
  ),
  rule(re`[过等待]一?会儿?|一会儿?(?!议)|稍后|晚一?[点些]|早一?[点些]|迟一?[点些]|回头|改天|尽快`, () => ({
    unclear: true,
    rank: "spare",
  })),
  rule("现在|马上|立刻|此刻", () => ({ ...offsetBy(NO_TIME, 1, "now"), rank: "spare" })),
];

export const chineseLengths: Rule<Duration>[] = [
  rule(re`(?<![月第])(?!\d{4}年)${DURATION}`, ([phrase], { before }) =>
    /[\d零一二两三四五六七八九十]$/.test(before) ? undefined : chineseDuration(phrase),
  ),
];
