import type { Claim } from '../../../../packages/core/src/changes/detect/claim.ts';
import { claimsOf } from '../../../../packages/core/src/changes/detect/claims.ts';
import type { Contrast } from '../../../../packages/core/src/changes/detect/contrast.ts';
import { emitFeatures } from '../../../../packages/core/src/changes/detect/features.ts';
import { contrastBetween, judge, type Weights } from '../../../../packages/core/src/changes/detect/judge.ts';
import { statableClauses } from '../../../../packages/core/src/statements/classifier/classify.ts';
import { writeStatements } from '../../../../packages/core/src/statements/stored.ts';
import type { MessageRow } from '../../../../packages/core/src/store/rows.ts';
import type { Pair } from './pairs.ts';
import type { Outcome } from './score.ts';

const SPOKEN_AT = Date.UTC(2026, 0, 1);
const STEPS = 300;
const RATE = 0.08;
/** Each weight is a part common to the three families plus a part of its own, which is held closer to zero. */
const COMMON_PENALTY = 0.4;
const OWN_PENALTY = 2;
/** Most statements that share a word in a real history have nothing to do with each other. These stand for them. */
const STRANGER_WEIGHT = 0.08;

// With so few pairs a weight can take the wrong sign by chance, so where the direction is plain it is fixed.
const SPEAKS_FOR =
  /^(?:shares|same|both|retracts|takes back|ended|all taken|no \w+ word left)|found$|stated$|and held$|^later (?:now|change|correction|habit|speaks)|nearby correction/;
const SPEAKS_AGAINST =
  /differ$|(?:words|subject) left|^(?:new|keeps|story|often|leaves)|modifier$|(?:wish|former|maybe|addition|passing|you)$/;

/** Every clause counts as a statement, so that the weights do not depend on the category classifier's. */
export function claimsIn(content: string, seq: number): Claim[] {
  const spans = [...statableClauses({ content })].map(({ start, end }) => ({
    start,
    end,
    category: 'decision' as const,
    lasting: 1,
    profile: 0,
  }));
  const labels = { role: 'user', name: '', project: '', id: `${seq}`, seq, createdAt: SPOKEN_AT + seq };
  return claimsOf({ ...labels, content, ...writeStatements({ spans, categories: [] }) } as MessageRow);
}

function meetings(earlier: readonly Claim[], later: readonly Claim[]): [Claim, Claim][] {
  return earlier.flatMap((old) =>
    later
      .filter(({ topics }) => topics.some((topic) => old.topics.includes(topic)))
      .map((fresh): [Claim, Claim] => [old, fresh]),
  );
}

export function outcomeOf(pair: Pair, weights: Weights): Outcome {
  const kinds = meetings(claimsIn(pair.earlier, 1), claimsIn(pair.later, 2)).map(
    ([old, fresh]) => judge(old, fresh, weights).kind,
  );
  return { pair, found: kinds.includes('replaced') ? 'replaced' : kinds.find(Boolean) };
}

interface Instance {
  family: Contrast['family'];
  features: [name: string, value: number][];
}

/** A change needs one of its instances to fire, and a compatible pair needs none to. */
interface Example {
  instances: Instance[];
  isChange: boolean;
  weight: number;
}

function instancesOf(earlier: readonly Claim[], later: readonly Claim[]): Instance[] {
  return meetings(earlier, later).flatMap(([old, fresh]) => {
    const contrast = contrastBetween(old, fresh);
    if (!contrast) return [];
    const features: Instance['features'] = [];
    emitFeatures(old.gist, fresh.gist, contrast, (name, value) => value && features.push([name, Number(value)]));
    return { family: contrast.family, features };
  });
}

