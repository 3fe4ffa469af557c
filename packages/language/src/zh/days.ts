import { lexicon, type Rule, re, rule } from "../text/scan.ts";
import { fullYear, WEEKEND } from "../time/calendar.ts";
import type { Piece } from "../time/parts.ts";
import { shortPeriods } from "./clock.ts";
import { chineseNumber, SMALL } from "./numbers.ts";

export const WEEK = "(?:周|星期|礼拜)";
/** In 下周一起去 and 每周一次, 一 belongs to the next word. */
export const WEEKDAY = re`(?:一(?!次|起[去吃来看玩]|下|定|直)|[二三四五六日]|天(?!气)|[1-7](?![\d点:号次]))`;

export const weekdayOf = (word = ""): number => (/[日天]/.test(word) ? 6 : chineseNumber(word) - 1);

const STEP = "(?:下{1,3}|上{1,3}|这|本)一?个?";
const stepOf = (word: string): number => word.split("下").length - word.split("上").length;

const nearDays = lexicon([
  ["大大后", 4],
  ["大后", 3],
  ["大前", -3],
  ["后", 2],
  ["明", 1],
  ["今", 0],
  ["昨", -1],
  ["前", -2],
]);

const holidays = lexicon<Piece>([
  ["元旦节?", { month: 1, dates: [1] }],
  ["情人节", { month: 2, dates: [14] }],
  ["妇女节", { month: 3, dates: [8] }],
  ["愚人节", { month: 4, dates: [1] }],
  ["(?:五一)?劳动节|五一节?", { month: 5, dates: [1] }],
  ["(?:六一)?儿童节", { month: 6, dates: [1] }],
  ["教师节", { month: 9, dates: [10] }],
  ["国庆节?", { month: 10, dates: [1] }],
  ["万圣节", { month: 10, dates: [31] }],
  ["双十一|双11", { month: 11, dates: [11] }],
  ["平安夜", { month: 12, dates: [24] }],
  ["圣诞节", { month: 12, dates: [25] }],
  ["母亲节", { month: 5, nth: 2, weekdays: [6] }],
  ["父亲节", { month: 6, nth: 3, weekdays: [6] }],
  // The lunar calendar is not read.
  ["春节|除夕|元宵节?|清明节?|端午节?|七夕节?|中秋节?|重阳节?|过年", { unclear: true }],
]);

const PLACE_BEFORE = /(?:[路街道弄巷村苑区栋第a-z#-]|胡同|单元|[\d零一二三四五六七八九十百])$/;
const THING_AFTER = /^(?:楼|线|门|院|房|馆|厅|床|位|桌|柜|窗|电池|会议室|仓|店|车|站台|航站)/;

export const dayRules: Rule<Piece>[] = [
  rule(
    re`(${nearDays.source})(?:天|(?<![前后])(?:日(?!头条)|儿个?|(${shortPeriods.source})))`,
    ([, word, short], { before, after }) => {
      // 然后天气, 说明天气, 提前天数: the first character ends another word.
      if (/^[前后]/.test(word ?? "") && /[然以之最提目]$/.test(before) && /^[气天数]/.test(after)) return undefined;
      return { dayOffset: nearDays.get(word), ...(short && { period: shortPeriods.get(short) }) };
    },
  ),
  rule(re`(?:第二天|次日|隔天|后一天)|(前一天)`, ([, previous]) => ({
    offset: { months: 0, days: previous ? -1 : 1, seconds: 0, from: previous ? "stated" : "base_or_now" },
  })),
  rule(re`(${STEP})?${WEEK}(?:的?${WEEK})?(?:(${WEEKDAY})|(末))?`, ([, step, day, weekend], { before }) => {
    // In 查一下周五 and 晚上周会, the first character ends another word.
    if (
      step &&
      ((/^下/.test(step) && /(?:[查看问改设记等]一?|一)$/.test(before) && !/[周期拜]一$/.test(before)) ||
        (/^上/.test(step) && /[早晚马加]$/.test(before)))
    )
      return undefined;
    if (!step && !day && !weekend) return undefined;
    return {
      ...(step && { weekOffset: stepOf(step) }),
      ...((day || weekend) && { weekdays: day ? [weekdayOf(day)] : WEEKEND }),
    };
  }),
  rule(re`(?:第(${SMALL})|最后一)个${WEEK}(${WEEKDAY})`, ([, rank, day]) => ({
    nth: rank ? chineseNumber(rank) : -1,
    weekdays: [weekdayOf(day)],
  })),
  rule(
    re`(?:(${STEP})|(?<![\d.])(${SMALL}) ?)?月份? ?(?:(底|末|的?最后一天)|(初|中旬?(?!午)|[上下]旬)|(${SMALL})(?: ?[日号]|(?![\d十点时:个天次])))?`,
    ([, step, month, end, vague, date]) => {
      if (!step && !month && !end && vague !== "初") return undefined;
      return {
        ...(step && { monthOffset: stepOf(step) }),
        ...(month && { month: chineseNumber(month) }),
        ...((end || date) && { dates: [end ? -1 : chineseNumber(date)] }),
        ...(vague && { unclear: true }),
      };
    },
  ),
  rule(re`(${SMALL}) ?[号日](?:[和,及与] ?(${SMALL}) ?[号日])?`, ([, ...written], { before, after }) => {
    const dates = written.flatMap((each) => (each ? [chineseNumber(each)] : []));
    const place = PLACE_BEFORE.test(before) && !/(?:周|期|拜)[一二三四五六]$/.test(before);
    return place || THING_AFTER.test(after) || dates.some((date) => date > 31) ? undefined : { dates };
  }),
  rule("同一时间|同样的?时间|这个?时候|这个点|老时间|时间不变", () => ({ same: true })),
  rule("听日(?![语文本])", () => ({ dayOffset: 1 })),
  rule("最后一天", () => ({ dates: [-1], rank: "follower" })),
  rule(
    re`(?:(?<!\d)(\d{4}|\d\d(?= ?年 ?\d\d? ?月)|[零〇一二三四五六七八九]{4}) ?|(今|明|去|后|前))年(年?底)?|年底`,
    ([all, written, near, end], { after }) => {
      const piece: Piece = end || all === "年底" ? { month: 12, dates: [31] } : {};
      // A year alone describes a thing: 今年的预算.
      if (!piece.month && !/^的?\s*(?:[\d一二三四五六七八九十]{1,2}\s*月|[元国圣春除中端劳情])/.test(after))
        return undefined;
      if (written) return { ...piece, year: fullYear(chineseNumber(written)) };
      return near ? { ...piece, yearOffset: near === "去" ? -1 : nearDays.get(near) } : piece;
    },
  ),
  rule(re`(${holidays.source})(那天|当天)?`, ([, name, day], { after }) =>
    // A holiday names a thing as often as a day: 买圣诞节礼物.
    day || /^\s*(?:$|[,.?\d]|提醒|[早晚上中下凌]|[一二两三四五六七八九十]{1,2}点|是|前|后)/.test(after)
      ? holidays.get(name)
      : undefined,
  ),
  rule(re`(?:农历|阴历|大年|正月|腊月)(?:${SMALL}月|[正腊]月)?初?${SMALL}?[日号]?`, () => ({ unclear: true })),
];
