import { CATEGORIES } from '../../base/categories.ts';
import { MAX_STATEMENTS } from '../../base/limits.ts';
import type { Span } from '../../base/spans.ts';
import type { Category } from '../../base/types/messages.ts';
import type { Clause } from '../../language/clauses.ts';
import { readingOf } from '../../language/message-reading.ts';
import { UNSPACED } from '../../language/words.ts';
import { emitFeatures, type Voice } from './features.ts';
import { type LinearModel, logistic } from './linear-model.ts';

export interface RatedClause extends Span {
  /** How likely the clause is to be worth remembering, from 0 to 1. */
  salience: number;
  /** The likeliest, and a second if it comes close. None for plain noise. */
  categories: Category[];
}

/** A message's most salient clauses, strongest first. */
export type Classifier = (message: { readonly content: string }, voice: Voice) => RatedClause[];

/** The model's first output is salience, and the rest are the categories in order. */
export const OUTPUTS: number = 1 + CATEGORIES.length;

/** A second category counts when it is a third as likely as the first. */
const CLOSE_SECOND = Math.log(3);

/** Below this a clause is plain noise, and its category is not worked out. */
export const PLAIN_NOISE = 0.25;

function categoriesOf(model: LinearModel): Category[] {
  const logits = CATEGORIES.map((_, i) => model.output(i + 1));
  const best = Math.max(...logits);
  const first = logits.indexOf(best);
  logits[first] = -Infinity;
  const next = Math.max(...logits);
  const positions = best - next < CLOSE_SECOND ? [first, logits.indexOf(next)] : [first];
  return positions.map((position) => CATEGORIES[position] as Category);
}

function strongest(candidates: RatedClause[]): RatedClause[] {
  candidates.sort((a, b) => b.salience - a.salience);
  return candidates.length > MAX_STATEMENTS ? candidates.slice(0, MAX_STATEMENTS) : candidates;
}

/** Code states nothing, and of a script without spaces the model knows nothing. */
export function* statableClauses(message: { readonly content: string }): Generator<Clause> {
  for (const { clauses } of readingOf(message)) {
    for (const clause of clauses) {
      if (clause.source !== 'code' && clause.words.some(({ spelling }) => spelling !== UNSPACED)) yield clause;
    }
  }
}

export function createClassifier(model: LinearModel): Classifier {
  return (message, voice) => {
    let candidates: RatedClause[] = [];
    for (const clause of statableClauses(message)) {
      model.reset();
      emitFeatures(message.content, clause, voice, model.add);
      const salience = logistic(model.output(0));
      const categories = salience < PLAIN_NOISE ? [] : categoriesOf(model);
      candidates.push({ start: clause.start, end: clause.end, salience, categories });
      if (candidates.length >= 4 * MAX_STATEMENTS) candidates = strongest(candidates);
    }
    return strongest(candidates);
  };
}
