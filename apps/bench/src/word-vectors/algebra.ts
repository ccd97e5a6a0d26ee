import { dot } from '../weights/softmax.ts';

export type Vector = Float32Array;

export function addScaled(to: Vector, values: Vector, factor: number): void {
  for (let i = 0; i < to.length; i++) to[i] = (to[i] as number) + factor * (values[i] as number);
}

export function scaled(vector: Vector, factor: number): Vector {
  const result = new Float32Array(vector.length);
  addScaled(result, vector, factor);
  return result;
}

export function lengthOf(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

export function unit(vector: Vector): Vector {
  return scaled(vector, 1 / (lengthOf(vector) || 1));
}

export function meanOf(vectors: readonly Vector[]): Vector {
  const mean = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) addScaled(mean, vector, 1 / vectors.length);
  return mean;
}

/** Moves the vectors, in place, so that their mean is zero. */
export function centre(vectors: readonly Vector[]): void {
  const mean = meanOf(vectors);
  for (const vector of vectors) addScaled(vector, mean, -1);
}

/** The vector's coordinates along the axes. */
export function project(vector: Vector, axes: readonly Vector[]): Vector {
  const coordinates = new Float32Array(axes.length);
  for (let i = 0; i < axes.length; i++) coordinates[i] = dot(axes[i] as Vector, vector);
  return coordinates;
}

/** Numbers from 0 to 1, the same on every run (Park and Miller's generator). */
export function seededRandom(seed = 20_260_101): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** The directions in which centred vectors vary most, by subspace iteration. */
export function strongestAxes(vectors: readonly Vector[], count: number): Vector[] {
  const covariance = covarianceOf(vectors);
  const random = seededRandom();
  let axes: Vector[] = Array.from({ length: count }, () => Float32Array.from(covariance, () => random() - 0.5));
  for (let round = 0; round < 40; round++) axes = orthonormal(axes.map((axis) => project(axis, covariance)));
  return axes;
}

export function covarianceOf(vectors: readonly Vector[]): Vector[] {
  const size = vectors[0]?.length ?? 0;
  const rows = Array.from({ length: size }, () => new Float32Array(size));
  for (const vector of vectors) {
    for (let i = 0; i < size; i++) addScaled(rows[i] as Vector, vector, (vector[i] as number) / vectors.length);
  }
  return rows;
}

export function orthonormal(vectors: readonly Vector[]): Vector[] {
  const axes: Vector[] = [];
  for (const vector of vectors) {
    const rest = vector.slice();
    for (const axis of axes) addScaled(rest, axis, -dot(rest, axis));
    axes.push(unit(rest));
  }
  return axes;
}
