import type { Named } from '../../../../packages/core/src/base/sums.ts';
import { dot, fitSoftmax, softmax } from '../weights/softmax.ts';

export interface Match {
  features: Named;
  isWanted: boolean;
}

/** One prompt's candidates. If none of them is wanted, the right answer is to give nothing. */
export type Trial = Match[];

/** Any one of the wanted candidates will do, so each round gives the credit to those that the last round favoured. */
const ROUNDS = 3;

/** `penalty` holds the weights close to 0, since there are few prompts to learn from. */
export function fitMatches(trials: readonly Trial[], penalty: number): Named {
  const names = [...new Set(trials.flat().flatMap(({ features }) => Object.keys(features)))];
  const questions = trials
    .filter((trial) => trial.length > 0)
    .map((trial) => {
      const choices = [...trial, { features: {} as Named, isWanted: !trial.some(({ isWanted }) => isWanted) }];
      return { choices, rows: choices.map(({ features }) => Float64Array.from(names, (name) => features[name] ?? 0)) };
    });
  let weights: Float64Array = new Float64Array(names.length);
  for (let round = 0; round < ROUNDS; round++) {
    const examples = questions.map(({ choices, rows }) => ({
      rows,
      targets: softmax(rows.map((row, at) => (choices[at]?.isWanted ? dot(row, weights) : -Infinity))),
    }));
    weights = fitSoftmax(examples, penalty, weights);
  }
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at]?.toFixed(3))]));
}
