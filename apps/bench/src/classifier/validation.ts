import { createClassifier } from '../../../../packages/core/src/statements/classifier/classify.ts';
import { LinearModel, type PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import { allowForLength } from '../../../../packages/core/src/write/gate/length.ts';
import { combine } from '../../../../packages/core/src/write/gate/scores.ts';
import { percent } from '../measure/table.ts';
import type { Example } from './examples.ts';

export interface Outcome {
  example: Example;
  salience: number;
  /** What the default gate does with the message when it is new and contradicts nothing. */
  isKept: boolean;
  category: string | undefined;
}

export function judge(model: PackedModel, examples: readonly Example[]): Outcome[] {
  const classify = createClassifier(new LinearModel(model));
  return examples.map((example) => {
    const message = { content: example.text };
    const rated = classify(message, example.voice).clauses;
    const clauses = example.voice === 'user' ? allowForLength(message, rated) : rated;
    const salience = Math.max(0, ...clauses.map((clause) => clause.salience));
    const { combined, threshold } = combine({ novelty: 1, salience, predictionError: 0 }, {});
    return { example, salience, isKept: combined >= threshold, category: rated[0]?.categories[0] };
  });
}

/** Deals the items into folds, and gives each fold with all the others. */
export function folds<Item>(items: readonly Item[], count: number): { held: Item[]; rest: Item[] }[] {
  return Array.from({ length: count }, (_, fold) => ({
    held: items.filter((_, i) => i % count === fold),
    rest: items.filter((_, i) => i % count !== fold),
  }));
}

export const shareOf = (hits: readonly boolean[]): string => percent(hits.filter(Boolean).length / hits.length);

/** Messages, then in percent: facts kept, noise dropped, and facts both kept and given a right first category. */
export function summarise(outcomes: readonly Outcome[]): (string | number)[] {
  const facts = outcomes.filter(({ example }) => example.categories.length > 0);
  const noise = outcomes.filter(({ example }) => example.categories.length === 0);
  return [
    outcomes.length,
    shareOf(facts.map(({ isKept }) => isKept)),
    shareOf(noise.map(({ isKept }) => !isKept)),
    shareOf(
      facts.map(({ example, isKept, category }) => isKept && example.categories.some((right) => right === category)),
    ),
  ];
}
