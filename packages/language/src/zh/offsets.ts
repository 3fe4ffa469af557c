import { anyOf } from "../text/pattern.ts";
import { type Rule, rule } from "../text/scan.ts";
import { inDays, NO_TIME, offsetBy } from "../time/duration.ts";
import type { Piece } from "../time/parts.ts";
import { chineseDuration, DURATION } from "./durations.ts";

const LATER = anyOf`推迟, 推后, 延后, 延迟, 延期, 顺延, 后移, 后延, 押后, [往向]后[推挪移延调改拖]?迟?,
  [改调]?晚(?<![今明昨每傍当夜]晚), 迟, 推`;
const EARLIER = anyOf`提前, 提早, 前移, [往向]前[推挪移提调改]?, [改调]?早(?<![今明每一]早)`;
const LEAD = `(?:(${LATER})|(${EARLIER})|(再?过|再?等)|(连续|持续|一共|共))?个?`;
const TRAIL = "(?:左右)? ?(?:([以之过]?后(?!天(?!气))|之?内|以内)|([以之]?前))?";

const ALERT_AFTER = /^\s*(?:提醒|叫|通知|告诉|喊)/;
const TIMER_AFTER = /^的?(?:闹钟|计时|倒计时)/;
/** 开会前10分钟. */
const EVENT_BEFORE = /[点时会始发飞]前$/;

/** 2031年后 is a year and 3月5日前 a deadline, while 3日后 is in three days. */
function isDate(phrase: string, isAhead: boolean, before: string): boolean {
  if (/^\d{4}\s*年/.test(phrase)) return true;
  return /^[\d一二三四五六七八九十]+\s*日$/.test(phrase) && (!isAhead || /月\s*$/.test(before));
}

/** 半小时后, 过十分钟, 推迟一天, 提前10分钟提醒我, 连续五天. */
const counted = rule<Piece>(
  `${LEAD} ?(${DURATION})${TRAIL}`,
  ([, later, earlier, wait, lasting, phrase = "", ahead, ago], { before, after }) => {
    const length = chineseDuration(phrase);
    if (later) return offsetBy(length, 1, "base_or_now");
    if (earlier) return offsetBy(length, -1, ALERT_AFTER.test(after) ? "stated" : "base");
    if (isDate(phrase, ahead !== undefined, before)) return undefined;
    if (ago) return offsetBy(length, -1, ALERT_AFTER.test(after) ? "stated" : "now");
    if (wait || ahead || TIMER_AFTER.test(after) || before.endsWith("计时")) return offsetBy(length, 1, "now");
    if (EVENT_BEFORE.test(before)) return offsetBy(length, -1, "stated");
    return lasting && length ? { lastsDays: inDays(length) } : undefined;
  },
);

const later = rule<Piece>("[过等待]一?会儿?|一会儿?(?!议)|稍后|[晚早迟]一?[点些]|回头|改天|尽快", () => ({
  unclear: true,
  rank: "spare",
}));

const now = rule<Piece>("现在|马上|立刻|此刻", () => ({ ...offsetBy(NO_TIME, 1, "now"), rank: "spare" }));

export const offsetRules: Rule<Piece>[] = [counted, later, now];
