import { re } from "../text/pattern.ts";

const DIGITS = ["零〇", "一壹幺", "二两贰俩", "三叁仨", "四肆", "五伍", "六陆", "七柒", "八捌", "九玖"];
const SCALES: Record<string, number> = { 十: 10, 拾: 10, 百: 100, 佰: 100, 千: 1e3, 仟: 1e3, 万: 1e4, 亿: 1e8 };

/** Zero to ninety-nine, in digits or strictly formed numerals, so that 周一三点 does not read as thirteen. */
export const SMALL = re`(?:(?<![\d.])\d\d?|[二三四五六七八九]?十[一二三四五六七八九]?|[零〇一二两三四五六七八九])`;

/** Digits may take a scale, and after 万 one more digit: 1.5万, 3万5. */
const IN_DIGITS = re`(?<![\w.])\d{1,9}(?:\.\d{1,4})?[十百千万亿]{0,2}(?:(?<=万)\d(?![\d.]))?`;
export const NUMBER = `(?:${IN_DIGITS}|[一二两三四五六七八九十][零〇一二两三四五六七八九十百千万亿]{0,15}|零)`;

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
  // A last digit straight after a scale counts in the next scale down, as in 两千五.
  return total + section + (lastScale > 10 && digit < 10 ? (digit * lastScale) / 10 : digit);
}

/** 三四个 is "three or four", not thirty-four. */
export const isRough = (written = ""): boolean => /^十?[一二两三四五六七八九]{2}[十百千]?$/.test(written);
