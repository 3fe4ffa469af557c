import { compile } from "watr";

/** Addresses and sizes of matrices in the kernels' memory. Rows lie one after another. */
export interface Kernels {
  /**
   * Turns rows of floats into 16-bit integers, and stores the factor that turns each row back. A row is scaled to
   * length 32,000, so no product of two rows can overflow 32 bits. `width` is a multiple of 8.
   */
  quantize(from: number, to: number, factors: number, rows: number, width: number): void;
  /** `to = x · weightsᵀ + bias`, from quantized matrices. `rows` is even, and `outputs` a multiple of 4. */
  multiply(
    x: number,
    xFactors: number,
    weights: number,
    weightFactors: number,
    bias: number,
    to: number,
    rows: number,
    width: number,
    outputs: number,
  ): void;
}

const each = <Item>(items: Item[], code: (item: Item) => string) => items.map(code).join("\n");
const get = (name: string) => `(local.get $${name})`;
const plus = (name: string, amount: string) => `(i32.add ${get(name)} ${amount})`;
const times = (name: string, factor: number) => `(i32.mul ${get(name)} (i32.const ${factor}))`;
const integers = (kind: string, names: string) => each(names.split(" "), (name) => `(${kind} $${name} i32)`);

/** `for (name = 0; name < end; name += step)`, running at least once. */
const loop = (name: string, end: string, step: number, body: string) => `
  (local.set $${name} (i32.const 0))
  (loop $next_${name} ${body}
    (br_if $next_${name} (i32.lt_u (local.tee $${name} ${plus(name, `(i32.const ${step})`)}) ${end})))`;

const scaled = (offset: number) => `
  (i32x4.trunc_sat_f32x4_s (f32x4.nearest
    (f32x4.mul ${get("scale")} (v128.load offset=${offset} ${plus("from", times("at", 4))}))))`;

const QUANTIZE = `
  (func (export "quantize") ${integers("param", "from to factors rows width")} ${integers("local", "row at")}
    (local $value v128) (local $squares v128) (local $scale v128) (local $factor f32)
    ${loop(
      "row",
      get("rows"),
      1,
      `(local.set $squares (f32x4.splat (f32.const 1e-30)))
      ${loop(
        "at",
        get("width"),
        4,
        `(local.set $value (v128.load ${plus("from", times("at", 4))}))
        (local.set $squares (f32x4.add ${get("squares")} (f32x4.mul ${get("value")} ${get("value")})))`,
      )}
      ${each([0, 1, 2, 3], (lane) => `(f32x4.extract_lane ${lane} ${get("squares")})`)}
      f32.add f32.add f32.add f32.sqrt (f32.const 32000) f32.div (local.set $factor)
      (f32.store ${plus("factors", times("row", 4))} ${get("factor")})
      (local.set $scale (f32x4.splat (f32.div (f32.const 1) ${get("factor")})))
      ${loop("at", get("width"), 8, `(v128.store ${plus("to", times("at", 2))} (i16x8.narrow_i32x4_s ${scaled(0)} ${scaled(16)}))`)}
      (local.set $from ${plus("from", times("width", 4))})
      (local.set $to ${plus("to", times("width", 2))})`,
    )})`;

/** Two rows meet four outputs at a time: the largest tile whose sums all stay in registers. */
const ROWS = [0, 1];
const OUTPUTS = [0, 1, 2, 3];
const SUMS = ROWS.flatMap((row) => OUTPUTS.map((output) => `sum${row}${output}`));
const rowOf = (matrix: string, index: string, ahead: number) =>
  plus(matrix, `(i32.mul ${plus(index, `(i32.const ${ahead})`)} ${get("stride")})`);

const pick = (lanes: number[], a: string, b: string) =>
  `(i8x16.shuffle ${lanes.flatMap((lane) => OUTPUTS.map((byte) => lane * 4 + byte)).join(" ")} ${a} ${b})`;
const addPairs = (a: string, b: string) => `(i32x4.add ${pick([0, 2, 4, 6], a, b)} ${pick([1, 3, 5, 7], a, b)})`;

const accumulate = `
  ${each(ROWS, (row) => `(local.set $input${row} (v128.load ${plus(`x${row}`, get("at"))}))`)}
  ${each(OUTPUTS, (output) => {
    const add = (row: number) =>
      `(local.set $sum${row}${output} (i32x4.add ${get(`sum${row}${output}`)} (i32x4.dot_i16x8_s ${get(`input${row}`)} ${get("weight")})))`;
    return `(local.set $weight (v128.load ${plus(`w${output}`, get("at"))})) ${each(ROWS, add)}`;
  })}`;

const store = (row: number) => `
  (local.set $input0 ${addPairs(get(`sum${row}0`), get(`sum${row}1`))})
  (local.set $input1 ${addPairs(get(`sum${row}2`), get(`sum${row}3`))})
  (local.set $at (i32.add ${get("output")} (i32.mul ${plus("row", `(i32.const ${row})`)} ${get("outputs")})))
  (v128.store ${plus("to", times("at", 4))}
    (f32x4.add (v128.load ${plus("bias", times("output", 4))})
      (f32x4.mul (f32x4.convert_i32x4_s ${addPairs(get("input0"), get("input1"))})
        (f32x4.mul (v128.load ${plus("weightFactors", times("output", 4))})
          (v128.load32_splat offset=${row * 4} ${plus("xFactors", times("row", 4))})))))`;

const tile = `
  ${each(ROWS, (row) => `(local.set $x${row} ${rowOf("x", "row", row)})`)}
  ${each(SUMS, (sum) => `(local.set $${sum} (v128.const i32x4 0 0 0 0))`)}
  ${loop("at", get("stride"), 16, accumulate)}
  ${each(ROWS, store)}`;

const MULTIPLY = `
  (func (export "multiply") ${integers("param", "x xFactors weights weightFactors bias to rows width outputs")}
    ${integers("local", "stride row output at x0 x1 w0 w1 w2 w3")}
    ${each([...SUMS, "input0", "input1", "weight"], (name) => `(local $${name} v128)`)}
    (local.set $stride ${times("width", 2)})
    ${loop(
      "output",
      get("outputs"),
      4,
      `${each(OUTPUTS, (output) => `(local.set $w${output} ${rowOf("weights", "output", output)})`)}
      ${loop("row", get("rows"), 2, tile)}`,
    )})`;

/** Nearly all of an encoder's time is matrix products, and WebAssembly's SIMD runs them with no native library. */
export function loadKernels(memory: WebAssembly.Memory): Kernels {
  const module = new WebAssembly.Module(compile(`(module (import "js" "memory" (memory 1)) ${QUANTIZE} ${MULTIPLY})`));
  return new WebAssembly.Instance(module, { js: { memory } }).exports as unknown as Kernels;
}
