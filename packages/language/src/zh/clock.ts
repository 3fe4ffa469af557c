import { anyOf, lexicon, pattern, re } from "../text/pattern.ts";
import { type Around, type Groups, type Rule, rule } from "../text/scan.ts";
import { clockOf } from "../time/numeric.ts";
import type { Period, Piece } from "../time/parts.ts";
import { chineseNumber, SMALL } from "./numbers.ts";

const periods = lexicon<Period>([
  ["凌晨|黎明", "small_hours"],
  ["早上|早晨|上午|清晨|清早|一大?早|早间", "morning"],
  ["中午|正午|晌午|午间", "noon"],
  ["下午|下昼|午后", "afternoon"],
  ["傍晚|黄昏|晚上|晚间", "evening"],
  ["夜里|夜间|夜晚|深夜|半夜|午夜", "night"],
]);

/** One character is enough straight after a day or before an hour: 明晚, 周五晚, 早八点. */
export const shortPeriods = lexicon<Period>([
  ["早上?|早?晨", "morning"],
  ["晚上?", "evening"],
  ["夜里?", "night"],
]);

const HOUR = `(?<hour>${SMALL}) ?(?<mark>点钟?|时(?![间候区段]))`;
/** 差五分, before or after the hour. */
const shyOf = (name: string) => `差(?<${name}>一刻|${SMALL})分?钟?`;
const TWO_DIGITS = re`[0-5]\d|[二三四五]?十[一二三四五六七八九]?|[零〇][一二三四五六七八九]`;
const MINUTES = anyOf`(?<half>半)(?!价), (?<quarters>[一三13])刻钟?,
  过? ?(?<minutes>[零〇0]?${SMALL}|0\d) ?分钟?(?: ?(?<second>${SMALL}) ?秒)?,
  (?<bareMinutes>${TWO_DIGITS})(?![\d个楼层号人件份块元岁位路班次天周年月字]|公里)`;

const POINTS_AFTER = pattern(
  `^${anyOf`点(?![名餐外菜单]), 儿, [都也](?=[不没别]), 建议, 意见, 要求, 问题, 原因, 需要, 注意, 内容, 想法,
  [一二三四五六七八九]+(?:折|倍|元|块|公斤|米|斤)`}`,
);
const DEGREE_BEFORE = /[第这那有几差快慢早晚多少好大小高低点]$/;
const PERIOD_BEFORE = /[今明每][早晚]$|[一傍夜清][早晚]$/;
/** A short run of letters starts an id, and a longer one is an English word. */
const LABEL_BEFORE = /(?:[#第]|(?<![a-z])[a-z]{1,2})$/;
const ONE_OCLOCK_BEFORE = /(?:[到成为在至从]|^)$/;
const ONE_OCLOCK_AFTER = /^(?:提醒|叫|的)/;

/** With no minutes, 点 may also be "a bit" or "a point": 快一点, 两点建议. */
function meansNoHour(hour: string, short: string | undefined, { before, after }: Around): boolean {
  if (short) return hour === "一";
  const isDegree = /^[一两二三]$/.test(hour) && DEGREE_BEFORE.test(before) && !PERIOD_BEFORE.test(before);
  return isDegree || POINTS_AFTER.test(after);
}

/** 一点 and 三时 are hours only with a cue, or straight after a day. */
function needsDay(hour: string, mark: string | undefined, { before, after }: Around): boolean {
  if (mark === "时") return !/^\d/.test(hour);
  return hour === "一" && !ONE_OCLOCK_BEFORE.test(before) && !ONE_OCLOCK_AFTER.test(after);
}

function minuteOf({
  shyBefore,
  shyAfter,
  half,
  quarters,
  minutes,
  bareMinutes,
}: NonNullable<Groups["groups"]>): number {
  const shy = shyBefore ?? shyAfter;
  if (shy) return shy === "一刻" ? -15 : -chineseNumber(shy);
  if (half) return 30;
  return quarters ? chineseNumber(quarters) * 15 : chineseNumber(minutes ?? bareMinutes);
}

/** 三点半, 晚8点20, 差十分五点. 三点多 is some time after three. */
const clockTime = rule<Piece>(
  `(?:(?<short>[早晚]) ?)?(?:${shyOf("shyBefore")})?${HOUR}(?:整|${shyOf("shyAfter")}| ?${MINUTES})?(?<more>多钟?)?`,
  ({ 0: written = "", groups = {} }, near) => {
    const { short, hour = "", mark, second, more } = groups;
    const isBare = /[点时]$/.test(written);
    if (LABEL_BEFORE.test(near.before) || (isBare && meansNoHour(hour, short, near))) return undefined;
    return {
      ...(/^\d/.test(hour) ? clockOf(hour) : { hour: chineseNumber(hour) }),
      minute: minuteOf(groups),
      ...(second && { second: chineseNumber(second) }),
      ...(short && { period: shortPeriods.get(short) }),
      ...(more && { unclear: true }),
      ...(isBare && needsDay(hour, mark, near) && { rank: "follower" }),
    };
  },
);

const HOUR_AFTER = /^\s*[\d零一二两三十]/;

/** 下午, but not 下午好 or 下午茶. With no hour after it, 午夜 is midnight. */
const partOfDay = rule<Piece>(`${periods.source}(?![好茶])`, ([word], { after }) =>
  word === "午夜" && !HOUR_AFTER.test(after) ? { hour: 24 } : { period: periods.get(word) },
);

/** 周五晚, 早7:30. */
const shortPartOfDay = rule<Piece>("[早晚](?![点些一饭餐安会报班操])", ([word], { after }) => ({
  period: shortPeriods.get(word),
  ...(!/^\s*\d\d?:/.test(after) && { rank: "follower" }),
}));

const routine = rule<Piece>("(?:下班|晚饭)[以之]?后|睡觉?前", () => ({ period: "evening", rank: "follower" }));

export const clockRules: Rule<Piece>[] = [clockTime, partOfDay, shortPartOfDay, routine];
