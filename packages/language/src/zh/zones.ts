import { lexicon } from "../text/pattern.ts";
import { rule } from "../text/scan.ts";
import type { Piece } from "../time/parts.ts";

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

const SEVERAL_ZONES = "美国|澳洲|澳大利亚|欧洲|加拿大|俄罗斯|巴西|当地|那边";

export const zoneRule = rule<Piece>(`(?:按照?|用)?(?:(${places.source})|${SEVERAL_ZONES})时[间区]`, ([, place]) =>
  place ? { zone: places.get(place) } : { unclear: true },
);
