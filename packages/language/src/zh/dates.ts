import { lexicon, pattern, re } from "../text/pattern.ts";
import { type Rule, rule } from "../text/scan.ts";
import { fullYear } from "../time/calendar.ts";
import type { Piece } from "../time/parts.ts";
import { distances, STEP, stepOf } from "./days.ts";
import { chineseNumber, SMALL } from "./numbers.ts";

const WHICH_MONTH = re`(?:(${STEP})|(?<![\d.])(${SMALL}) ?)?月份?`;
const DATE = re`(${SMALL})(?: ?[日号]|(?![\d十点时:个天次]))`;

/** 三月十五, 下个月5号, 月底. 月初 and 中旬 name no single day. */
const dayOfMonth = rule<Piece>(
  `${WHICH_MONTH} ?(?:(底|末|的?最后一天)|(初|中旬?(?!午)|[上下]旬)|${DATE})?`,
  ([, step, month, end, vague, date]) => {
    if (!step && !month && !end && !vague) return undefined;
    return {
      ...(step && { monthOffset: stepOf(step) }),
      ...(month && { month: chineseNumber(month) }),
      ...((end || date) && { dates: [end ? -1 : chineseNumber(date)] }),
      ...(vague && { unclear: true }),
    };
  },
);

const PLACE_BEFORE = /(?:[路街道弄巷村苑区栋第a-z#-]|胡同|单元|[\d零一二三四五六七八九十百])$/;
const WEEKDAY_BEFORE = /[周期拜][一二三四五六]$/;
const THING_AFTER = /^(?:[楼线门院房馆厅床位桌柜窗仓店车]|电池|会议室|站台|航站)/;

/** 15号, 1号和15号, but not 中山路15号 or 2号线. */
const dateAlone = rule<Piece>(
  `(${SMALL}) ?[号日](?:[和,及与] ?(${SMALL}) ?[号日])?`,
  ([, ...written], { before, after }) => {
    const dates = written.flatMap((each) => (each ? [chineseNumber(each)] : []));
    const isLabel = THING_AFTER.test(after) || (PLACE_BEFORE.test(before) && !WEEKDAY_BEFORE.test(before));
    return isLabel || dates.some((date) => date > 31) ? undefined : { dates };
  },
);

const lastDay = rule<Piece>("最后一天", () => ({ dates: [-1], rank: "follower" }));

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
  ["跨年夜", { month: 12, dates: [31] }],
  ["母亲节", { month: 5, nth: 2, weekdays: [6] }],
  ["父亲节", { month: 6, nth: 3, weekdays: [6] }],
  // The lunar calendar and the solar terms are not read.
  ["春节|除夕|元宵节?|清明节?|端午节?|七夕节?|中秋节?|重阳节?|过年|腊八节?|小年", { unclear: true }],
  ["立[春夏秋冬]|[春秋]分|[冬夏]至", { unclear: true }],
]);

const YEAR_NUMBER = re`(?<!\d)(\d{4}|\d\d(?= ?年 ?\d\d? ?月)|[零〇一二三四五六七八九]{4}) ?`;
const DAY_AFTER = pattern(re`^的? ?(?:[\d一二三四五六七八九十]{1,2} ?月|${holidays.source})`);

/** 2031年, 明年, 年底. With no day, a year describes a thing: 今年的预算. */
const year = rule<Piece>(
  `(?:${YEAR_NUMBER}|([今明去后前]))年(?:年?底)?|年底`,
  ([all = "", written, near], { after }) => {
    const isEnd = all.endsWith("底");
    if (!isEnd && !DAY_AFTER.test(after)) return undefined;
    return {
      ...(isEnd && { month: 12, dates: [31] }),
      ...(written && { year: fullYear(chineseNumber(written)) }),
      ...(near && { yearOffset: distances.get(near) }),
    };
  },
);

const TIME_AFTER = /^\s*(?:$|[,.?\d]|提醒|[早晚上中下凌是前后]|[一二两三四五六七八九十]{1,2}点)/;

/** A holiday names a thing as often as a day: 买圣诞节礼物. */
const holiday = rule(`(${holidays.source})(那天|当天)?`, ([, name, day], { before, after }) =>
  day || TIME_AFTER.test(after) || /年的?$/.test(before) ? holidays.get(name) : undefined,
);

const lunarDate = rule<Piece>(`(?:农历|阴历|大年|正月|腊月)(?:${SMALL}月|[正腊]月)?初?${SMALL}?[日号]?`, () => ({
  unclear: true,
}));

export const dateRules: Rule<Piece>[] = [dayOfMonth, dateAlone, lastDay, year, holiday, lunarDate];
