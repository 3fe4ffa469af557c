export interface Sparse {
  ids: Int32Array;
  weights: Float32Array;
}

/** A dense copy of one sparse vector, which makes its product with another a single pass. */
export class Spread {
  readonly #values: Float32Array;
  #held: Int32Array = new Int32Array(0);

  constructor(size: number) {
    this.#values = new Float32Array(size);
  }

  hold({ ids, weights }: Sparse): void {
    if (ids === this.#held) return;
    for (const id of this.#held) this.#values[id] = 0;
    for (let at = 0; at < ids.length; at++) this.#values[ids[at] as number] = weights[at] as number;
    this.#held = ids;
  }

  dot({ ids, weights }: Sparse): number {
    const values = this.#values;
    let sum = 0;
    for (let at = 0; at < ids.length; at++) sum += (values[ids[at] as number] as number) * (weights[at] as number);
    return sum;
  }
}

export function addAt(sums: Float32Array, places: number[], weights: number[], times: number): void {
  for (let at = 0; at < places.length; at++) (sums[places[at] as number] as number) += times * (weights[at] as number);
}
