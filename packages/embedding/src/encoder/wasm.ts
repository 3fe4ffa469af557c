import { compile } from "watr";

export interface Memory {
  buffer: ArrayBuffer;
}

type Kernel = (...values: number[]) => void;

/** TypeScript declares this only along with the DOM. */
declare const WebAssembly: {
  Memory: new (size: { initial: number }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { run: Kernel } };
};

const PAGE = 65_536;

export const createMemory = (bytes: number) => new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE) });

/** Pieces of WebAssembly text. Its SIMD instructions run an encoder's products with no native library. */
export const range = (length: number) => Array.from({ length }, (_, index) => index);
export const each = <Item>(items: Item[], code: (item: Item) => string) => items.map(code).join("\n");
export const get = (name: string) => `(local.get $${name})`;
export const set = (name: string, value: string) => `(local.set $${name} ${value})`;
export const constant = (value: number) => `(i32.const ${value})`;
export const declare = (kind: "param" | "local", type: string, names: string[]) =>
  each(names, (name) => `(${kind} $${name} ${type})`);

/** The address `base + index * bytes`. */
export const address = (base: string, index: string, bytes: number) =>
  `(i32.add ${get(base)} (i32.mul ${get(index)} ${constant(bytes)}))`;
export const advance = (name: string, amount: number) => set(name, `(i32.add ${get(name)} ${constant(amount)})`);
export const load = (name: string, offset = 0) => `(v128.load offset=${offset} ${get(name)})`;
export const ZERO = "(v128.const i32x4 0 0 0 0)";

/** `sum += a * b`, on four floats at once. */
export const addProduct = (sum: string, a: string, b: string) =>
  set(sum, `(f32x4.add ${get(sum)} (f32x4.mul ${a} ${b}))`);
export const sumOfLanes = (name: string) =>
  range(4)
    .map((lane) => `(f32x4.extract_lane ${lane} ${get(name)})`)
    .reduce((a, b) => `(f32.add ${a} ${b})`);

/** `for (name = 0; name < end; name += step)`, running at least once. */
export const loop = (name: string, end: string, step: number, ...body: string[]) => `
  ${set(name, constant(0))}
  (loop $next_${name}
    ${body.join("\n")}
    ${advance(name, step)}
    (br_if $next_${name} (i32.lt_u ${get(name)} ${end})))`;

/** A function of whole numbers, most of them addresses in `memory`. */
export function assemble(memory: Memory, parameters: string[], ...body: string[]): Kernel {
  const func = `(func (export "run") ${declare("param", "i32", parameters)} ${body.join("\n")})`;
  const module = new WebAssembly.Module(compile(`(module (import "js" "memory" (memory 1)) ${func})`));
  return new WebAssembly.Instance(module, { js: { memory } }).exports.run;
}
