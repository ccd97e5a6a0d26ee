import type { Features } from '../../../../packages/core/src/changes/detect/features.ts';
import {
  addTimes,
  HIDDEN_UNITS,
  probabilityOfSums,
  slopeOf,
  type Weights,
} from '../../../../packages/core/src/changes/detect/network.ts';
import { seededRandom } from '../word-vectors/algebra.ts';

/** Two messages. A change needs one of their comparisons to fire, and a compatible pair needs none to. */
export interface Example {
  comparisons: Features[];
  /** The probability that the strongest comparison should get. */
  target: number;
  weight: number;
}

const ROUNDS = 30;
const RATE = 0.03;
/** How far the weights shrink in a round, for each unit of the rate. */
const DECAY = 1;
/** Each step hides this share of the features, so that no one of them decides alone. */
const DROPOUT = 0.05;

interface Input {
  row: Float64Array;
  value: number;
}

/** One step of gradient descent, on the comparison that now seems likeliest. */
function learn(comparisons: readonly Input[][], target: number, rate: number): void {
  const passes = comparisons.map((inputs) => {
    const sums = new Float64Array(1 + HIDDEN_UNITS);
    for (const { row, value } of inputs) addTimes(sums, row, value);
    return { inputs, sums, probability: probabilityOfSums(sums) };
  });
  const { inputs, sums, probability } = passes.reduce((a, b) => (b.probability > a.probability ? b : a));
  const slopes = sums.map(slopeOf);
  for (const { row, value } of inputs) addTimes(row, slopes, rate * value * (target - probability));
}

export function train(examples: readonly Example[]): Weights {
  const random = seededRandom(1);
  const rows = new Map<string, Float64Array>();
  const rowOf = (key: string): Float64Array => {
    const row = rows.get(key) ?? new Float64Array(1 + HIDDEN_UNITS).map(() => 0.2 * (random() - 0.5));
    rows.set(key, row);
    return row;
  };
  const inputsOf = (features: Features): Input[] =>
    Object.entries(features).flatMap(([groupName, group]) =>
      Object.entries(group)
        .filter(([, value]) => value)
        .map(([name, value]) => ({ row: rowOf(`${groupName} ${name}`), value: Number(value) })),
    );
  const wired = examples.map((example) => ({ ...example, comparisons: example.comparisons.map(inputsOf) }));

  for (let round = 0; round < ROUNDS; round++) {
    const rate = RATE * (1 - round / ROUNDS);
    const shuffled = wired.map((example) => ({ example, place: random() })).sort((a, b) => a.place - b.place);
    for (const { example } of shuffled) {
      // The first input is the bias.
      const thinned = example.comparisons.map((inputs) => inputs.filter((_, at) => at === 0 || random() >= DROPOUT));
      learn(thinned, example.target, rate * example.weight);
    }
    for (const row of rows.values()) addTimes(row, row, -rate * DECAY);
  }

  const weights: Weights = {};
  for (const key of [...rows.keys()].sort()) {
    const [groupName = '', name = ''] = key.split(' ');
    const rounded = [...rowOf(key)].map((weight) => Math.round(100 * weight) / 100 + 0);
    weights[groupName] = { ...weights[groupName], [name]: rounded };
  }
  return weights;
}
