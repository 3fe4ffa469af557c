import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { englishTimes } from "../en/times.ts";
import * as language from "../index.ts";
import { clock } from "../testing/times.ts";
import { numericRules } from "../time/numeric.ts";
import { chineseTimes } from "../zh/times.ts";
import { scan } from "./scan.ts";

const { detectLanguage, fold, matchesTime, readTimes, resolveClock, resolveDate, resolveTime } = language;

describe("fold", () => {
  it("lowers case, narrows width and simplifies", () => {
    expect(fold("Ｏｒｄｅｒ　Ａ１０２３１，甚麼時候發貨？It’s LATE")).toBe("order a10231,甚么时候发货?it's late");
  });

  it("keeps the length of any text", () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom("İ", "ß", "㍿", "…", "\ud83d", "𠮷") }),
    );
    fc.assert(
      fc.property(text, (each) => fold(each).length === each.length),
      { seed: 3, numRuns: 500 },
    );
  });
});

describe("detectLanguage", () => {
  it.each([
    ["where is my order", "en"],
    ["yes", "en"],
    ["remind me to call 王伟", "en"],
    ["取消A10231", "zh"],
    ["帮我cancel the order", "zh"],
    ["SO-2031-0042", undefined],
    ["9:30 pm", undefined],
    ["ok 👍", undefined],
    ["sam@example.com", undefined],
  ])("takes %s for %s", (text, expected) => expect(detectLanguage(text)).toBe(expected));
});

describe("any mixture of words", () => {
  const words = `at on in to from every next last the of and - : . / 0 3 12 31 99 930 2031 99999 am pm half past tomorrow tonight
    friday march month week hours days later before move utc+14 midnight same time for 明天 下午 点 半 每 周 月 号 后 推迟 一 十 两 底 到 年 😀`;
  const text = fc
    .tuple(
      fc.array(fc.constantFrom(...words.split(/\s+/)), { maxLength: 9, size: "max" }),
      fc.constantFrom(" ", " ", ""),
    )
    .map(([parts, separator]) => parts.join(separator));
  const base = "2031-03-06T14:00:00+08:00";

  it("gives spans that lie inside the text and never overlap", () => {
    const readers = [
      language.readNumbers,
      language.readOrdinals,
      language.readIds,
      language.readPhones,
      language.readLengths,
    ];
    fc.assert(
      fc.property(text, (each) => {
        const times = readTimes(each, clock)
          .flatMap(({ spans }) => spans)
          .sort((a, b) => a.start - b.start);
        for (const spans of [times, ...readers.map((read) => read(each))]) {
          const edges = [0, ...spans.flatMap(({ start, end }) => [start, end]), each.length];
          expect(edges).toEqual(edges.toSorted((a, b) => a - b));
        }
      }),
      { seed: 4, numRuns: 2000 },
    );
  });

  it("resolves to a future time or a named problem, and the same after being stored", () => {
    fc.assert(
      fc.property(text, fc.constantFrom({}, { base }), (each, options) => {
        for (const mention of readTimes(each, clock)) {
          const stored = JSON.parse(JSON.stringify(mention));
          const result = resolveTime(mention, options);
          for (const at of result.ok ? [result.at] : result.options)
            expect(Date.parse(at)).toBeGreaterThan(Date.parse(clock.sentAt));
          expect(resolveTime(stored, options)).toEqual(result);
          expect(resolveDate(stored)).toEqual(resolveDate(mention));
          expect(resolveClock(stored)).toEqual(resolveClock(mention));
          expect(matchesTime(stored, base)).toBe(matchesTime(mention, base));
        }
      }),
      { seed: 5, numRuns: 3000 },
    );
  });

  it("finds the same pieces whether or not rules are skipped by their cues", () => {
    const rules = [...chineseTimes.rules, ...numericRules, ...englishTimes.rules];
    const uncued = rules.map((each) => ({ ...each, cue: undefined }));
    fc.assert(
      fc.property(text, (each) => {
        expect(scan(each, rules)).toEqual(scan(each, uncued));
      }),
      { seed: 7, numRuns: 3000 },
    );
  });

  it("reads the same in upper case and full width", () => {
    const wide = (each) =>
      each.toUpperCase().replace(/[!-~]/g, (unit) => String.fromCharCode(unit.charCodeAt(0) + 0xfee0));
    fc.assert(
      fc.property(text, (each) => {
        expect(readTimes(wide(each), clock)).toEqual(readTimes(each, clock));
      }),
      { seed: 6, numRuns: 500 },
    );
  });
});
