import type { FeatureSink } from '../../../../packages/core/src/statements/classifier/features.ts';
import { logistic, type PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';

export interface Instance {
  features: number[];
  values: number[];
}

/** A positive bag holds at least one positive instance, and a negative bag holds none. */
export interface Bag {
  instances: Instance[];
  isPositive: boolean;
  /** The outputs past the first, any of which is right for the positive instance. */
  classes: number[];
}

export interface Fitting {
  outputs: number;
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

function softmax(logits: readonly number[]): number[] {
  const highest = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp(logit - highest));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

/** The loss's gradient for each instance and output. The likeliest instances answer for the whole bag. */
function gradients(bag: Bag, sums: readonly number[][]): number[][] {
  const logits = sums.map(([logit = 0]) => logit);
  const shares = softmax(logits.map((logit) => 1.5 * logit));
  return sums.map(([logit = 0, ...classLogits], i) => {
    const share = shares[i] ?? 0;
    if (!bag.isPositive) return [logistic(logit)];
    const predicted = softmax(classLogits);
    const right = bag.classes.reduce((sum, output) => sum + (predicted[output] ?? 0), 1e-9);
    const errors = predicted.map((p, output) => p - (bag.classes.includes(output) ? p / right : 0));
    return [share * (logistic(Math.max(...logits)) - 1), ...errors.map((error) => share * error)];
  });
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
  const sums = new Array<number>(outputs).fill(0);
  for (let i = 0; i < rows.length; i++) {
    const [at, value] = [(rows[i] ?? 0) * outputs, values[i] ?? 0];
    for (let output = 0; output < outputs; output++)
      sums[output] = (sums[output] ?? 0) + value * (weights[at + output] ?? 0);
  }
  return sums;
}

function descend({ rows, values }: Rows, weights: Float64Array, outputs: number, steps: readonly number[]): void {
  for (let i = 0; i < rows.length; i++) {
    const at = (rows[i] ?? 0) * outputs;
    const value = values[i] ?? 0;
    for (let output = 0; output < steps.length; output++)
      weights[at + output] = (weights[at + output] ?? 0) - value * (steps[output] ?? 0);
  }
}

/** Regression stops learning from an example once it gets it right. Counting does not, and so weighs rare words better. */
function addNaiveBayes(
  bags: readonly Bag[],
  rowOf: Map<number, number>,
  weights: Float64Array,
  fitting: Fitting,
): void {
  const { outputs, bayesShare = 0 } = fitting;
  if (bayesShare === 0) return;
  const counts = new Map([...rowOf.keys()].map((feature) => [feature, new Array<number>(outputs - 1).fill(0)]));
  const totals = new Array<number>(outputs - 1).fill(0);
  for (const { instances, classes } of bags.filter(({ isPositive }) => isPositive)) {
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
      const at = (rowOf.get(feature) ?? 0) * outputs + 1 + label;
      weights[at] = (weights[at] ?? 0) + bayesShare * (log - mean);
    }
  }
}

/** Logistic regression for the first output and softmax regression for the rest, by stochastic gradient descent. */
export function fit(bags: readonly Bag[], fitting: Fitting, vectors: FeatureVectors = new Map()): PackedModel {
  const { outputs, epochs, minCount, dropout, rate, decay, vectorScale = 1 } = fitting;
  const dimensions = vectors.values().next().value?.length ?? 0;
  const rowOf = new Map(commonFeatures(bags, minCount).map((feature, i) => [feature, dimensions + i]));
  const weights = new Float64Array((dimensions + rowOf.size) * outputs);
  const prepared = bags.map((bag) => ({
    bag,
    all: bag.instances.map((each) => rowsOf(each, rowOf, vectors, vectorScale)),
  }));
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
      const errors = gradients(
        item.bag,
        instances.map((instance) => sumsOf(instance, weights, outputs)),
      );
      for (const [i, instance] of instances.entries()) {
        descend(
          instance,
          weights,
          outputs,
          (errors[i] ?? []).map((error) => step * error),
        );
      }
    }
    for (let i = 0; i < weights.length; i++) weights[i] = (weights[i] ?? 0) * (1 - step * decay);
  }

  addNaiveBayes(bags, rowOf, weights, fitting);

  const features = [...new Set([...rowOf.keys(), ...vectors.keys()])].sort((a, b) => a - b);
  const weightsOf = (feature: number): number[] =>
    sumsOf(rowsOf({ features: [feature], values: [1] }, rowOf, vectors, vectorScale), weights, outputs);
  return pack(new Map(features.map((feature) => [feature, weightsOf(feature)])), outputs);
}

function pack(weights: ReadonlyMap<number, number[]>, outputs: number): PackedModel {
  const largest = [...weights.values()].flat().reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  const step = Number((largest / 126).toPrecision(4));
  const records = [...weights].flatMap(([feature, own]) => {
    const steps = own.map((weight) => Math.round(weight / step));
    if (steps.every((count) => Math.abs(count) <= 1)) return [];
    const record = Buffer.alloc(4 + outputs);
    record.writeInt32LE(feature);
    record.set(steps, 4);
    return [record];
  });
  return { outputs, step, records: Buffer.concat(records).toString('base64') };
}