function examplesOf(pairs: readonly Pair[]): Example[] {
  const read = pairs.map((pair) => ({ pair, earlier: claimsIn(pair.earlier, 1), later: claimsIn(pair.later, 2) }));
  const own = read.flatMap(({ pair: { isChange }, earlier, later }) =>
    isChange === undefined ? [] : { instances: instancesOf(earlier, later), isChange, weight: 1 },
  );
  // Two things of one listed kind would be a true change, even between examples written apart.
  const strangers = [...new Map(read.map(({ pair, earlier }) => [pair.earlier, earlier]))].flatMap(([text, earlier]) =>
    read
      .filter(({ pair }) => pair.earlier !== text)
      .map(({ later }) => instancesOf(earlier, later).filter(({ family }) => family !== 'kind'))
      .map((instances) => ({ instances, isChange: false, weight: STRANGER_WEIGHT })),
  );
  return [...own, ...strangers].filter(({ instances }) => instances.length > 0);
}

interface Parameter {
  value: number;
  penalty: number;
  /** The direction that it is held to, or 0. */
  sign: number;
  slope: number;
  /** Adam's running means of the slope and of its square. */
  mean: number;
  square: number;
}

/** Logistic regression by full-batch Adam, so the same pairs always give the same weights. */
export function fitWeights(pairs: readonly Pair[]): Weights {
  const parameters = new Map<string, Parameter>();
  const parameter = (name: string, family?: string): Parameter => {
    const [key, penalty] = family ? [`${family}: ${name}`, OWN_PENALTY] : [name, COMMON_PENALTY];
    const sign = Number(SPEAKS_FOR.test(name)) - Number(SPEAKS_AGAINST.test(name));
    const found = parameters.get(key) ?? { value: 0, penalty, sign, slope: 0, mean: 0, square: 0 };
    parameters.set(key, found);
    return found;
  };
  const examples = examplesOf(pairs);
  const wired = examples.map(({ instances, isChange, weight }) => ({
    target: Number(isChange),
    weight,
    instances: instances.map(({ family, features }) =>
      features.flatMap(([name, input]) => [
        { input, of: parameter(name) },
        { input, of: parameter(name, family) },
      ]),
    ),
  }));

  for (let step = 0; step < STEPS; step++) {
    for (const each of parameters.values()) each.slope = each.penalty * each.value;
    for (const { instances, target, weight } of wired) {
      const sums = instances.map((terms) => terms.reduce((sum, { input, of }) => sum + input * of.value, 0));
      const highest = Math.max(...sums);
      const error = weight * (1 / (1 + Math.exp(-highest)) - target);
      for (const { input, of } of instances[sums.indexOf(highest)] ?? []) of.slope += error * input;
    }
    for (const each of parameters.values()) {
      each.mean += 0.1 * (each.slope - each.mean);
      each.square += 0.01 * (each.slope ** 2 - each.square);
      each.value -= (RATE * (1 - step / STEPS) * each.mean) / (Math.sqrt(each.square) + 1e-8);
      if (each.value * each.sign < 0) each.value = 0;
    }
  }

  const names = [...parameters.keys()].filter((key) => !key.includes(':')).sort();
  const fitted = (key: string): number => parameters.get(key)?.value ?? 0;
  const weightsOf = (family: Contrast['family']): Record<string, number> =>
    Object.fromEntries(names.map((name) => [name, Number((fitted(name) + fitted(`${family}: ${name}`)).toFixed(2))]));
  return { kind: weightsOf('kind'), measure: weightsOf('measure'), reversal: weightsOf('reversal') };
}

/** Pairs with the same earlier statement stay in one fold. */
export function crossValidate(pairs: readonly Pair[], folds: number): Outcome[] {
  const groups = [...Map.groupBy(pairs, ({ earlier }) => earlier).values()];
  return Array.from({ length: folds }, (_, fold) => {
    const weights = fitWeights(groups.filter((_, index) => index % folds !== fold).flat());
    return groups
      .filter((_, index) => index % folds === fold)
      .flat()
      .map((pair) => outcomeOf(pair, weights));
  }).flat();
}
