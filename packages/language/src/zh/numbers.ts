import { type Quantity, quantity } from "../en/numbers.ts";
import { type Rule, re, rule } from "../text/scan.ts";

const DIGITS = ["零〇", "一壹幺", "二两贰俩", "三叁仨", "四肆", "五伍", "六陆", "七柒", "八捌", "九玖"];
const SCALES: Record<string, number> = { 十: 10, 拾: 10, 百: 100, 佰: 100, 千: 1e3, 仟: 1e3, 万: 1e4, 亿: 1e8 };

/** Zero to ninety-nine, in digits or strictly formed numerals, so that 周一三点 does not read as thirteen. */
export const SMALL = re`(?:(?<![\d.])\d\d?|[二三四五六七八九]?十[一二三四五六七八九]?|[零〇一二两三四五六七八九])`;
export const NUMBER = re`(?:(?<![\w.])\d{1,9}(?:\.\d{1,4})?[十百千万亿]{0,2}|[一二两三四五六七八九十][零〇一二两三四五六七八九十百千万亿]{0,15}|零)`;

/** The value of digits or numerals: 二十三, 两千五 (2,500), 一百零五, 1.5万, 二零三一. */
export function chineseNumber(written = ""): number {
  let [total, section, digit, lastScale] = [0, 0, 0, 1];
  for (const [token] of written.matchAll(/[\d.]+|./g)) {
    const scale = SCALES[token];
    if (!scale) {
      const value = /\d/.test(token) ? Number(token) : DIGITS.findIndex((forms) => forms.includes(token));
      if (value === 0) lastScale = 1;
      digit = digit * 10 + value;
      continue;
    }
    if (scale < 1e4) section += (digit || 1) * scale;
    else [total, section] = [scale > total ? (total + section + digit) * scale : total + (section + digit) * scale, 0];
    [digit, lastScale] = [0, scale];
  }
  return total + section + (lastScale > 10 && digit < 10 ? (digit * lastScale) / 10 : digit);
}

/** 三四个 is "three or four", not thirty-four. */
export const isRough = (written = ""): boolean => /^十?[一二两三四五六七八九]{2}[十百千]?$/.test(written);

const MEASURE =
  "(?:公斤|千克|公里|毫升|小时|分钟|[个件只台本张把条双对套盒箱包瓶杯份支袋部辆块元斤克米升位人次天周年岁盏副罐桶卷枚颗根顶间笔单])";
const IDIOM =
  /^(?:一(?:下|起|点|些|直|定|样|般|共|切|旦|会|边|致|律|向|再|同|并|块儿)|十分(?!钟)|千万|三明治|五金|零[食钱件售]|二[维手]|四[川季处])/;

export const chineseNumbers: Rule<Quantity>[] = [
  rule(
    re`(${NUMBER}|半)(?:点([零一二三四五六七八九]{1,4})(?=${MEASURE}))? ?(?:(打)(?![电开印折算扫车包])|(${MEASURE}))?`,
    ([all = "", written = "", decimals, dozen, unit], { before, after }) => {
      if (/(?:[第周#a-z统唯万星]|星期|礼拜|[零一二两三四五六七八九十百千]|\w-)$/.test(before) || isRough(written))
        return undefined;
      const measured = dozen ?? unit;
      // Plain digits are the same in every language, and are read with the English ones.
      if (!measured && (/\d$/.test(written) || written === "半" || IDIOM.test(all + after))) return undefined;
      if (!measured && written.length === 1 && /^[\u3400-\u9fff]/.test(after) && !/^[吧就和加乘除减]/.test(after))
        return undefined;
      const whole = written === "半" ? 0.5 : chineseNumber(written);
      const value = whole + (decimals ? chineseNumber(decimals) / 10 ** decimals.length : 0);
      return dozen ? quantity(value * 12) : quantity(value, unit);
    },
  ),
  rule(re`(?<![我你他她咱们])[俩仨]`, ([word]) => quantity(chineseNumber(word))),
];

export const chineseOrdinals: Rule<number>[] = [
  rule(
    re`(倒数)?第 ?(${SMALL})(?![\d十百]| ?(?:次|天|时间|周|年|层|楼|大道|街)) ?[个条项笔单件张位行]?`,
    ([, reversed, number]) => (reversed ? -chineseNumber(number) : chineseNumber(number)),
  ),
  rule(re`(?:最后面?|最下面|末尾)的?那?一?[个条项笔单件张位]|后者|后面那个|后一个`, () => -1),
  rule(re`(?:最前面|最上面)的?那?一?[个条项笔单件张位]|头一[个条]|前者|前面那个|首个`, () => 1),
  rule(re`选项? ?(${SMALL})(?![\d十个件])`, ([, number]) => chineseNumber(number)),
];
