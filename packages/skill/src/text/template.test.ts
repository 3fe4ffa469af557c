import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compileCondition } from "../load/condition.ts";
import { compileValue } from "../load/scope.ts";
import { createFormat } from "./format.ts";
import { compileText } from "./template.ts";

const visible = { params: { title: "string", count: "integer", weight: "number" }, steps: [], extras: ["result"] };
const words = { SHIPPED: { en: "on its way", zh: "已发货" } };
const render = async (text, scope, locale = "en") =>
  (await compileText(text, visible, []))(
    { params: {}, ...scope },
    createFormat(locale, "Asia/Shanghai", words),
  ).replace(/\s/g, " ");

describe("a template", () => {
  const result = {
    total: 123456,
    at: "2031-05-05T17:30:00Z",
    day: "2031-05-05",
    status: "SHIPPED",
    items: [{ name: "tea" }, { name: "mug" }],
  };
  const all =
    "{result.total|money}; {result.at|time}; {result.day|date}; {result.status|word}; {result.items.name|list}; {result.items|count}";

  it("writes money, times, words and lists for the user's language and zone", async () => {
    expect(await render(all, { result })).toBe(
      "1,234.56; Tue, May 6, 2031, 1:30 AM; Mon, May 5, 2031; on its way; tea and mug; 2",
    );
    expect(await render(all, { result }, "zh")).toMatch(
      /^1,234.56; 2031年5月6日周二 0?1:30; 2031年5月5日周一; 已发货; tea和mug; 2$/,
    );
  });

  it.each(["2031-05-05T23:30:00", "2031-05-05 23:30", "2031/05/05 23:30:00.000"])(
    "shows %s, which names no zone, as it is written",
    async (at) => {
      expect(await render("{result.at|time}; {result.at|date}", { result: { at } })).toBe(
        "Mon, May 5, 2031, 11:30 PM; Mon, May 5, 2031",
      );
    },
  );

  it("takes the first wording that applies, in whichever language there is", async () => {
    const text = [{ when: "count == 1", en: "one", zh: "一个" }, { en: "{{{count}}}" }];

    expect(await render(text, { params: { count: 1 } }, "zh")).toBe("一个");
    expect(await render(text, { params: { count: 2 } }, "zh")).toBe("{2}");
  });

  it("keeps a user's text as text, in a reply and in an argument", async () => {
    const reply = await compileText("<{title}>", visible, []);
    const args = compileValue({ title: "$title", price: "$$5", absent: "$count" }, visible, []);
    const hostile = fc
      .array(fc.oneof(fc.string(), fc.constantFrom("{user.id}", "$user.id", "$&", "{{")))
      .map((parts) => parts.join(""));

    fc.assert(
      fc.property(hostile, (title) => {
        const scope = { params: { title }, user: { id: "secret" } };
        expect(reply(scope, createFormat("en", "UTC"))).toBe(`<${title}>`);
        expect(args(scope)).toStrictEqual({ title, price: "$5" });
      }),
      { seed: 1 },
    );
  });
});

describe("a condition", () => {
  it.each([
    "count == 3 && count in [3] && count % 2 == 1",
    "weight == 5 && weight / 2 == 2.5 && weight * count > 14.5",
    "result.total + 1 == 8 && result.total * 1.5 > 10",
    "!has(params.title) && !has(result.absent)",
    "result.lines.exists(line, line.count + 1 == 3) && result['total'] == 7 && result.lines[0].count == 2",
  ])("treats JSON's numbers and absences as an author expects: %s", async (source) => {
    const holds = await compileCondition(source, visible, []);
    expect(holds({ params: { count: 3, weight: 5 }, result: { total: 7, lines: [{ count: 2 }] } })).toBe(true);
  });

  it("throws for a missing value rather than guess", async () => {
    const holds = await compileCondition("result.total > 500", visible, []);
    expect(() => holds({ params: {}, result: {} })).toThrow(/total/);
  });
});
