import { re } from "../text/pattern.ts";
import { type Rule, rule } from "../text/scan.ts";
import { chineseNumber, SMALL } from "./numbers.ts";

const MEASURE = "[个条项笔单件张位]";
const NOT_IN_A_LIST = "(?:[次天周年层楼街]|时间|大道)";

/** 第二个, 倒数第二个, but not 第一次. */
const rank = rule(
  re`(倒数)?第 ?(${SMALL})(?![\d十百]| ?${NOT_IN_A_LIST}) ?(?:${MEASURE}|行)?`,
  ([, fromTheEnd, number]) => (fromTheEnd ? -chineseNumber(number) : chineseNumber(number)),
);

const last = rule(`(?:最后面?|最下面|末尾)的?那?一?${MEASURE}|后者|后面那个|后一个`, () => -1);
const first = rule(`(?:最前面|最上面)的?那?一?${MEASURE}|头一[个条]|前者|前面那个|首个`, () => 1);

/** 选2, but not 选2个. */
const option = rule(re`选项? ?(${SMALL})(?![\d十个件])`, ([, number]) => chineseNumber(number));

export const chineseOrdinals: Rule<number>[] = [rank, last, first, option];
