import { lexicon, re } from "../text/pattern.ts";
import { type Rule, rule } from "../text/scan.ts";
import { WEEKEND } from "../time/calendar.ts";
import { offsetByDays } from "../time/duration.ts";
import type { Piece } from "../time/parts.ts";
import { shortPeriods } from "./clock.ts";
import { chineseNumber, SMALL } from "./numbers.ts";

export const WEEK = "(?:周|星期|礼拜)";
/** In 下周一起去 and 每周一次, unlike 周一下午, 一 belongs to the next word. */
export const WEEKDAY = re`(?:一(?!次|起[去吃来看玩]|下(?![午昼班课])|定(?![闹个])|直)|[二三四五六日]|天(?!气)|[1-7](?![\d点:号次]|\.\d| ?[ap]m))`;

export const weekdayOf = (word = ""): number => (/[日天]/.test(word) ? 6 : chineseNumber(word) - 1);

/** Each 下 is one week or month on, and each 上 one back. */
export const STEP = "(?:下{1,3}|上{1,3}|这|本)一?个?";
export const stepOf = (word: string): number => word.split("下").length - word.split("上").length;

/** How far away 天 or 年 is after each of these. */
export const distances = lexicon([
  ["大大后", 4],
  ["大后", 3],
  ["大前", -3],
  ["后", 2],
  ["明", 1],
  ["今", 0],
  ["昨|去", -1],
  ["前", -2],
]);

/** 明天, 今儿, 昨晚. */
const nearDay = rule<Piece>(
  `(?!去)(${distances.source})(?:天|(?<![前后])(?:日(?!头条)|儿个?|(${shortPeriods.source})))`,
  ([, word = "", short], { before, after }) => {
    // In 然后天气 and 提前天数, both characters belong to other words.
    if (/^[前后]/.test(word) && /[然以之最提目]$/.test(before) && /^[气天数]/.test(after)) return undefined;
    return { dayOffset: distances.get(word), ...(short && { period: shortPeriods.get(short) }) };
  },
);

const cantoneseTomorrow = rule<Piece>("听日(?![语文本])", () => ({ dayOffset: 1 }));

const adjacentDay = rule("第二天|次日|隔天|后一天|(前一天)", ([, previous]) =>
  previous ? offsetByDays(-1, "stated") : offsetByDays(1, "base_or_now"),
);

/** In 查一下周五 and 晚上周会, the 下 or 上 ends another word. */
function endsAnotherWord(step: string, before: string): boolean {
  if (step.startsWith("下")) return /(?:[查看问改设记等]|(?<![周期拜])一)$/.test(before);
  return step.startsWith("上") && /[早晚马加]$/.test(before);
}

/** 周五, 下个礼拜, 下周的周三, 这周末. */
const weekday = rule<Piece>(
  `(${STEP})?${WEEK}(?:的?${WEEK})?(?:(${WEEKDAY})|(末))?`,
  ([, step, day, weekend], { before }) => {
    if (step ? endsAnotherWord(step, before) : !day && !weekend) return undefined;
    return {
      ...(step && { weekOffset: stepOf(step) }),
      ...((day || weekend) && { weekdays: day ? [weekdayOf(day)] : WEEKEND }),
    };
  },
);

/** 第二个周三, 最后一个周五. */
const weekdayOfMonth = rule<Piece>(`(?:第(${SMALL})|最后一)个${WEEK}(${WEEKDAY})`, ([, rank, day]) => ({
  nth: rank ? chineseNumber(rank) : -1,
  weekdays: [weekdayOf(day)],
}));

const sameTime = rule<Piece>("同一时间|同样的?时间|这个?时候|这个点|老时间|时间不变", () => ({ same: true }));

export const dayRules: Rule<Piece>[] = [nearDay, cantoneseTomorrow, adjacentDay, weekday, weekdayOfMonth, sameTime];
