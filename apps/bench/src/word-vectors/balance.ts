import {
  addScaled,
  lengthOf,
  meanOf,
  orthonormal,
  project,
  scaled,
  seededRandom,
  unit,
  type Vector,
} from './algebra.ts';
import { type Pieces, sumOf } from './learner.ts';

const CENTRING_ROUNDS = 8;
/** A sentence's rows are about twice as long end to end as their sum, so a whole step would overshoot. */
const CENTRING_STEP = 0.3;

/**
 * Centres the sentences' directions, and spreads their variance over all the dimensions, so that the
 * sign of each dimension tells about as much as any other's.
 */
export function balance(rows: readonly Vector[], sentences: readonly Pieces[]): Vector[] {
  const random = seededRandom();
  const [first = new Float32Array()] = rows;
  const rotation = orthonormal(Array.from(first, () => first.map(() => random() - 0.5)));
  const balanced = rows.map((row) => project(row, rotation));
  for (let round = 0; round < CENTRING_ROUNDS; round++) {
    const mean = meanOf(sentences.map((pieces) => unit(sumOf(balanced, pieces))));
    // A plain sum has no constant term, so each row takes its share of the shift.
    const shift = scaled(mean, -CENTRING_STEP);
    for (const row of balanced) addScaled(row, shift, lengthOf(row));
  }
  return balanced;
}
