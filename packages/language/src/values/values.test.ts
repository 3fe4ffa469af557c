import { describe, expect, it } from "vitest";
import {
  addressIn,
  asPhone,
  idKey,
  isAddress,
  isPersonName,
  lengthIn,
  readEmails,
  readIds,
  readLengths,
  readNumbers,
  readOrdinals,
  readPhones,
} from "../index.ts";
import { table } from "../testing/times.ts";

function reads(promise, read, rows) {
  it.each(table(rows))(`${promise}: %s`, (text, expected) => expect(read(text).join(", ") || "none").toBe(expected));
}

describe("numbers", () => {
  const read = (text) => readNumbers(text).map(({ value, unit = "" }) => `${value}${unit}`);
  reads(
    "reads digits and words",
    read,
    `
    order 2 mugs and ３ lamps => 2, 3
    1,200.50 or -4 => 1200.5, -4
    twenty-one => 21
    two hundred and five => 205
    one thousand two hundred => 1200
    a couple of mugs => 2
    half a dozen, or two dozen => 6, 24
    mug x3 => 3x
    2x mug, 4 pcs => 2x, 4pcs
    just one please => 1
    qty:7 => 7
    .25 kg => 0.25
    two and a half boxes => 2.5boxes
    three point one four => 3.14
    €12,90 for 2,5 kg => 12.9, 2.5
    2.450,50 € => 2450.5
    sizes 1,2 => 1, 2
    帮我order两个lamp => 2个
    两斤半 => 2.5斤
    8块8 => 8.8块
    2万8 => 28000
    叁佰陆拾元 => 360元
    买两个杯子 => 2个
    来3件 => 3件
    兩打 => 24
    二十三 => 23
    一百零五 => 105
    两千五 => 2500
    1.5万 => 15000
    十二万三千 => 123000
    三点五公斤 => 3.5公斤
    来俩 => 2`,
  );
  reads(
    "leaves ids, ranks and idioms",
    read,
    `
    A10231 SO-2031-0042 LMP-7 #4411 => none
    the 2nd at 9:30 => none
    that one, the blue one => none
    查一下第二个 => none
    一起去吃三明治 => none
    星期三 => none
    三四个, 两百多块, 第2件 => none`,
  );
  reads(
    "counts days",
    (text) =>
      readLengths(text)
        .map(({ length }) => lengthIn(length, "days"))
        .filter(Number.isInteger),
    `
    older than 30 days => 30
    two weeks => 14
    a month => 30
    7d => 7
    48 hours => 2
    30天前的日志 => 30
    半年 => 180
    两个星期 => 14
    a few days => none
    90 minutes => none`,
  );
});

describe("ordinals", () => {
  reads(
    "finds a place in a list",
    (text) => readOrdinals(text).map(({ position }) => position),
    `
    cancel the second => 2
    2nd => 2
    first one pls => 1
    the first and third => 1, 3
    last one => -1
    the second to last => -2
    number 2 => 2
    #3 => 3
    取消第二个 => 2
    第１２條 => 12
    最後一個 => -1
    倒数第二个 => -2
    wait a second => none
    first cancel my order => none
    last night => none
    the 3rd of march => none
    my last name => none
    第一次买 => none
    #W2378156 => none`,
  );
});

describe("ids", () => {
  reads(
    "finds ids as typed",
    (text) => readIds(text).map(({ value }) => value),
    `
    where is a10231? => a10231
    refund #W2378156, and so-2031-0042. => #W2378156, so-2031-0042
    把订单Ａ１０２３１取消 => A10231
    订单77100012到哪了 => 77100012
    order77100012 => 77100012
    order#W2378156 => #W2378156
    ids:A10231,A10232 => A10231, A10232
    orders 77100012,77100013 => 77100012, 77100013
    order no.77100012 => 77100012
    is LMP-7 in stock => LMP-7
    order 482 => 482
    2 mugs at 3pm on the 2nd, 2031-03-05 09:30 => none
    in 30mins, 2moro, x3, $1500, 2400 euros, fri9am, 3/5/2031, 15inch => none
    sam99@example.com => none`,
  );

  it("compares ids whatever their case, width or #", () => {
    expect(new Set(["#W2378156", "w2378156", " ＃ｗ２３７８１５６"].map(idKey))).toEqual(new Set(["W2378156"]));
  });
});

