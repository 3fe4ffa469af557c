import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Masker, maskPersonalData } from "../index.ts";

describe("masking", () => {
  it.each([
    ["tel13800138000, sam@example.com", "tel[PHONE], [EMAIL]"],
    ["電話１３８００１３８０００", "電話[PHONE]"],
    ["13800138000,13900139000", "[PHONE],[PHONE]"],
    ["13800138000@example.com", "[EMAIL]"],
    ["josé@example.com", "[EMAIL]"],
    ["use 4111 1111 1111 1111 12/33", "use [CARD] 12/33"],
    ["卡号6222021234567890123", "卡号[CARD]"],
    ["card4111111111111111", "card[CARD]"],
    ["身份证11010519491231002X", "身份证[IDENTITY]"],
    ["it is 078-05-1120", "it is [IDENTITY]"],
    ["SSN 219 09 9999 thanks", "SSN [IDENTITY] thanks"],
    ["身分證字號：B223456782", "身分證字號：[IDENTITY]"],
    ["hkid C668668(9)", "hkid [IDENTITY]"],
    ["pay NL91 ABNA 0417 1643 00 today", "pay [CARD] today"],
    ["FR1420041010050500013M02606", "[CARD]"],
    ["account no. 87654321", "account no. [CARD]"],
    ["E12345678 is my passport", "[IDENTITY] is my passport"],
    ["passport no. E12345678", "passport no. [IDENTITY]"],
  ])("hides the personal data in %s", (text, masked) => expect(maskPersonalData(text)).toBe(masked));

  it.each([
    "A10231 #W2378156 SO-2031-0042 77100012",
    "订单号13800138000",
    "order 4111111111111111",
    "2031-03-05 09:30, 1,200.00",
  ])("leaves %s alone", (text) => expect(maskPersonalData(text)).toBe(text));

  it("gives one value one placeholder across the texts of a turn", () => {
    const masker = new Masker();
    expect(masker.mask("13800138000 or 13900139000")).toBe("[PHONE_1] or [PHONE_2]");
    expect(masker.mask("use 13900139000")).toBe("use [PHONE_2]");
    expect(masker.restore('{"phone":"[PHONE_2]","other":"[PHONE_9]"}')).toBe(
      '{"phone":"13900139000","other":"[PHONE_9]"}',
    );
  });

  it("hides every secret and restores any text exactly, typed placeholders included", () => {
    const secrets = ["13800138000", "+44 20 7946 0958", "sam@example.com", "4111111111111111", "11010519491231002X"];
    const piece = fc.constantFrom(...secrets, "[PHONE_1]", "[EMAIL_2]", "$&", "改成", "hello", "A10231", "😀");
    fc.assert(
      fc.property(fc.array(piece), fc.constantFrom(" ", ", ", "，", "\n"), (pieces, separator) => {
        const [text, masker] = [pieces.join(separator), new Masker()];
        const masked = masker.mask(text);
        for (const secret of secrets) expect(masked).not.toContain(secret);
        expect(masker.restore(masked)).toBe(text);
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});
