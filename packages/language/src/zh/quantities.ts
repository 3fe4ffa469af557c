import { anyOf, pattern, re } from "../text/pattern.ts";
import { type Rule, rule } from "../text/scan.ts";
import { type Quantity, quantity } from "../values/quantity.ts";
import { chineseNumber, isRough, NUMBER } from "./numbers.ts";

const MEASURE = anyOf`公斤, 千克, 公里, 毫升, 小时, 分钟,
  [个件只台本张把条双对套盒箱包瓶杯份支袋部辆块元斤克米升位人次天周年岁盏副罐桶卷枚颗根顶间笔单]`;
const DECIMALS = `(?:点([零一二三四五六七八九]{1,4})(?=${MEASURE}))?`;
const DOZEN = "(打)(?![电开印折算扫车包])";
/** The 5 of 30块5 is tenths. */
const TENTHS = re`(?<=[块元])([1-9一二两三四五六七八九])(?:[毛角]|(?![\d\u3400-\u9fff]))`;
/** 一斤半, but not 两个半价. */
const HALF = "(半)(?![价个])";

const IDIOM = pattern(
  `^${anyOf`一(?:[下起点些直定样般共切旦会边致律向再同并]|块儿), 十分(?!钟), 千万, 三明治, 五金,
  零[食钱件售], 二[维手], 四[川季处]`}`,
);
/** A rank, a weekday, an id or a longer number. */
const OWNED_BEFORE = /(?:[第周#统唯万星]|星期|礼拜|[零一二两三四五六七八九十百千]|\w-)$/;
const ROUGH_AFTER = /^[多几来余]/;
const WORD_AFTER = /^(?![吧就和加乘除减])[\u3400-\u9fff]/;

/** Whether numerals with no measure word are a number. Plain digits are read with the English ones. */
function standsAlone(written: string, after: string): boolean {
  if (/^[\d.]+$/.test(written) || written === "半" || IDIOM.test(written + after)) return false;
  return written.length > 1 || !WORD_AFTER.test(after);
}

/** 两个, 一百零五, 三点五公斤, 两打, 一斤半. */
const measured = rule(
  `(${NUMBER}|半)${DECIMALS} ?(?:${DOZEN}|(${MEASURE})(?:${TENTHS}|${HALF})?)?`,
  ([, written = "", decimals, dozen, unit, tenths, half], { before, after }) => {
    if (OWNED_BEFORE.test(before) || isRough(written)) return undefined;
    if (!dozen && !unit && (ROUGH_AFTER.test(after) || !standsAlone(written, after))) return undefined;
    const part = decimals ?? tenths ?? (half && "5") ?? "0";
    const value = written === "半" ? 0.5 : chineseNumber(written) + chineseNumber(part) / 10 ** part.length;
    return dozen ? quantity(value * 12) : quantity(value, unit);
  },
);

/** 来俩, but not 我俩. */
const colloquial = rule("(?<![我你他她咱们])[俩仨]", ([word]) => quantity(chineseNumber(word)));

/** The numerals of cheques and invoices. 大陆 and 队伍 hold them too, so they need a scale. */
const financial = rule(
  "((?:[壹贰叁肆伍陆柒捌玖][拾佰仟万]{1,2}零?){1,8}[壹贰叁肆伍陆柒捌玖]?)(元)?",
  ([, written, unit]) => quantity(chineseNumber(written), unit),
);

export const chineseQuantities: Rule<Quantity>[] = [measured, colloquial, financial];
