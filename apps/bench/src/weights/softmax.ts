/** One question: a row of signals for each candidate, and the share of the answer that each candidate holds. */
export interface Example {
  rows: Float64Array[];
  targets: number[];
  /** With several sets of weights, end to end, how much of each this question takes. */
  mix?: readonly number[];
}

const MAX_STEPS = 30;
const MIN_GAIN = 0.3;
const NEAR_THE_END = 0.02;
/** Candidates less likely than this are left out of the curvature, which only steers the steps. */
const NEGLIGIBLE = 2e-3;

/**
 * Fits weights under which a softmax over each question's candidates favours its answers, by Newton's method.
 * `penalty` pulls them toward 0.
 */
export function fitSoftmax(examples: readonly Example[], penalty: number, start: Float64Array): Float64Array {
  let weights = start;
  let here = measure(examples, weights, penalty, true);
  let { curvature } = here;
  for (let step = 0; step < MAX_STEPS; step++) {
    const direction = solve(curvature, here.gradient);
    let next = here;
    let moved = weights;
    for (let size = 1; size > 0.01 && next.loss >= here.loss; size /= 2) {
      moved = weights.map((weight, i) => weight - size * (direction[i] as number));
      next = measure(examples, moved, penalty, false);
    }
    if (next.loss >= here.loss) break;
    const gain = here.loss - next.loss;
    [weights, here] = [moved, next];
    if (gain < MIN_GAIN) break;
    // The curvature is most of the work, and hardly changes near the end.
    if (gain > NEAR_THE_END * here.loss) ({ curvature } = measure(examples, weights, penalty, true));
  }
  return weights;
}

/** Rounded, and for each name those of every set. */
export function weightsByName(names: readonly string[], values: Float64Array): Record<string, number[]> {
  const rounded = Array.from(values, (value) => Number(value.toFixed(2)));
  return Object.fromEntries(names.map((name, i) => [name, rounded.filter((_, at) => at % names.length === i)]));
}

interface Measure {
  loss: number;
  gradient: Float64Array;
  curvature: Float64Array[];
}

function measure(
  examples: readonly Example[],
  weights: Float64Array,
  penalty: number,
  withCurvature: boolean,
): Measure {
  let loss = (penalty / 2) * dot(weights, weights);
  const gradient = weights.map((weight) => penalty * weight);
  const curvature = Array.from(weights, (_, i) => weights.map((_, j) => (i === j ? penalty : 0)));
  for (const { rows, targets, mix = [1] } of examples) {
    const size = weights.length / mix.length;
    const set = (values: Float64Array, place: number): Float64Array =>
      values.subarray(place * size, (place + 1) * size);
    const mixed = new Float64Array(size);
    for (const [place, share] of mix.entries()) addScaled(mixed, set(weights, place), share);
    const own = measureOne(rows, targets, mixed, withCurvature);
    loss += own.loss;
    const taken = [...mix.entries()].filter(([, share]) => share !== 0);
    for (const [place, share] of taken) {
      addScaled(set(gradient, place), own.gradient, share);
      for (const [other, otherShare] of taken) {
        for (const [i, line] of own.curvature.entries()) {
          addScaled(curvature[place * size + i] as Float64Array, line, share * otherShare, other * size);
        }
      }
    }
  }
  return { loss, gradient, curvature };
}

function measureOne(
  rows: readonly Float64Array[],
  targets: readonly number[],
  weights: Float64Array,
  withCurvature: boolean,
): Measure {
  const zeros = (): Float64Array => new Float64Array(weights.length);
  const own: Measure = { loss: 0, gradient: zeros(), curvature: withCurvature ? Array.from(weights, zeros) : [] };
  const total = targets.reduce((sum, target) => sum + target, 0);
  const chances = softmax(rows.map((row) => dot(row, weights)));
  const centre = zeros();
  for (const [i, row] of rows.entries()) addScaled(centre, row, chances[i] as number);
  addScaled(own.gradient, centre, total);
  const offset = zeros();
  for (const [i, row] of rows.entries()) {
    const [chance, target] = [chances[i] as number, targets[i] as number];
    if (target > 0) {
      own.loss -= target * Math.log(chance);
      addScaled(own.gradient, row, -target);
    }
    if (!withCurvature || chance < NEGLIGIBLE) continue;
    offset.set(row);
    addScaled(offset, centre, -1);
    for (const [j, line] of own.curvature.entries()) addScaled(line, offset, total * chance * (offset[j] as number));
  }
  return own;
}

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const sum = odds.reduce((a, b) => a + b, 0);
  return odds.map((each) => each / sum);
}

/** Gauss-Jordan elimination, which needs no pivoting since the matrix is positive definite. */
function solve(matrix: readonly Float64Array[], values: Float64Array): number[] {
  const lines = matrix.map((line, i) => Float64Array.of(...line, values[i] as number));
  for (const [i, pivot] of lines.entries()) {
    for (const line of lines) if (line !== pivot) addScaled(line, pivot, -(line[i] as number) / (pivot[i] as number));
  }
  return lines.map((line, i) => (line[values.length] as number) / (line[i] as number));
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

function addScaled(to: Float64Array, values: Float64Array, factor: number, at = 0): void {
  if (factor === 0) return;
  for (let i = 0; i < values.length; i++) to[at + i] = (to[at + i] as number) + factor * (values[i] as number);
}
