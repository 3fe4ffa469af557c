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

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}
