import type { FeatureSink } from '../../../../packages/core/src/statements/classifier/features.ts';
import { logistic, type PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import { softmax } from '../weights/softmax.ts';
import { pack } from './pack.ts';

export interface Instance {
  features: number[];
  values: number[];
}

/** Instances that are labelled together. What is true of the bag is true of at least one of them. */
export interface Bag {
  instances: Instance[];
  /** For each of the first outputs, how likely it is to be true. `undefined` where that is not known. */
  targets?: readonly (number | undefined)[];
  /** In place of `targets`, where there is one such output and no doubt. */
  isPositive?: boolean;
  /** The outputs past those, counted from 0, any of which is right. None if that is not known. */
  classes: readonly number[];
  /** How much each target counts. Default: 1. */
  weights?: readonly number[];
  /** Whose text it is. See `Fitting.levelled`. */
  source?: string;
}

export interface Fitting {
  outputs: number;
  /** How many of the outputs are likelihoods of their own. The rest are classes. Default: 1. */
  judgements?: number;
  epochs: number;
  /** Features seen in fewer bags are left out. */
  minCount: number;
  /** The share of features hidden at each step, so that no single word has to carry an example. */
  dropout: number;
  rate: number;
  decay: number;
  /** How much the features' vectors count beside the features themselves. */
  vectorScale?: number;
  /** How much of naive Bayes's weights is added to those of the classes. */
  bayesShare?: number;
  /** Smaller weights are left out. */
  smallestWeight?: number;
  /** The same for a weight that only its feature's vector gives. */
  smallestInferred?: number;
  /**
   * For this output each source has a base rate of its own, so that words which only show whose text
   * it is get no weight. The mean of those rates goes to `feature`, which must always be present.
   */
  levelled?: { output: number; feature: number };
  /** Features that may not bear on some of the outputs. */
  confined?: { holds(feature: number): boolean; barred: readonly number[] };
  /** Each weight's steps shrink as it is corrected, so that rare words and rare labels are learnt too (AdaGrad). */
  isAdaptive?: boolean;
  /** What each weight's sum of squared gradients then starts at, which keeps one example from setting it. Default: 0.05. */
  firstSquare?: number;
  /** By output, how much more a miss counts than a false alarm. Default: 1. */
  boosts?: readonly number[];
}

export function instanceOf(emitAll: (emit: FeatureSink) => void): Instance {
  const instance: Instance = { features: [], values: [] };
  emitAll((feature, value) => {
    instance.features.push(feature);
    instance.values.push(value);
  });
  return instance;
}

/** Seeded, so that the same examples always give the same file. */
function randomNumbers(): () => number {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** The loss's gradient for each instance and output. The likeliest instances answer for the whole bag. */
function gradients(bag: Bag, sums: readonly number[][], boosts: readonly number[] = []): number[][] {
  const { targets = [Number(bag.isPositive)], classes, weights } = bag;
  const errors = sums.map((): number[] => []);
  const sharesOf = (output: number): number[] => softmax(sums.map((logits) => 1.5 * (logits[output] ?? 0)));
  for (let output = 0; output < targets.length; output++) {
    const target = targets[output];
    const shares = target ? sharesOf(output) : [];
    const missed = target
      ? (boosts[output] ?? 1) * (logistic(Math.max(...sums.map((each) => each[output] ?? 0))) - 1)
      : 0;
    for (let i = 0; i < sums.length; i++) {
      const error =
        target === undefined ? 0 : target * (shares[i] ?? 0) * missed + (1 - target) * logistic(sums[i]?.[output] ?? 0);
      errors[i]?.push(error * (weights?.[output] ?? 1));
    }
  }
  if (classes.length === 0) return errors;
  for (const [i, share] of sharesOf(0).entries()) {
    const predicted = softmax(sums[i]?.slice(targets.length) ?? []);
    const right = classes.reduce((sum, output) => sum + (predicted[output] ?? 0), 1e-9);
    errors[i]?.push(...predicted.map((p, output) => share * (p - (classes.includes(output) ? p / right : 0))));
  }
  return errors;
}

const BASE_RATE_STEP = 0.05;

/** Each source's own bias for one output. */
class BaseRates {
  readonly #output: number | undefined;
  readonly #biases = new Map<string, number>();

  constructor(output: number | undefined) {
    this.#output = output;
  }

  get mean(): number {
    return [...this.#biases.values()].reduce((sum, bias) => sum + bias / this.#biases.size, 0);
  }

  /** The bag's gradients with its source's bias added, which then takes a step of its own. */
  gradients(bag: Bag, sums: number[][], step: number, boosts?: readonly number[]): number[][] {
    const output = this.#output;
    if (output === undefined || bag.source === undefined) return gradients(bag, sums, boosts);
    const bias = this.#biases.get(bag.source) ?? 0;
    for (const logits of sums) logits[output] = (logits[output] as number) + bias;
    const errors = gradients(bag, sums, boosts);
    this.#biases.set(bag.source, bias - step * errors.reduce((sum, each) => sum + (each[output] ?? 0), 0));
    return errors;
  }
}

function commonFeatures(bags: readonly Bag[], minCount: number): number[] {
  const counts = new Map<number, number>();
  for (const { instances } of bags) {
    for (const feature of new Set(instances.flatMap(({ features }) => features))) {
      counts.set(feature, (counts.get(feature) ?? 0) + 1);
    }
  }
  return [...counts].flatMap(([feature, count]) => (count >= minCount ? feature : [])).sort((a, b) => a - b);
}

/** A feature's weights are its own plus a shared linear function of its vector, so that like words get like weights. */
export type FeatureVectors = ReadonlyMap<number, Float32Array>;

/** An instance as rows of the weight matrix: first one for each dimension of the vectors, then one a feature. */
interface Rows {
  rows: number[];
  values: number[];
}

function rowsOf(
  { features, values }: Instance,
  rowOf: Map<number, number>,
  vectors: FeatureVectors,
  scale: number,
): Rows {
  const own: Rows = { rows: [], values: [] };
  const summed: number[] = [];
  for (const [i, feature] of features.entries()) {
    const [row, value = 0] = [rowOf.get(feature), values[i]];
    vectors.get(feature)?.forEach((part, dimension) => {
      summed[dimension] = (summed[dimension] ?? 0) + scale * value * part;
    });
    if (row === undefined) continue;
    own.rows.push(row);
    own.values.push(value);
  }
  return { rows: [...summed.keys(), ...own.rows], values: [...summed, ...own.values] };
}

function sumsOf({ rows, values }: Rows, weights: Float64Array, outputs: number): number[] {
  const sums = new Float64Array(outputs);
  for (let i = 0; i < rows.length; i++) {
    const value = values[i] as number;
    if (value === 0) continue;
    const at = (rows[i] as number) * outputs;
    for (let output = 0; output < outputs; output++) {
      sums[output] = (sums[output] as number) + value * (weights[at + output] as number);
    }
  }
  return Array.from(sums);
}

/** An output with a smaller error than this is right enough, as nearly all of one example's are. */
const NEGLIGIBLE = 0.002;

interface Descent {
  weights: Float64Array;
  /** For an adaptive fit, the sum of each weight's squared gradients. */
  squares: Float64Array | undefined;
  outputs: number;
  isConfined(row: number): boolean;
  barred: readonly number[];
}

function descend({ rows, values }: Rows, errors: readonly number[], step: number, descent: Descent): void {
  const { weights, squares, outputs, isConfined, barred } = descent;
  const wrong = [...errors.keys()].filter((output) => Math.abs(errors[output] as number) > NEGLIGIBLE);
  const allowed = wrong.filter((output) => !barred.includes(output));
  for (let i = 0; i < rows.length; i++) {
    const [row, value] = [rows[i] as number, values[i] as number];
    if (value === 0) continue;
    for (const output of isConfined(row) ? allowed : wrong) {
      const at = row * outputs + output;
      let gradient = value * (errors[output] as number);
      if (squares) {
        squares[at] = (squares[at] as number) + gradient * gradient;
        gradient /= Math.sqrt(squares[at] as number);
      }
      weights[at] = (weights[at] as number) - step * gradient;
    }
  }
}

/** Dropped only at the end, the many small weights against a rare label would leave it too likely. */
function dropSmallWeights({ weights, squares, outputs }: Descent, firstRow: number, smallest: number): void {
  for (let at = firstRow * outputs; squares && at < weights.length; at++) {
    if (Math.abs(weights[at] as number) < smallest) [weights[at], squares[at]] = [0, Infinity];
  }
}

/** Regression stops learning from an example once it gets it right. Counting does not, and so weighs rare words better. */
function addNaiveBayes(
  bags: readonly Bag[],
  rowOf: Map<number, number>,
  weights: Float64Array,
  fitting: Fitting,
): void {
  const { outputs, judgements = 1, bayesShare = 0 } = fitting;
  if (bayesShare === 0) return;
  const counts = new Map(
    [...rowOf.keys()].map((feature) => [feature, new Array<number>(outputs - judgements).fill(0)]),
  );
  const totals = new Array<number>(outputs - judgements).fill(0);
  for (const { instances, classes } of bags.filter((bag) => bag.classes.length > 0)) {
    for (const feature of new Set(instances.flatMap(({ features }) => features))) {
      const byClass = counts.get(feature);
      for (const label of byClass ? classes : []) {
        if (byClass) byClass[label] = (byClass[label] ?? 0) + 1 / classes.length;
        totals[label] = (totals[label] ?? 0) + 1 / classes.length;
      }
    }
  }
  const meanTotal = totals.reduce((sum, total) => sum + total, 0) / totals.length;
  for (const [feature, byClass] of counts) {
    const logs = byClass.map((count, label) => Math.log((count * meanTotal) / (totals[label] || 1) + 0.5));
    const mean = logs.reduce((sum, log) => sum + log, 0) / logs.length;
    for (const [label, log] of logs.entries()) {
      const at = (rowOf.get(feature) ?? 0) * outputs + judgements + label;
      weights[at] = (weights[at] ?? 0) + bayesShare * (log - mean);
    }
  }
}

/** Logistic regression for the first outputs and softmax regression for the rest, by stochastic gradient descent. */
export function fit(bags: readonly Bag[], fitting: Fitting, vectors: FeatureVectors = new Map()): PackedModel {
  const { outputs, epochs, minCount, dropout, rate, decay, vectorScale = 1, firstSquare = 0.05 } = fitting;
  const dimensions = vectors.values().next().value?.length ?? 0;
  const rowOf = new Map(commonFeatures(bags, minCount).map((feature, i) => [feature, dimensions + i]));
  const weights = new Float64Array((dimensions + rowOf.size) * outputs);
  const prepared = bags.map((bag) => ({
    bag,
    all: bag.instances.map((each) => rowsOf(each, rowOf, vectors, vectorScale)),
  }));
  const confined = new Uint8Array(dimensions + rowOf.size);
  for (const [feature, row] of rowOf) confined[row] = Number(fitting.confined?.holds(feature) ?? false);
  const descent: Descent = {
    weights,
    squares: fitting.isAdaptive ? new Float64Array(weights.length).fill(firstSquare) : undefined,
    outputs,
    isConfined: (row) => confined[row] === 1,
    barred: fitting.confined?.barred ?? [],
  };
  const baseRates = new BaseRates(fitting.levelled?.output);
  const random = randomNumbers();
  const thinned = ({ rows, values }: Rows): Rows => ({
    rows,
    values: values.map((value) => (random() < dropout ? 0 : value / (1 - dropout))),
  });

  for (let epoch = 0; epoch < epochs; epoch++) {
    const step = rate * (1 - epoch / epochs);
    const shuffled = prepared.map((item) => ({ item, key: random() })).sort((a, b) => a.key - b.key);
    for (const { item } of shuffled) {
      const instances = item.all.map(thinned);
      const sums = instances.map((instance) => sumsOf(instance, weights, outputs));
      const errors = baseRates.gradients(item.bag, sums, BASE_RATE_STEP * (1 - epoch / epochs), fitting.boosts);
      for (const [i, instance] of instances.entries()) descend(instance, errors[i] ?? [], step, descent);
    }
    for (let i = 0; i < weights.length; i++) weights[i] = (weights[i] ?? 0) * (1 - step * decay);
    if (epoch === Math.floor(epochs / 2) - 1) dropSmallWeights(descent, dimensions, fitting.smallestWeight ?? 0);
  }

  if (fitting.levelled) {
    const at = (rowOf.get(fitting.levelled.feature) ?? 0) * outputs + fitting.levelled.output;
    weights[at] = (weights[at] as number) + baseRates.mean;
  }
  addNaiveBayes(bags, rowOf, weights, fitting);
  for (const row of rowOf.values())
    if (confined[row]) for (const output of descent.barred) weights[row * outputs + output] = 0;

  const features = [...new Set([...rowOf.keys(), ...vectors.keys()])].sort((a, b) => a - b);
  const { smallestWeight = 0, smallestInferred = smallestWeight } = fitting;
  const weightsOf = (feature: number): number[] => {
    const all = sumsOf(rowsOf({ features: [feature], values: [1] }, rowOf, vectors, vectorScale), weights, outputs);
    const isFitted = (output: number): boolean =>
      Number.isFinite(descent.squares?.[(rowOf.get(feature) ?? NaN) * outputs + output]);
    const least = vectors.has(feature) ? smallestInferred : smallestWeight;
    return all.map((weight, output) => (isFitted(output) || Math.abs(weight) > least ? weight : 0));
  };
  return pack(new Map(features.map((feature) => [feature, weightsOf(feature)])), outputs);
}
