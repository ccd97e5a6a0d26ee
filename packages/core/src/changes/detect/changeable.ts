import { emitFeatures, type FeatureSink } from '../../statements/classifier/features.ts';
import { LinearModel, logistic } from '../../statements/classifier/linear-model.ts';
import type { StoredStatement } from '../../statements/stored.ts';
import { hashText } from '../../text/characters/hash.ts';
import type { Clause } from '../../text/clauses.ts';
import { CHANGEABLE_WEIGHTS } from './changeable-weights.generated.ts';
import { hasValue } from './remarks.ts';

/*
 * Most statements are stories and pleasantries, which nothing later takes back. Comparing them took most of the time
 * of storing, and gave most of the wrong links. A fitted model tells them from those that give a value which can change.
 */

const LASTING = hashText('<lasting>');
/** A statement that is this likely to last is shown unasked, so it must be possible to replace it. */
export const SURELY_CHANGEABLE = 0.5;
/** Low, since a statement that is passed over is never replaced. */
const LEAST_CHANCE = 0.1;

const model = new LinearModel(CHANGEABLE_WEIGHTS);

/** Nothing here tells of the rest of the message, so a fact counts alike alone and among chatter. */
export function emitChangeableFeatures(
  text: string,
  clause: Clause,
  { lasting }: StoredStatement,
  emit: FeatureSink,
): void {
  emitFeatures(text, clause, 'user', emit);
  emit(LASTING, lasting);
}

export function isChangeable(text: string, clause: Clause, statement: StoredStatement): boolean {
  if (statement.lasting >= SURELY_CHANGEABLE || statement.isProfileDecided || hasValue(clause)) return true;
  model.reset();
  emitChangeableFeatures(text, clause, statement, model.add);
  return logistic(model.output(0)) >= LEAST_CHANCE;
}
