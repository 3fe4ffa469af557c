import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { z } from "zod";

const Entry = z.object({
  dtype: z.enum(["F32", "F16", "BF16"]),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

/** Reads tensors from a safetensors file as they are needed, so a large vocabulary's table stays on disk. */
export class Tensors {
  readonly #file: number;
  readonly #entries: Record<string, unknown>;
  readonly #start: number;

  constructor(path: string) {
    this.#file = openSync(path, "r");
    const headerBytes = Number(this.#bytes(0, 8).readBigUInt64LE());
    if (headerBytes > fstatSync(this.#file).size) throw new Error(`${path} is not a safetensors file`);
    this.#entries = JSON.parse(this.#bytes(8, headerBytes).toString());
    this.#start = 8 + headerBytes;
  }

  /** A whole tensor, or one row of a matrix. */
  read(name: string, row?: number): Float32Array {
    const entry = Entry.safeParse(this.#entries[name]).data;
    if (!entry) throw new Error(`the model has no floating-point tensor named ${name}`);
    const [from, to] = entry.data_offsets;
    const length = row === undefined ? to - from : (to - from) / (entry.shape[0] ?? 1);
    const { buffer } = this.#bytes(this.#start + from + (row ?? 0) * length, length);
    if (entry.dtype === "F32") return new Float32Array(buffer);
    return (entry.dtype === "BF16" ? fromBrainFloats : fromHalfFloats)(new Uint16Array(buffer));
  }

  close(): void {
    closeSync(this.#file);
  }

  #bytes(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafeSlow(length);
    if (readSync(this.#file, bytes, 0, length, position) < length) throw new Error("the model's weights are cut short");
    return bytes;
  }
}

function fromBrainFloats(halves: Uint16Array): Float32Array {
  const bits = new Uint32Array(halves.length);
  for (let at = 0; at < bits.length; at++) bits[at] = (halves[at] as number) << 16;
  return new Float32Array(bits.buffer);
}

function fromHalfFloats(halves: Uint16Array): Float32Array {
  const bits = new Uint32Array(halves).map((half) => ((half & 0x8000) << 16) | ((half & 0x7fff) << 13));
  // The exponent's bias is 15 in a half and 127 in a float.
  return new Float32Array(bits.buffer).map((value) => value * 2 ** 112);
}
