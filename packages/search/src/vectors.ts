import { best, type Hit } from "./ranking.ts";

function dot(first: Float32Array, second: Float32Array): number {
  let sum = 0;
  for (let place = 0; place < first.length; place++) sum += first[place]! * second[place]!;
  return sum;
}

/** Not every provider scales its vectors to length 1. */
export function unitVector(values: ArrayLike<number>): Float32Array {
  const vector = Float32Array.from(values);
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

/** By cosine, for unit vectors of one size. A hit's key is its vector's place. */
export function nearest(
  query: Float32Array,
  vectors: readonly Float32Array[],
  limit: number,
): Hit[] {
  const similarities = Float32Array.from(vectors, (vector) => dot(query, vector));
  return best(similarities, limit);
}