describe("contacts", () => {
  reads(
    "finds phones, and no order id",
    (text) => readPhones(text).map(({ value }) => value),
    `
    收货电话改成13800138000 => 13800138000
    tel13800138000 => 13800138000
    １３８ ００１３ ８０００ => 138 0013 8000
    13800138000 12 mugs => 13800138000
    +44 20 7946 0958 please => +44 20 7946 0958
    (555) 201-3344 or 555.201.3345 => (555) 201-3344, 555.201.3345
    07700 900123 => 07700 900123
    089/1234567 => 089/1234567
    5552013344 is my mobile => 5552013344
    021-62345678 => 021-62345678
    my phone number is 5552013344 => 5552013344
    change the phone on A10231 to 5552013344 => 5552013344
    change the phone on order 77100012 to 555-0142 => 555-0142
    change the phone on 77100012 => none
    call me about 77100012 => none
    order 13800138000 => none
    77100012 #W2378156 SO-2031-0042 A13800138000 => none
    call on 2031-03-05 => none`,
  );

  reads(
    "finds emails",
    (text) => readEmails(text).map(({ value }) => value),
    `
    write to Sam.Rowe+shop@example.co.uk. => Sam.Rowe+shop@example.co.uk
    邮箱是ｌｉ＠ｅｘａｍｐｌｅ．ｃｎ谢谢 => li@example.cn
    try...d'arcy@example.com => d'arcy@example.com
    meet @5 or me@home => none`,
  );

  it("takes any plausible digits as the answer to a question for a phone", () => {
    expect(["5552013344", "１３８００１３８０００。", "hi", "42", "A10231"].map(asPhone)).toEqual([
      "5552013344",
      "13800138000",
      undefined,
      undefined,
      undefined,
    ]);
  });
});

it.each([
  ["5 Elm Street York by Friday", "5 Elm Street York"],
  ["8 Friday Street, Henley", "8 Friday Street, Henley"],
  ["苏州市干将路12号放前台", "苏州市干将路12号"],
])("finds the address in %s", (text, address) => {
  const { start, end } = addressIn(text);
  expect(text.slice(start, end)).toBe(address);
});

describe("plausibility", () => {
  it.each([
    "22 Birch Avenue, Dublin",
    "flat 5a, 3 may road",
    "PO Box 12, Reno NV 89501",
    "Hauptstraße 5, Berlin",
    "No. 7 Mill Lane",
    "Rose Cottage, Church Lane, Ely",
    "14 Kingsway London",
    "742 evergreen springfield",
    "上海市浦东新区世纪大道100号",
    "臺北市信義區松仁路7號",
    "中山路15号",
    "杭州文三路阳光小区3栋",
  ])("takes %s for an address", (text) => expect(isAddress(text)).toBe(true));

  it.each([
    "hi",
    "A10231",
    "what's my balance?",
    "wait, 2 secs",
    "order 2 mugs, please",
    "2 travel mugs",
    "the same place",
    "tomorrow at 5, thanks",
    "13800138000",
    "我不知道在哪个区哪条路",
    "算了",
    "查一下余额",
  ])("takes %s for no address", (text) => expect(isAddress(text)).toBe(false));

  it.each(["Sam Rowe", "mary-jane o'neil", "José García", "Dr. Ng", "An Nguyen", "王伟", "歐陽娜娜", "李女士"])(
    "takes %s for a name",
    (text) => expect(isPersonName(text)).toBe(true),
  );

  it.each(["hi", "never mind", "cancel it", "A10231", "who?", "谢谢", "好的", "查余额", "上海市"])(
    "takes %s for no name",
    (text) => expect(isPersonName(text)).toBe(false),
  );
});
