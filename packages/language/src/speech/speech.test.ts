import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readClauses, withoutCourtesy } from "./clauses.ts";
import { readMood, readVerbs } from "./mood.ts";
import { readReply } from "./reply.ts";

describe("a short reply", () => {
  it.each([
    ["yes", ["YES!", "yep, go ahead", "ok thanks", "no problem", "👍", "好的", "確認", "嗯嗯，可以"]],
    ["no", ["nope", "no thanks", "yes, no", "please don't", "不行", "不是"]],
    ["hedge", ["yes?", "sure, I guess", "ok wait", "not sure", "应该可以吧", "好，我再想想"]],
    ["giveUp", ["never mind", "ok forget it", "算了吧", "不用了，谢谢"]],
  ])("is read as %s", (kind, replies) => {
    for (const text of replies) expect({ text, ...readReply(text) }).toMatchObject({ kind, rest: "" });
  });

  it("is not found within a longer word", () => {
    for (const text of ["notebook", "yesterday", "Okinawa"]) expect(readReply(text)).toMatchObject({ rest: text });
  });
});

describe("a clause's mood", () => {
  it.each([
    ["request", ["could you close the account?", "I'd like a receipt", "能帮我改一下吗", "把会议删了"]],
    ["bare", ["close the account", "删除会议", "这个不要了"]],
    ["negated", ["pls dont close it", "I don't want to move it", "I never asked for that", "先别删", "我不是要退款"]],
    ["hypothetical", ["what if I close it", "I might move it", "如果我删了会怎样", "要不要删掉"]],
    ["story", ["I closed it yesterday", "my boss said to close it", "我昨天删了一个"]],
    ["feature", ["how do lockers work", "你们是怎么处理的"]],
    ["question", ["was it closed", "where's the key", "删了吗"]],
  ])("is read as %s", (mood, clauses) => {
    for (const text of clauses) expect([text, readMood(text)]).toEqual([text, mood]);
  });
});

it("reads what a verb does, whichever word says it", () => {
  const acts = ["scrap it", "take it off my list", "push it back", "往后挪", "删掉"].map(
    (text) => readVerbs(text)[0]?.act,
  );
  expect(acts).toEqual(["remove", "remove", "change", "change", "remove"]);
});

describe("clauses", () => {
  const cut = (text: string) => readClauses(text).map(({ start, end }) => text.slice(start, end).trim());

  it("are not cut within a number, an abbreviation or a quotation", () => {
    expect(cut('pay 1,200.50 to Dr. Lee, then call it "salt and pepper"')).toEqual([
      "pay 1,200.50 to Dr. Lee",
      'call it "salt and pepper"',
    ]);
  });

  it("stay in order and within the text", () => {
    const text = fc
      .array(fc.constantFrom("a", " and ", ",", ".", "然后", "好", '"', " then ", "\n"))
      .map((parts) => parts.join(""));
    const property = fc.property(text, (message) => {
      const edges = readClauses(message).flatMap(({ start, end }) => [start, end]);
      expect([0, ...edges, message.length]).toEqual([0, ...edges, message.length].sort((one, other) => one - other));
    });
    fc.assert(property, { seed: 1 });
  });
});

it("takes courtesy off a value and leaves the rest as typed", () => {
  const values = ["Call Mum please, thanks!", "“交房租”，谢谢", "thank Ben for the gift"].map(withoutCourtesy);
  expect(values).toEqual(["Call Mum", "交房租", "thank Ben for the gift"]);
});
