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
  type Memory,
  range,
  set,
  sumOfLanes,
  ZERO,
} from "./wasm.ts";

/** A row is scaled to this length, so no product of two rows can overflow 32 bits. */
const LENGTH = 32_000;

/**
 * Turns rows of `width` floats into 16-bit integers, and stores the factor that turns each row back. Each vector of
 * eight is written `step` bytes after the last.
 */
export function quantizer(memory: Memory, width: number) {
  const rounded = (offset: number) =>
    `(i32x4.trunc_sat_f32x4_s (f32x4.nearest (f32x4.mul ${get("scale")} ${load("from", offset)})))`;
  return assemble(
    memory,
    ["from", "to", "factors", "rows", "step"],
    declare("local", "i32", ["row", "at"]),
    declare("local", "v128", ["value", "squares", "scale"]),
    declare("local", "f32", ["factor"]),
    loop(
      "row",
      get("rows"),
      1,
      set("squares", "(f32x4.splat (f32.const 1e-30))"),
      loop(
        "at",
        constant(width),
        4,
        set("value", `(v128.load ${address("from", "at", 4)})`),
        addProduct("squares", get("value"), get("value")),
      ),
      set("factor", `(f32.div (f32.sqrt ${sumOfLanes("squares")}) (f32.const ${LENGTH}))`),
      `(f32.store ${address("factors", "row", 4)} ${get("factor")})`,
      set("scale", `(f32x4.splat (f32.div (f32.const 1) ${get("factor")}))`),
      loop(
        "at",
        constant(width),
        8,
        `(v128.store ${get("to")} (i16x8.narrow_i32x4_s ${rounded(0)} ${rounded(16)}))`,
        advance("from", 32),
        set("to", `(i32.add ${get("to")} ${get("step")})`),
      ),
    ),
  );
}

/** Two rows meet four outputs at a time: the largest tile whose sums all stay in registers. */
const ROWS = range(2);
export const OUTPUTS = range(4);
const SUMS = ROWS.flatMap((row) => OUTPUTS.map((output) => `sum${row}${output}`));

/**
 * `to = x · weightsᵀ + bias`, from quantized matrices with an even number of rows. The weights of a tile's outputs take
 * turns, a vector each, so that they are read from memory as one stream.
 */
export function multiplier(memory: Memory, width: number, outputs: number) {
  const stride = 2 * width;
  const accumulate = (output: number) =>
    set("weight", load("w", 16 * output)) +
    each(ROWS, (row) => {
      const sum = `sum${row}${output}`;
      return set(sum, `(i32x4.add ${get(sum)} (i32x4.dot_i16x8_s ${get(`input${row}`)} ${get("weight")}))`);
    });
  const store = (row: number) => `
    ${set("input0", addNeighbours(`sum${row}0`, `sum${row}1`))}
    ${set("input1", addNeighbours(`sum${row}2`, `sum${row}3`))}
    (v128.store offset=${4 * row * outputs} ${address("x", "output", 4)}
      (f32x4.add (v128.load ${address("bias", "output", 4)})
        (f32x4.mul (f32x4.convert_i32x4_s ${addNeighbours("input0", "input1")})
          (f32x4.mul (v128.load ${address("weightFactors", "output", 4)})
            (v128.load32_splat offset=${4 * row} ${address("inputFactors", "row", 4)})))))`;
  return assemble(
    memory,
    ["inputs", "inputFactors", "weights", "weightFactors", "bias", "to", "rows"],
    declare("local", "i32", ["row", "output", "at", "x", "w"]),
    declare("local", "v128", [...SUMS, "input0", "input1", "weight"]),
    loop(
      "output",
      constant(outputs),
      OUTPUTS.length,
      loop(
        "row",
        get("rows"),
        ROWS.length,
        set("x", address("inputs", "row", stride)),
        set("w", address("weights", "output", stride)),
        each(SUMS, (sum) => set(sum, ZERO)),
        loop(
          "at",
          constant(width),
          8,
          each(ROWS, (row) => set(`input${row}`, load("x", row * stride))),
          each(OUTPUTS, accumulate),
          advance("x", 16),
          advance("w", 16 * OUTPUTS.length),
        ),
        set("x", address("to", "row", 4 * outputs)),
        each(ROWS, store),
      ),
    ),
  );
}

/** `[a0 + a1, a2 + a3, b0 + b1, b2 + b3]` */
function addNeighbours(a: string, b: string): string {
  const pick = (lanes: number[]) =>
    `(i8x16.shuffle ${lanes.flatMap((lane) => range(4).map((byte) => 4 * lane + byte)).join(" ")} ${get(a)} ${get(b)})`;
  return `(i32x4.add ${pick([0, 2, 4, 6])} ${pick([1, 3, 5, 7])})`;
}
