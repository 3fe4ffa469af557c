export function addTo(sum: Float32Array, vector: Float32Array, times = 1): Float32Array {
  for (let at = 0; at < sum.length; at++) (sum[at] as number) += times * (vector[at] as number);
  return sum;
}

export function meanOf(vectors: Float32Array[], width: number): Float32Array {
  return vectors.reduce((sum, vector) => addTo(sum, vector, 1 / vectors.length), new Float32Array(width));
}

/** Scales in place. */
export function toLengthOne(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) (vector[at] as number) /= length;
  return vector;
}

/** Two sums, since each addition to one must wait for the last. */
export function dot(a: Float32Array, b: Float32Array): number {
  const last = a.length - 1;
  let even = a.length % 2 ? (a[last] as number) * (b[last] as number) : 0;
  let odd = 0;
  for (let at = 0; at < last; at += 2) {
    even += (a[at] as number) * (b[at] as number);
    odd += (a[at + 1] as number) * (b[at + 1] as number);
  }
  return even + odd;
}
