import { fold } from "../text/fold.ts";
import { anyOf, pattern, re } from "../text/pattern.ts";
import type { NameGrammar } from "../values/plausible.ts";

const PLACE_WORDS =
  /小区|大厦|广场|花园|公寓|大学|学院|中心|胡同|单元|校区|园区|宿舍|公司|[省市区县镇乡村路街道巷弄号栋幢楼室座苑]/g;
const OPENS_AS_TALK = /^(?:我|你|请|帮|把|不|别|先|等|算了|取消|查|提醒|改|换)|[吗呢]$|什么|怎么|多少|哪|知道/;

const SURNAMES = [
  "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖萧田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔",
  "钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊",
  "葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝",
  "路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂全",
  "佟应臧闵苟邬边卞姬师仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩佘池查麻苑迟邝官封谈匡鞠惠荆乐冀郁胥南班储原栗燕楚鄢劳谌",
  "奚皮粟冼蔺楼盘满闻厉伊仝区郜海阚花权强帅屠豆朴盖练廉禹井祖漆巴丰支卿国狄平计索宣晋相初门云容敬来扈晁芮都普阙浦",
  "戈伏鹿薄邸雍辜羊乌母裘亓修邰赫杭况那宿鲜印逯隆茹诸战慕危玉银亢嵇公哈湛宾戎勾茅利於呼居揭干但尉冶斯元束檀衣信展",
  "阴昝智幸奉植衡富尧闭由洪赖侬",
].join("");
const HAN = re`[\u3400-\u9fff]`;
const FULL_NAME = `(?:[${SURNAMES}]|欧阳|司马|上官|诸葛|令狐|皇甫|东方)${HAN}{1,2}`;
const WITH_TITLE = `[${SURNAMES}]${HAN}?(?:先生|女士|小姐|老师|经理|师傅|阿姨)`;
const NICKNAME = `[小老阿]${HAN}`;
const TRANSCRIBED = `${HAN}{1,6}[·・](?:${HAN}|[·・]){1,12}`;
const NAME = pattern(`^(?:${FULL_NAME}|${WITH_TITLE}|${NICKNAME}|${TRANSCRIBED})$`);
/** Common words that start with a surname, or hold what no name does. */
const NOT_A_NAME =
  pattern(anyOf`谢谢, [吗呢吧啊了的我你], 余额, 查[询看一下订], 时间, 任务, 地址, 订单, 修改, 于是, 马上, 原来,
  应该, 全部, 成功, 关闭, 都行, 那个, 哈哈, 包裹, 快递, 付款, 单号, 周[一二三四五六日末], [市省区县路]$`);

/** The provinces and the larger cities, with one of which most addresses open. */
const REGION =
  pattern(anyOf`中国, 北京, 上海, 天津, 重庆, 香港, 澳门, 台湾, 河[北南], 山[东西], 湖[北南], 广[东西州], 江[苏西], 浙江,
  安徽, 福[建州], 海[南口], 四川, 贵[州阳], 云南, 陕西, 甘肃, 青[海岛], 辽宁, 吉林, 黑龙江, 内蒙古, 宁[夏波],
  新[疆北竹界], 西[藏安宁], 深圳, 杭州, 南[京昌宁通], 苏州, 成都, 武汉, 长[沙春], 郑州, 济南, 合肥, 厦门, 昆明,
  沈阳, 大连, 哈尔滨, 石家庄, 太原, 兰州, 无锡, 东莞, 佛山, 珠海, 温州, 台[北中南], 高雄, 桃园,
  九龙`);
/** Words that lead up to an address, and open no place's name. */
const LEAD_IN = /^[^\s,]{0,8}[\s,]+|^.{0,5}[改换寄送到去往至成为是在做作下用]/;
/** For the courier, run on from the last number. */
const INSTRUCTION = /(?<=[\d号楼室栋])(?:放在?|交给|到了|别打|不要|记得)/;
const CLOSES_PLAINLY = /(?:[\da-z)号栋幢楼室座苑层房区园厦寓场心学院舍司元铺店站柜台馆村组路街]|门口)$/;

export const chineseNames: NameGrammar = {
  addressStart(text) {
    const before = text.slice(0, Math.max(0, text.search(REGION)));
    const isLead = LEAD_IN.exec(before)?.[0] === before && !/[省市区县\d]/.test(before);
    return isLead ? before.length : 0;
  },
  addressEnds(text) {
    const plain = fold(text);
    const talk = [...plain.matchAll(/[\s,]+([^\s,]+)/g)].filter(
      ([, part = ""]) => part.search(PLACE_WORDS) < 0 && !CLOSES_PLAINLY.test(part),
    );
    return [...talk.map(({ index }) => index), plain.search(INSTRUCTION)];
  },
  isPlainAddress: (text) =>
    (text.search(REGION) === 0 || /^.{2}[省市区县]|^.{2,3}[路街]/.test(text)) && CLOSES_PLAINLY.test(text),
  isAddress(text) {
    const marks = text.match(PLACE_WORDS)?.length ?? 0;
    return (
      text.length >= 5 &&
      !OPENS_AS_TALK.test(text) &&
      (marks >= 2 || (marks === 1 && /[路街道巷弄厦苑园区寓].{0,6}\d/.test(text)))
    );
  },
  isPersonName: (text) => NAME.test(text.replaceAll(" ", "")) && !NOT_A_NAME.test(text),
};
