import { anyOf, pattern, re } from "../text/pattern.ts";
import type { TimeGrammar } from "../time/grammar.ts";
import { clockRules } from "./clock.ts";
import { dateRules } from "./dates.ts";
import { dayRules } from "./days.ts";
import { offsetRules } from "./offsets.ts";
import { repeatRules } from "./repeats.ts";
import { zoneRule } from "./zones.ts";

const PAUSE = " ?(?:[,.]{1,3} ?)?";
/** With no 哦 before it or pause after it, 不是 may turn down either time. */
const SECOND_THOUGHT = anyOf`[哦喔噢啊呃]不是, [哦喔噢啊呃]?(?:不对|不(?![是对])|不是(?=,)), [我啊哦]?[说打写记搞]?错了, 抱歉, 不好意思,
  应该, 等等, 更正`;
const CORRECTION = `(?:${PAUSE}${SECOND_THOUGHT}){1,3}${PAUSE}(?:是|改[成到为]?)?`;

/** 时间 after any other word may name a zone that is not known. */
const TIMED_THING = anyOf`提醒, 闹钟, 任务, 会议, 开会, 上班, 下班, 上课, 出发, 开始, 结束, 截止, [发送到]货, 配送, 预约, 面试, 考试,
  活动, [的把改个找抽]`;
const LEFTOVER_BEFORE = anyOf`(?<![\w.:-])\d\d?[.-]\d\d?, (?<![聊生])[天日], [周末旬假明每隔差], (?<![订账工菜清])单, 双, [上下]个,
  [\u3400-\u9fff](?<!${TIMED_THING})时间,  [\d一二两三四五六七八九十]点`;
const LEFTOVER_AFTER = anyOf`半(?!小时|[个价]), [一三]?刻, \d(?![\d个件份人楼号]), [零一二三四五六七八九](?:$|分|提醒),
  ${CORRECTION}[\d半一二两三四五六七八九十]`;

const SOME_DAY = anyOf`[那当某哪][天日晚], 生日, 日子, 隔, 期间, 假期, [寒暑放]假, [春夏秋冬][天季], (?<![环细调章情])节, 星期, 礼拜,
  [单双隔每下上这本]周, 周[的一二三四五六日末]`;
/** Opening a clause, 以后 only means "from now on". */
const SOME_EVENT = anyOf`[\u3400-\u9fff][以之][前后], (?<![然最以之])后, 的时候, .[停到完好来走回]了, 等(?![等下会一])[^|,]{1,8}`;

export const chineseTimes: TimeGrammar = {
  rules: [...repeatRules, ...dayRules, ...dateRules, ...clockRules, ...offsetRules, zoneRule],
  glue: pattern(re`^ ?(?:的|那天|当天|开始|起)? ?[,()]? ?(?:在|于|从|大概|大约|约)? ?$`),
  lead: /(?:(?<![现正存实定设改放])在|(?<![关对由等])于|从|大概|大约)$/,
  tail: /^(?:左右|前后|那天|当天|准时|整(?!理))?(?:的时候|时(?![间区])|(?:开始|起)(?=每|,|提醒|[吧.!]?$))?/,
  target: pattern(re`(?:(?<![收签迟看想找得等直提遇])到|至|[改换调变设][成为在]|[改换挪]) ?$`),
  range: pattern("^ ?(?:开始|起)?(?:到|至|直到|→) ?$"),
  alternative: pattern("^ ?,? ?(?:和|或者?|还是|跟|及|与|不是),? ?是?$"),
  correction: pattern(`^${CORRECTION}$`),
  rejection: pattern("^ ?(?:,|,? ?而) ?不是$"),
  move: /改|换|挪|移|调|推迟|推到|提前到|延/,
  attributive: { after: /^(?:的(?!时候|话)|那[个场条])/ },
  // A day comes before its hour, so one that follows other words belongs to them: 五点提醒我明天要出差.
  topic: /[\u3400-\u9fff]$/,
  starts: /从|开始|起/,
  leftover: { before: pattern(`${LEFTOVER_BEFORE}$`), after: pattern(`^${LEFTOVER_AFTER}`) },
  // Only words before the hour can be its day: 八点买生日蛋糕 names none.
  unreadDay: pattern(re`(?:${SOME_DAY}[^|]{0,3}|${SOME_EVENT}的?),?(?:提醒我|叫我)?\|`),
  exception: /除了|除外|除去|不包括|跳过|直到|为止|截止到|节假日/,
  bounds: [
    { side: "after", pattern: /^(?:[以之]前|前(?![往台端面去]))/, bound: "before" },
    { side: "after", pattern: /^(?:[以之过]后|后(?![台端面勤]))/, bound: "after" },
  ],
  leanings: { am: /起床|叫醒|闹钟|早[饭餐会]|晨[跑会练]|上班/, pm: /晚[饭餐宴会]|睡觉|下班|夜宵/ },
};
