import { lexicon, type Rule, re, rule } from "../text/scan.ts";
import { clockOf } from "../time/numeric.ts";
import type { Period, Piece } from "../time/parts.ts";
import { chineseNumber, SMALL } from "./numbers.ts";

export const periods = lexicon<Period>([
  ["凌晨|黎明", "small_hours"],
  ["早上|早晨|上午|清晨|清早|一大?早|早间", "morning"],
  ["中午|正午|晌午|午间", "noon"],
  ["下午|午后", "afternoon"],
  ["傍晚|黄昏|晚上|晚间", "evening"],
  ["夜里|夜间|夜晚|深夜|半夜|午夜", "night"],
]);

/** One character is enough straight after a day or before an hour: 明晚, 周五晚, 早八点. */
export const shortPeriods = lexicon<Period>([
  ["早上?|早?晨", "morning"],
  ["晚上?", "evening"],
  ["夜里?", "night"],
]);

const NOT_MINUTES = "[\\d个楼层号人件份块元岁位路班次天周年月]|公里";
const MINUTE = re`(半)|([一三13])刻钟?|过? ?([零〇0]?${SMALL}|0\d) ?分钟?(?: ?(${SMALL}) ?秒)?|([0-5]\d|[二三四五]?十[一二三四五六七八九]?|[零〇][一二三四五六七八九])(?!${NOT_MINUTES})`;

/** 点 also means "a bit" and "point": 快一点, 两点建议. */
const NOT_AN_HOUR_AFTER =
  /^(?:点|儿|[都也](?=[不没别])|建议|意见|要求|问题|原因|需要|注意|内容|想法|[一二三四五六七八九]+(?:折|倍|元|块|公斤|米|斤))/;
const NOT_AN_HOUR_BEFORE = /[第这那有几差快慢早晚多少好大小高低点]$/;
const ONE_OCLOCK_CUE = /(?:[到成为在至从]|^)$/;

export const clockRules: Rule<Piece>[] = [
  rule(
    re`(?:([早晚]) ?)?(?:差(一刻|${SMALL})分?钟?)?(${SMALL}) ?(点钟?|时(?![间候区段]))(?:整|差(一刻|${SMALL})分?钟?| ?(?:${MINUTE}))?(多钟?)?`,
    (groups, { before, after }) => {
      const [
        all = "",
        short,
        shyBefore,
        hour = "",
        mark,
        shyAfter,
        half,
        quarters,
        minutes,
        second,
        bareMinutes,
        more,
      ] = groups;
      const plain = all.endsWith("点") || all.endsWith("时");
      if (short && hour === "一" && plain) return undefined;
      if (
        plain &&
        !short &&
        (NOT_AN_HOUR_AFTER.test(after) ||
          (NOT_AN_HOUR_BEFORE.test(before) &&
            !/[今明每][早晚]$|[一傍夜清][早晚]$/.test(before) &&
            /^[一两二三]$/.test(hour)))
      )
        return undefined;
      if (/[a-z#第]$/.test(before) && !/(?:^|[^a-z])[a-z]{3,}$/.test(before)) return undefined;
      const shy = shyBefore ?? shyAfter;
      const stated = half ? 30 : quarters ? chineseNumber(quarters) * 15 : chineseNumber(minutes ?? bareMinutes);
      const doubtful =
        plain &&
        (mark === "时"
          ? !/^\d/.test(hour)
          : hour === "一" && !(ONE_OCLOCK_CUE.test(before) || /^(?:提醒|叫|的)/.test(after)));
      return {
        ...(/^\d/.test(hour) ? clockOf(hour) : { hour: chineseNumber(hour) }),
        minute: shy ? -(shy === "一刻" ? 15 : chineseNumber(shy)) : stated,
        ...(second && { second: chineseNumber(second) }),
        ...(short && { period: shortPeriods.get(short) }),
        ...(more && { unclear: true }),
        ...(doubtful && { rank: "follower" }),
      };
    },
  ),
  rule(re`${periods.source}(?![好茶])`, ([word], { after }) =>
    word === "午夜" && !/^\s*[\d零一二两三十]/.test(after) ? { hour: 24 } : { period: periods.get(word) },
  ),
  rule(re`[早晚](?![点些一饭餐安会报班操])`, ([word], { after }) => ({
    period: shortPeriods.get(word),
    ...(!/^\s*\d\d?:/.test(after) && { rank: "follower" }),
  })),
  rule(re`(?:下班|晚饭)[以之]?后|睡觉?前`, () => ({ period: "evening", rank: "follower" })),
];
