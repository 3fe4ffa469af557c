import type { Matrices } from "./matrices.ts";
import {
  addProduct,
  address,
  advance,
  assemble,
  constant,
  declare,
  each,
  get,
  load,
  loop,
  range,
  set,
  sumOfLanes,
  ZERO,
} from "./wasm.ts";

export interface Attention {
  queries: Float32Array;
  keys: Float32Array;
  values: Float32Array;
  result: Float32Array;
  /** Lets each of the first `asking` tokens take from the values of all `tokens`. */
  run(tokens: number, asking: number): void;
}

export function createAttention(matrices: Matrices, width: number, heads: number, maxTokens: number): Attention {
  const size = width / heads;
  const parts = range(size / 4);
  const perToken = () => matrices.floats(maxTokens * width);
  const [queries, keys, values, result] = [perToken(), perToken(), perToken(), perToken()];
  const shares = matrices.floats(heads * maxTokens);

  /** Visits every token under every head, with `own` at the asking token's part and `other` at the visited one's. */
  const overHeads = (code: { before: string; visit: string; after: string }) =>
    assemble(
      matrices.memory,
      ["own", "others", "shares", "tokens"],
      declare("local", "i32", ["head", "token", "other"]),
      declare("local", "v128", ["value", ...parts.map((part) => `part${part}`)]),
      loop(
        "head",
        constant(heads),
        1,
        code.before,
        set("other", address("others", "head", 4 * size)),
        loop("token", get("tokens"), 1, code.visit, advance("other", 4 * width), advance("shares", 4)),
        code.after,
        advance("own", 4 * size),
      ),
    );
  const compare = overHeads({
    before: each(parts, (part) => set(`part${part}`, load("own", 16 * part))),
    visit: `${set("value", ZERO)}
      ${each(parts, (part) => addProduct("value", get(`part${part}`), load("other", 16 * part)))}
      (f32.store ${get("shares")} ${sumOfLanes("value")})`,
    after: "",
  });
  const mix = overHeads({
    before: each(parts, (part) => set(`part${part}`, ZERO)),
    visit: `${set("value", `(v128.load32_splat ${get("shares")})`)}
      ${each(parts, (part) => addProduct(`part${part}`, get("value"), load("other", 16 * part)))}`,
    after: each(parts, (part) => `(v128.store offset=${16 * part} ${get("own")} ${get(`part${part}`)})`),
  });

  function run(tokens: number, asking: number): void {
    for (let offset = 0; offset < 4 * asking * width; offset += 4 * width) {
      compare(queries.byteOffset + offset, keys.byteOffset, shares.byteOffset, tokens);
      for (let head = 0; head < heads; head++) softmax(shares, head * tokens, (head + 1) * tokens, size ** -0.5);
      mix(result.byteOffset + offset, values.byteOffset, shares.byteOffset, tokens);
    }
  }
  return { queries, keys, values, result, run };
}

function softmax(values: Float32Array, start: number, end: number, scale: number): void {
  let highest = Number.NEGATIVE_INFINITY;
  for (let at = start; at < end; at++) highest = Math.max(highest, values[at] as number);
  let total = 0;
  for (let at = start; at < end; at++) {
    values[at] = Math.exp(((values[at] as number) - highest) * scale);
    total += values[at] as number;
  }
  for (let at = start; at < end; at++) (values[at] as number) /= total;
}
