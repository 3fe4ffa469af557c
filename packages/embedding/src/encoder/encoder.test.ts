import { Tokenizer } from "@huggingface/tokenizers";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../../test/support/folders.ts";
import { tinyModel } from "../testing/tiny-model.ts";
import { MAX_TOKENS } from "./bert.ts";
import { loadEncoder } from "./encoder.ts";
import { loadTokenizer } from "./tokenizer.ts";

const texts = fc.string({
  unit: fc.constantFrom(" refund", " re", "fund", " my", " order", "s", "退", "款", " ", "?", "😀"),
});

const distance = (a, b) =>
  Math.hypot(...[...a].map((value, at) => value / Math.hypot(...a) - b[at] / Math.hypot(...b)));

describe("the local encoder", () => {
  it.each([
    { type: "bert", cls: false, dtype: "F32" },
    { type: "xlm-roberta", cls: true, dtype: "BF16" },
    { type: "roberta", cls: false, dtype: "F16" },
  ])("gives the vectors of a plain forward pass for $type in $dtype, whatever it encoded before", (kind) => {
    const model = tinyModel(kind);
    const folder = model.writeTo(scratchFolder());
    const [encode, tokenize] = [loadEncoder(folder), loadTokenizer(folder)];
    fc.assert(
      fc.property(texts, (text) => {
        expect(distance(encode(text), model.plainForward(tokenize(text)))).toBeLessThan(0.001);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  it("cuts a text into the pieces that the whole vocabulary would", () => {
    const model = tinyModel();
    const whole = new Tokenizer(JSON.parse(model.files["tokenizer.json"]), {});
    const tokenize = loadTokenizer(model.writeTo(scratchFolder()));
    fc.assert(
      fc.property(texts, (text) => {
        expect(tokenize(text)).toEqual(whole.encode(text).ids);
      }),
      { seed: 2 },
    );
  });

  it("reads a long text as its opening and its closing mark", () => {
    const model = tinyModel();
    const folder = model.writeTo(scratchFolder());
    const text = "refund my order ".repeat(500);
    const opening = [...loadTokenizer(folder)(text).slice(0, MAX_TOKENS - 1), 2];
    expect(distance(loadEncoder(folder)(text), model.plainForward(opening))).toBeLessThan(0.001);
  });
});
