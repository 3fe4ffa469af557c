import { lexicon, pattern, re, rule } from "../text/scan.ts";
import type { Piece, TimeGrammar } from "../time/parts.ts";
import { clockRules } from "./clock.ts";
import { dayRules } from "./days.ts";
import { durationRules } from "./durations.ts";
import { repeatRules } from "./repeats.ts";

const places = lexicon([
  ["北京|中国|上海|国内", "Asia/Shanghai"],
  ["香港", "Asia/Hong_Kong"],
  ["澳门", "Asia/Macau"],
  ["台北|台湾", "Asia/Taipei"],
  ["东京|日本", "Asia/Tokyo"],
  ["首尔|韩国", "Asia/Seoul"],
  ["新加坡", "Asia/Singapore"],
  ["曼谷|泰国", "Asia/Bangkok"],
  ["印度|新德里", "Asia/Kolkata"],
  ["迪拜", "Asia/Dubai"],
  ["莫斯科", "Europe/Moscow"],
  ["伦敦|英国", "Europe/London"],
  ["巴黎|法国|中欧", "Europe/Paris"],
  ["柏林|德国", "Europe/Berlin"],
  ["纽约|美东|美国东部|东部|华盛顿|波士顿", "America/New_York"],
  ["芝加哥|美国中部|美中", "America/Chicago"],
  ["洛杉矶|旧金山|西雅图|加州|美西|美国西部|太平洋", "America/Los_Angeles"],
  ["多伦多", "America/Toronto"],
  ["温哥华", "America/Vancouver"],
  ["悉尼|雪梨|墨尔本", "Australia/Sydney"],
  ["奥克兰|新西兰", "Pacific/Auckland"],
  ["格林[尼威]治|世界标准|协调世界", "UTC"],
]);

const zoneRule = rule<Piece>(
  re`(?:按照?|用)?(?:(${places.source})|美国|澳洲|澳大利亚|欧洲|加拿大|俄罗斯|巴西|当地|那边)时[间区]`,
  ([, place]) => (place ? { zone: places.get(place) } : { unclear: true }),
);

export const chineseTimes: TimeGrammar = {
  rules: [...repeatRules, ...dayRules, ...clockRules, ...durationRules, zoneRule],
  glue: pattern(re`^ ?(?:的|那天|当天|开始|起)? ?[,()]? ?(?:在|于|从|大概|大约|约)? ?$`),
  lead: /(?:(?<![现正存实定设改放])在|(?<![关对由等])于|从|大概|大约)$/,
  tail: /^(?:左右|前后|那天|当天|准时|整(?!理))?(?:的时候|时(?![间区])|开始(?=每|,|提醒)|起(?=每|,|提醒))?/,
  target: pattern(re`(?:(?<![收签迟看想找得等直提遇])到|至|[改换调变设][成为在]|[改换挪]) ?$`),
  range: pattern("^ ?(?:到|至|直到) ?$"),
  alternative: pattern("^ ?,? ?(?:和|或者?|还是|跟|及|与|不对|不是|哦不|不),? ?是?$"),
  move: /改|换|挪|移|调|推迟|推到|提前到|延/,
  attributive: { after: /^(?:的(?!时候|话)|那[个场条])/ },
  // A day comes before its hour, so one that follows other words belongs to them: 五点提醒我明天要出差.
  topic: /[\u3400-\u9fff]$/,
  starts: /从|开始|起/,
  leftover: {
    before:
      /(?:(?<![\w.:-])\d\d?[.-]\d\d?|(?<![聊生])[天日]|[周末旬假明]|每|隔|[单双]周|[上下]个|差|[\d一二两三四五六七八九十]点)$/,
    after: /^(?:半(?!小时|个)|[一三]刻|刻|\d(?![\d个件份人楼号])|[零一二三四五六七八九](?:$|分|提醒))/,
  },
  exception: /除了|除外|除去|不包括|跳过|直到|为止|截止到|节假日/,
  bounds: [
    { side: "after", pattern: /^(?:[以之]前|前(?![往台端面去]))/, bound: "before" },
    { side: "after", pattern: /^(?:[以之过]后|后(?![台端面勤]))/, bound: "after" },
  ],
  leanings: { am: /起床|叫醒|闹钟|早[饭餐会]|晨[跑会练]|上班/, pm: /晚[饭餐宴会]|睡觉|下班|夜宵/ },
};
