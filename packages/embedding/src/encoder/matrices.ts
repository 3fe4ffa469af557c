import { type Kernels, loadKernels } from "./kernels.ts";

/** Applies a learnt linear layer to the first `rows` rows of `from`. Both arrays must come from `Matrices.floats`. */
export type Linear = (from: Float32Array, to: Float32Array, rows: number) => void;

const PAGE = 65_536;

/** Memory that the kernels can reach, of a fixed size, since growing it would detach every array handed out. */
export class Matrices {
  readonly #memory: WebAssembly.Memory;
  readonly #kernels: Kernels;
  readonly #input: number;
  readonly #inputFactors: number;
  #used = 0;

  /** `rows`, which is even, and `width` are those of the largest input. */
  constructor({ bytes, rows, width }: { bytes: number; rows: number; width: number }) {
    this.#memory = new WebAssembly.Memory({ initial: Math.ceil((bytes + rows * (2 * width + 4)) / PAGE) });
    this.#kernels = loadKernels(this.#memory);
    this.#input = this.floats((rows * width) / 2).byteOffset;
    this.#inputFactors = this.floats(rows).byteOffset;
  }

  floats(length: number): Float32Array {
    const array = new Float32Array(this.#memory.buffer, this.#used, length);
    this.#used += array.byteLength;
    return array;
  }

  linear(weights: Float32Array, bias: Float32Array): Linear {
    const outputs = bias.length;
    const width = weights.length / outputs;
    const quantized = this.floats(weights.length / 2).byteOffset;
    const factors = this.floats(outputs).byteOffset;
    const offsets = this.floats(outputs);
    offsets.set(bias);
    for (let output = 0; output < outputs; output++) {
      new Float32Array(this.#memory.buffer, this.#input).set(weights.subarray(output * width, (output + 1) * width));
      this.#kernels.quantize(this.#input, quantized + 2 * output * width, factors + 4 * output, 1, width);
    }
    const { quantize, multiply } = this.#kernels;
    return (from, to, rows) => {
      const [x, xFactors, even] = [this.#input, this.#inputFactors, rows + (rows % 2)];
      quantize(from.byteOffset, x, xFactors, even, width);
      multiply(x, xFactors, quantized, factors, offsets.byteOffset, to.byteOffset, even, width, outputs);
    };
  }
}
