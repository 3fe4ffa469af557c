import { type Rule, re, rule } from "../text/scan.ts";
import { WEEKEND, WORKING_DAYS, weekdayRange } from "../time/calendar.ts";
import { addUnits, every, NO_TIME, repeatEvery } from "../time/duration.ts";
import type { Piece } from "../time/parts.ts";
import { shortPeriods } from "./clock.ts";
import { WEEK, WEEKDAY, weekdayOf } from "./days.ts";
import { chineseDuration, DURATION, units } from "./durations.ts";
import { chineseNumber, SMALL } from "./numbers.ts";

/** A later item must leave an hour alone: 每周一三点 is Mondays at three. */
const WEEKDAY_LIST = re`${WEEKDAY}(?: ?[,和及与跟到至~/-]? ?${WEEK}?${WEEKDAY}(?![点时:])){0,6}`;

function weekdaysIn(list = ""): number[] {
  const days: number[] = [];
  for (const [, through, word] of list.matchAll(/(?:([到至~-])\D{0,3}?)?([一二三四五六日天1-7])/g)) {
    const day = weekdayOf(word);
    days.push(...(through ? weekdayRange(days.at(-1) ?? day, day) : [day]));
  }
  return [...new Set(days)];
}

/** 每周例会 and 每日报告 are names. */
const NAME_AFTER = /^(?:例会|报告|报表|总结|会议|一句|一题|计划|[周月日]报|站会)/;

export const repeatRules: Rule<Piece>[] = [
  rule(
    re`(?:每逢?个?|逢)?(隔一?个?|[两二2]个?)?(?:${WEEK}的?)?${WEEK}(?:(${WEEKDAY_LIST})|(末))`,
    ([all = "", alternate, list, weekend], { before }) => {
      const weekdays = weekend ? WEEKEND : weekdaysIn(list);
      const marked = /^[每逢隔]/.test(all);
      if (!marked && (alternate || weekend || weekdays.length < 3 || /[下上这本把从]个?$/.test(before)))
        return undefined;
      return { ...every("WEEKLY", alternate ? 2 : 1), weekdays };
    },
  ),
  rule(re`(${SMALL}个|下一?个)?(?:每一?个?)?(?:工作日|平日)(?:每天)?`, ([, counted]) =>
    counted ? { unclear: true } : { ...every("WEEKLY"), weekdays: WORKING_DAYS },
  ),
  rule(re`每(隔)? ?(${DURATION})`, ([, apart, phrase]) =>
    // 每隔一天 leaves a day out, while 每隔两天 is every second day to some and every third to others.
    apart && /^[一1]天$/.test(phrase ?? "") ? every("DAILY", 2) : repeatEvery(chineseDuration(phrase)),
  ),
  rule(re`每个?(${units.source}|月(?![底末初])|(?=月))|天天`, ([all, word], { after }) => {
    const unit = all === "天天" ? "day" : (units.get(word) ?? "month");
    return NAME_AFTER.test(after) || unit === "quarter_hour" ? undefined : repeatEvery(addUnits(NO_TIME, 1, unit));
  }),
  rule(re`每(${shortPeriods.source})`, ([, word]) => ({ ...every("DAILY"), period: shortPeriods.get(word) })),
  rule(re`(?:一共|共|连续|重复)?(${SMALL})次`, ([all = "", number]) => {
    if (/^[共连重]|^一共/.test(all)) return { count: chineseNumber(number) };
    return chineseNumber(number) === 1 ? { rank: "follower" } : { unclear: true, rank: "follower" };
  }),
];
