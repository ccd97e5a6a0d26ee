import {
  addTimes,
  type Features,
  HIDDEN_UNITS,
  probabilityOfSums,
  slopeOf,
  type Weights,
} from '../../../../packages/core/src/base/network.ts';
import { seededRandom } from '../word-vectors/algebra.ts';

/** It is true if one of its comparisons fires, and false only if none does. */
export interface Example {
  comparisons: Features[];
  /** The probability that the strongest comparison should get. */
  target: number;
  weight: number;
}

export interface Schedule {
  rounds: number;
  /** Of the first step. It falls evenly to nothing. */
  rate: number;
  /** How far the weights shrink in a step, for each unit of the rate. */
  decay: number;
  /** Each step hides this share of the features, so that no one of them decides alone. */
  dropout: number;
}

const UNITS = 1 + HIDDEN_UNITS;
/** Shrinking all the weights costs as much as many steps. */
const STEPS_A_DECAY = 256;

/** A comparison's features: where the weights of each begin, and its value. */
interface Inputs {
  starts: Int32Array;
  values: Float32Array;
}

function sumsOf({ starts, values }: Inputs, weights: Float64Array): Float64Array {
  const sums = new Float64Array(UNITS);
  for (let at = 0; at < starts.length; at++) {
    const [start, value] = [starts[at] as number, values[at] as number];
    for (let unit = 0; unit < UNITS; unit++)
      sums[unit] = (sums[unit] as number) + value * (weights[start + unit] as number);
  }
  return sums;
}

/** One step of gradient descent, on the comparison that now seems likeliest. */
function learn(comparisons: readonly Inputs[], target: number, rate: number, weights: Float64Array): void {
  const passes = comparisons.map((inputs) => {
    const sums = sumsOf(inputs, weights);
    return { inputs, sums, probability: probabilityOfSums(sums) };
  });
  const { inputs, sums, probability } = passes.reduce((a, b) => (b.probability > a.probability ? b : a));
  for (let unit = 0; unit < UNITS; unit++) {
    const step = rate * (target - probability) * slopeOf(sums[unit] as number, unit);
    for (let at = 0; step !== 0 && at < inputs.starts.length; at++) {
      const place = (inputs.starts[at] as number) + unit;
      weights[place] = (weights[place] as number) + step * (inputs.values[at] as number);
    }
  }
}

export function train(examples: Iterable<Example>, { rounds, rate: firstRate, decay, dropout }: Schedule): Weights {
  const random = seededRandom(1);
  const starts = new Map<string, Map<string, number>>();
  let size = 0;
  function inputsOf(features: Features): Inputs {
    const [own, values]: [number[], number[]] = [[], []];
    for (const [groupName, group] of Object.entries(features)) {
      const known = starts.get(groupName) ?? new Map<string, number>();
      starts.set(groupName, known);
      for (const name in group) {
        if (!group[name]) continue;
        if (!known.has(name)) known.set(name, UNITS * size++);
        own.push(known.get(name) as number);
        values.push(Number(group[name]));
      }
    }
    return { starts: Int32Array.from(own), values: Float32Array.from(values) };
  }
  // The first input is the bias.
  const thinned = (inputs: Inputs): Inputs => ({
    ...inputs,
    values: inputs.values.map((value, at) => (at > 0 && random() < dropout ? 0 : value)),
  });
  const wired = Array.from(examples, (example) => ({ ...example, comparisons: example.comparisons.map(inputsOf) }));
  const all = new Float64Array(UNITS * size).map(() => 0.2 * (random() - 0.5));

  for (let round = 0, step = 0; round < rounds; round++) {
    const shuffled = wired.map((example) => ({ example, place: random() })).sort((a, b) => a.place - b.place);
    for (const { example } of shuffled) {
      const { comparisons, target, weight } = example;
      const rate = firstRate * (1 - step++ / (rounds * wired.length));
      learn(dropout > 0 ? comparisons.map(thinned) : comparisons, target, rate * weight, all);
      if (step % STEPS_A_DECAY === 0) addTimes(all, all, -STEPS_A_DECAY * rate * decay);
    }
  }

  const rounded = (start: number): number[] =>
    Array.from(all.subarray(start, start + UNITS), (weight) => Math.round(100 * weight) / 100 + 0);
  const inOrder = <Value>(byName: Map<string, Value>): [string, Value][] =>
    [...byName].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(
    inOrder(starts).map(([groupName, group]) => [
      groupName,
      Object.fromEntries(inOrder(group).map(([name, start]) => [name, rounded(start)])),
    ]),
  );
}
