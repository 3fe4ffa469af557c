/**
 * Kernel ridge regression: the weights with which some examples best add up to a message. Examples that merely repeat
 * each other share one weight, and what look-alike skills have in common cancels, which is why this beats nearest
 * neighbours. `kernelRow(i)` compares example `i` with those up to itself.
 */
export function ridgeWeights(
  toMessage: number[],
  kernelRow: (row: number) => (column: number) => number,
  ridge: number,
): Float64Array {
  const size = toMessage.length;
  const lower = new Float64Array(size * size);
  const weights = Float64Array.from(toMessage);
  const at = (row: number, column: number) => lower[row * size + column] as number;

  // Cholesky's factorization, with the forward substitution done as each row is finished.
  for (let row = 0; row < size; row++) {
    const kernel = kernelRow(row);
    for (let column = 0; column <= row; column++) {
      let value = kernel(column);
      for (let k = 0; k < column; k++) value -= at(row, k) * at(column, k);
      lower[row * size + column] = column < row ? value / at(column, column) : Math.sqrt(Math.max(value, 0) + ridge);
      if (column < row) (weights[row] as number) -= at(row, column) * (weights[column] as number);
    }
    (weights[row] as number) /= at(row, row);
  }
  for (let row = size - 1; row >= 0; row--) {
    for (let k = row + 1; k < size; k++) (weights[row] as number) -= at(k, row) * (weights[k] as number);
    (weights[row] as number) /= at(row, row);
  }
  return weights;
}
