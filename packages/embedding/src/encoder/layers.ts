export interface Norm {
  weight: Float32Array;
  bias: Float32Array;
  epsilon: number;
}

/** Adds `change` to each row of `state`, then gives the row the mean and spread that the model learnt. */
export function addAndNormalize(state: Float32Array, change: Float32Array, rows: number, norm: Norm): void {
  const { weight, bias, epsilon } = norm;
  const width = weight.length;
  for (let start = 0; start < rows * width; start += width) {
    let sum = 0;
    let squares = 0;
    for (let at = start; at < start + width; at++) {
      const value = (state[at] as number) + (change[at] as number);
      state[at] = value;
      sum += value;
      squares += value * value;
    }
    const mean = sum / width;
    const scale = 1 / Math.sqrt(squares / width - mean * mean + epsilon);
    for (let at = 0; at < width; at++) {
      state[start + at] =
        ((state[start + at] as number) - mean) * scale * (weight[at] as number) + (bias[at] as number);
    }
  }
}

const REACH = 6;
const STEPS_PER_UNIT = 1024;

/** The normal distribution function from -REACH to REACH, summed from its density. */
const NORMAL = new Float32Array(2 * REACH * STEPS_PER_UNIT + 1);
for (let step = 0, area = 0; step < NORMAL.length; step++) {
  area += Math.exp(-((step / STEPS_PER_UNIT - REACH) ** 2) / 2) / Math.sqrt(2 * Math.PI) / STEPS_PER_UNIT;
  NORMAL[step] = area;
}

export function gelu(values: Float32Array, count: number): void {
  for (let at = 0; at < count; at++) {
    const value = values[at] as number;
    const share = value <= -REACH ? 0 : value >= REACH ? 1 : NORMAL[((value + REACH) * STEPS_PER_UNIT) | 0];
    values[at] = value * (share as number);
  }
}
