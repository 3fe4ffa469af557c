/**
 * Kernel ridge regression: the weights with which some examples best add up to a message. Examples that merely repeat
 * each other share one weight, and what look-alike skills have in common cancels, which is why this beats nearest
 * neighbours. `kernel` compares two of the examples.
 */
export function ridgeWeights(
  toMessage: number[],
  kernel: (row: number, column: number) => number,
  ridge: number,
): Float64Array {
  const size = toMessage.length;
  const lower = new Float64Array(size * size);
  const weights = new Float64Array(size);

  // Cholesky's factorization, with the forward substitution done as each row is finished.
  for (let row = 0; row < size; row++) {
    const own = row * size;
    let weight = toMessage[row] as number;
    for (let column = 0; column <= row; column++) {
      const other = column * size;
      let value = kernel(row, column);
      for (let k = 0; k < column; k++) value -= (lower[own + k] as number) * (lower[other + k] as number);
      value = column < row ? value / (lower[other + column] as number) : Math.sqrt(Math.max(value, 0) + ridge);
      lower[own + column] = value;
      weight = column < row ? weight - value * (weights[column] as number) : weight / value;
    }
    weights[row] = weight;
  }
  for (let row = size - 1; row >= 0; row--) {
    let weight = weights[row] as number;
    for (let k = row + 1; k < size; k++) weight -= (lower[k * size + row] as number) * (weights[k] as number);
    weights[row] = weight / (lower[row * size + row] as number);
  }
  return weights;
}
