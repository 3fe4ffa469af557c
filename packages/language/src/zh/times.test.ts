import { describe, expect, it } from "vitest";
import { outcome, table } from "../testing/times.ts";

// Now is Wednesday 2031-03-05 10:00 in Shanghai. "~" marks the likely reading of a bare hour.
const kinds = {
  "reads clock times": `
    明天上午十点半开会 => 03-06 10:30
    后天下午3点20提醒我取快递 => 03-07 15:20
    下午两点一刻 => 03-05 14:15
    两点一刻 => ~03-05 14:15
    晚上八点差五分 => 03-05 19:55
    明天早上八点零五分 => 03-06 08:05
    明天下午3：30 => 03-06 15:30
    明天 14:30 面试 => 03-06 14:30
    中午1点 => 03-05 13:00
    明天中午 => 03-06 12:00
    今天晚上12点 => 03-06 00:00
    今天夜里两点 => 03-06 02:00
    明天凌晨1点 => 03-06 01:00
    明早7点 => 03-06 07:00
    周六晚7点 => 03-08 19:00`,
  "reads days and dates": `
    大后天早上9点 => 03-08 09:00
    这周六上午10点 => 03-08 10:00
    星期天晚上9点 => 03-09 21:00
    下礼拜一早上九点 => 03-10 09:00
    下下周二上午9点 => 03-18 09:00
    周二十点 => ~03-11 10:00
    下个月5号下午3点 => 04-05 15:00
    月底下午5点 => 03-31 17:00
    三月十五日上午九点 => 03-15 09:00
    二零三二年一月二日上午九点 => 2032-01-02 09:00
    15号早上8点交房租 => 03-15 08:00
    3.12下午3点 => 03-12 15:00
    4/5下午3点 => 04-05 15:00
    国庆节上午10点 => 10-01 10:00`,
  "reads traditional and mixed text": `
    後天晚上八點提醒我繳費 => 03-07 20:00
    禮拜五下午３點 => 03-07 15:00
    兩個鐘頭後 => 03-05 12:00
    每周二 6pm => 03-11 18:00 FREQ=WEEKLY;BYDAY=TU
    sun 下午3点 => 03-09 15:00
    明天3pm提醒我meeting => 03-06 15:00`,
  "counts from now": `
    一个半小时后 => 03-05 11:30
    半小时后 => 03-05 10:30
    2 hours 后 => 03-05 12:00
    俩小时后 => 03-05 12:00
    一刻钟后 => 03-05 10:15
    过10分钟叫我 => 03-05 10:10
    1个小时20分钟以后 => 03-05 11:20
    三天后早上9点 => 03-08 09:00
    一个月后上午9点 => 04-05 09:00
    明天这个时候 => 03-06 10:00`,
  "joins what is given apart, and leaves the subject alone": `
    明天提醒我下午四点去银行 => 03-06 16:00
    今晚提醒我10点睡觉 => 03-05 22:00
    明天下午3点开会，提前10分钟提醒我 => 03-06 14:50
    明天早上8点买2斤苹果 => 03-06 08:00
    明天早上8点3楼开会 => 03-06 08:00
    下午3点半价抢购 => 03-05 15:00
    晚上7点点外卖 => 03-05 19:00
    明天3楼开会 => needs_hour
    下午5点提醒我明天要出差 => 03-05 17:00; needs_hour
    明天晚上8点一起吃饭 => 03-06 20:00
    明天上午9点准备每周例会 => 03-06 09:00
    会议时间明天下午3点 => 03-06 15:00
    晚上8点买生日蛋糕 => 03-05 20:00
    明天下午3点到4点 => 03-06 15:00; 03-06 16:00`,
  "takes a correction in place of what it corrects": `
    后天下午2点，不对，5点 => 03-07 17:00
    明天早上八点，说错了，是周六 => 03-08 08:00
    周四哦不是周六下午两点 => 03-08 14:00
    周五下午3点，不是4点 => 03-07 15:00`,
  "reads a named zone": `
    北京时间明天下午3点 => 03-06 15:00
    纽约时间3月10日上午9点 => 03-10 09:00-04:00`,
  "turns a recurrence into a rule and its first firing": `
    以后每天晚上七点 => 03-05 19:00 FREQ=DAILY
    每晚10点 => 03-05 22:00 FREQ=DAILY
    每天凌晨2点备份 => 03-06 02:00 FREQ=DAILY
    每周一三五晚上7点半 => 03-05 19:30 FREQ=WEEKLY;BYDAY=MO,WE,FR
    每周一三点 => ~03-10 15:00 FREQ=WEEKLY;BYDAY=MO
    每周二和周四晚上8点 => 03-06 20:00 FREQ=WEEKLY;BYDAY=TU,TH
    每周一到周五早上8点 => 03-06 08:00 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR
    工作日早上7点半 => 03-06 07:30 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR
    每个周末早上9点 => 03-08 09:00 FREQ=WEEKLY;BYDAY=SA,SU
    每两周周三下午2点 => 03-05 14:00 FREQ=WEEKLY;INTERVAL=2;BYDAY=WE
    每个月1号上午10点 => 04-01 10:00 FREQ=MONTHLY;BYMONTHDAY=1
    每月最后一天晚上8点 => 03-31 20:00 FREQ=MONTHLY;BYMONTHDAY=-1
    每年3月8日上午9点 => 03-08 09:00 FREQ=YEARLY;BYMONTH=3;BYMONTHDAY=8
    每隔两小时 => 03-05 12:00 FREQ=HOURLY;INTERVAL=2
    从下周一开始每天早上8点 => 03-10 08:00 FREQ=DAILY`,
  "says what is missing, ambiguous or not understood": `
    明天下午 => needs_hour
    下周上午9点 => needs_day
    明天7点 => am_or_pm
    这周一上午9点 => past
    2月30日上午9点 => impossible
    过几天提醒我 => unclear
    待会儿提醒我 => unclear
    下午三点多 => unclear
    农历八月十五晚上8点 => unclear
    3个工作日后 => unclear
    美国时间上午9点 => unclear
    马德里时间明天上午9点 => unclear
    毕业典礼那天提醒我早上8点出门 => unclear
    双周的周二下午2点 => unclear
    搬家之后早上8点叫我 => unclear
    立春早上8点 => unclear
    月中下午3点 => unclear
    这两天下午3点 => unclear
    明后天下午3点 => unclear
    十来分钟后 => unclear
    每天三次 => unclear
    每天早上8点，节假日除外 => unclear`,
  "finds no time where there is none": `
    快一点发货 => none
    便宜一点 => none
    有一点问题 => none
    我有两点建议 => none
    中山路15号 => none
    2号楼 => none
    买两个杯子 => none
    早上好 => none`,
};

describe.each(Object.entries(kinds))("Chinese %s", (_, rows) => {
  it.each(table(rows))("%s", (text, expected) => expect(outcome(text)).toBe(expected));
});

describe("Chinese changes an existing time, Thursday 14:00, and keeps the half that is not said", () => {
  it.each(
    table(`
      改成后天 => 03-07 14:00
      改到4点 => 03-06 16:00
      提前到上午10点 => 03-06 10:00
      推迟到下周一 => 03-10 14:00
      推迟半小时 => 03-06 14:30
      晚一个小时 => 03-06 15:00
      往前挪半小时 => 03-06 13:30
      往后推两天 => 03-08 14:00
      提前一天 => 03-05 14:00`),
  )("%s", (text, expected) => expect(outcome(text, { base: "2031-03-06T14:00:00+08:00" })).toBe(expected));
});
