import { multiplier, OUTPUTS, quantizer } from "./linear-kernels.ts";
import { createMemory, type Memory } from "./wasm.ts";

/** Applies a learnt linear layer to the first `rows` rows of `from`. Both arrays must come from `Matrices.floats`. */
export type Linear = (from: Float32Array, to: Float32Array, rows: number) => void;

/** Memory that WebAssembly can reach, of a fixed size, since growing it would detach every array handed out. */
export class Matrices {
  readonly memory: Memory;
  readonly #kernels = new Map<string, [ReturnType<typeof quantizer>, ReturnType<typeof multiplier>]>();
  readonly #input: Float32Array;
  readonly #inputFactors: Float32Array;
  #used = 0;

  /** `rows`, which is even, and `width` are those of the largest input. */
  constructor({ bytes, rows, width }: { bytes: number; rows: number; width: number }) {
    this.memory = createMemory(bytes + rows * (2 * width + 4));
    this.#input = this.floats((rows * width) / 2);
    this.#inputFactors = this.floats(rows);
  }

  floats(length: number): Float32Array {
    const array = new Float32Array(this.memory.buffer, this.#used, length);
    this.#used += array.byteLength;
    return array;
  }

  linear(weights: Float32Array, bias: Float32Array): Linear {
    const outputs = bias.length;
    const width = weights.length / outputs;
    const [quantize, multiply] = this.#kernelsFor(width, outputs);
    const [input, inputFactors] = [this.#input.byteOffset, this.#inputFactors.byteOffset];
    const quantized = this.floats(weights.length / 2).byteOffset;
    const factors = this.floats(outputs).byteOffset;
    const offsets = this.floats(outputs);
    offsets.set(bias);
    for (let output = 0; output < outputs; output++) {
      this.#input.set(weights.subarray(output * width, (output + 1) * width));
      const turn = output % OUTPUTS.length;
      quantize(
        input,
        quantized + 2 * (output - turn) * width + 16 * turn,
        factors + 4 * output,
        1,
        16 * OUTPUTS.length,
      );
    }
    return (from, to, rows) => {
      const even = rows + (rows % 2);
      quantize(from.byteOffset, input, inputFactors, even, 16);
      multiply(input, inputFactors, quantized, factors, offsets.byteOffset, to.byteOffset, even);
    };
  }

  /** Code is made for each shape, since constant strides spare the inner loop its address arithmetic. */
  #kernelsFor(width: number, outputs: number) {
    const shape = `${width}x${outputs}`;
    const kernels = this.#kernels.get(shape) ?? [
      quantizer(this.memory, width),
      multiplier(this.memory, width, outputs),
    ];
    this.#kernels.set(shape, kernels);
    return kernels;
  }
}
