/** What a pinyin keyboard offers for the common words of a request. None of the slips is a word in that place. */
const SLIPS: [RegExp, string][] = [
  [/(?:[题題体體]醒|提[行省型性])(?=我|一下)/g, "提醒"],
  [/取[销銷]|娶消/g, "取消"],
  [/(?<![确確指锁鎖预預固])定[单單](?![元位独獨])/g, "订单"],
  [/退[宽寬]|腿款/g, "退款"],
  [/[发發][飘漂]|法票/g, "发票"],
  [/地止|第址/g, "地址"],
  [/[鱼魚][额額]|[余餘][饿餓]/g, "余额"],
  [/[裤褲]存/g, "库存"],
  [/[脑腦][钟鐘]/g, "闹钟"],
];

export const respellChinese = (text: string) =>
  SLIPS.reduce((mended, [slip, word]) => mended.replace(slip, word), text);
