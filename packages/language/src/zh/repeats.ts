import { needing, type Rule, rule } from "../text/scan.ts";
import { WEEKEND, WORKING_DAYS, weekdaysListed } from "../time/calendar.ts";
import { addUnits, every, NO_TIME, repeatEvery } from "../time/duration.ts";
import type { Piece } from "../time/parts.ts";
import { shortPeriods } from "./clock.ts";
import { WEEK, WEEKDAY, weekdayOf } from "./days.ts";
import { chineseDuration, DURATION, units } from "./durations.ts";
import { chineseNumber, SMALL } from "./numbers.ts";

/** A later item must leave an hour alone: 每周一三点 is Mondays at three. */
const WEEKDAY_LIST = `${WEEKDAY}(?: ?[,和及与跟到至~/-]? ?${WEEK}?${WEEKDAY}(?![点时:])){0,6}`;
const LIST_ITEM = /(?:([到至~-])\D{0,3}?)?([一二三四五六日天1-7])/g;
const ONE_WEEK_BEFORE = /[下上这本把从]个?$/;

/** 每周一三五, 隔周周二. Three or more days repeat with no 每, unless they are those of one week. */
const everyWeekday = rule<Piece>(
  `(?:每逢?个?|逢)?(隔一?个?|[两二2]个?)?(?:${WEEK}的?)?${WEEK}(?:(${WEEKDAY_LIST})|末)`,
  ([all = "", alternate, list], { before }) => {
    const weekdays = list ? weekdaysListed(list.matchAll(LIST_ITEM), weekdayOf) : WEEKEND;
    const repeats = /^[每逢隔]/.test(all) || (!alternate && weekdays.length >= 3 && !ONE_WEEK_BEFORE.test(before));
    return repeats ? { ...every("WEEKLY", alternate ? 2 : 1), weekdays } : undefined;
  },
);

/** Counting working days, as in 3个工作日, would need the public holidays. */
const workingDays = rule<Piece>(`(${SMALL}个|下一?个)?(?:每一?个?)?(?:工作日|平日)(?:每天)?`, ([, counted]) =>
  counted ? { unclear: true } : { ...every("WEEKLY"), weekdays: WORKING_DAYS },
);

/** 每三天, 每隔两小时. 每隔一天 leaves a day out. */
const everyLength = rule(`每(隔)? ?(${DURATION})`, ([, apart, phrase = ""]) =>
  apart && /^[一1]天$/.test(phrase) ? every("DAILY", 2) : repeatEvery(chineseDuration(phrase)),
);

/** 每周例会 and 每日报告 are names. */
const NAME_AFTER = /^(?:例会|报告|报表|总结|会议|一句|一题|计划|[周月日]报|站会)/;

/** 每天, 每个月. In 每月底 the 月 is left for the rule that reads 月底. */
const everyUnit = rule(`每个?(${units.source}|月(?![底末初])|(?=月))|天天`, ([all, word], { after }) => {
  const unit = all === "天天" ? "day" : (units.get(word) ?? "month");
  return NAME_AFTER.test(after) || unit === "quarter_hour" ? undefined : repeatEvery(addUnits(NO_TIME, 1, unit));
});

/** 每晚. */
const everyPartOfDay = rule<Piece>(`每(${shortPeriods.source})`, ([, word]) => ({
  ...every("DAILY"),
  period: shortPeriods.get(word),
}));

/** 共三次 ends a recurrence. 每天三次 does not say at which hours, and 每天一次 adds nothing. */
const times = rule<Piece>(`(一共|共|连续|重复)?(${SMALL})次`, ([, inAll, number]) => {
  const count = chineseNumber(number);
  if (inAll) return { count };
  return count === 1 ? { rank: "follower" } : { unclear: true, rank: "follower" };
});

export const repeatRules: Rule<Piece>[] = needing("[每周期拜日天次]", [
  everyWeekday,
  workingDays,
  everyLength,
  everyUnit,
  everyPartOfDay,
  times,
]);
