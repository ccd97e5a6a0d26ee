import { CATEGORIES } from '../../../../packages/core/src/base/categories.ts';
import type { Clause } from '../../../../packages/core/src/language/clauses.ts';
import { hashText } from '../../../../packages/core/src/language/text/hash.ts';
import { OUTPUTS, statableClauses } from '../../../../packages/core/src/statements/classifier/classify.ts';
import { emitFeatures, spellingFeature } from '../../../../packages/core/src/statements/classifier/features.ts';
import type { PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import type { Example } from './examples.ts';
import { type Bag, type Fitting, fit, instanceOf } from './regression.ts';

/** Chosen by cross-validation. */
export const FITTING: Fitting = {
  outputs: OUTPUTS,
  epochs: 12,
  minCount: 2,
  dropout: 0.25,
  rate: 0.12,
  decay: 0.2,
  vectorScale: 2.5,
  bayesShare: 0.15,
};

function bagsOf({ voice, text, categories, fact }: Example): Bag[] {
  const clauses = [...statableClauses({ content: text })];
  const holdsFact = ({ start, end }: Clause): boolean =>
    categories.length > 0 && (fact === undefined || (start < fact.end && end > fact.start));
  const bag = (members: Clause[], isPositive: boolean): Bag => ({
    instances: members.map((clause) => instanceOf((emit) => emitFeatures(text, clause, voice, emit))),
    isPositive,
    classes: categories.map((category) => CATEGORIES.indexOf(category)),
  });
  const noise = clauses.filter((clause) => !holdsFact(clause));
  return [bag(clauses.filter(holdsFact), true), bag(noise, false)].filter(({ instances }) => instances.length > 0);
}

export function fitStatementModel(
  examples: readonly Example[],
  wordVectors: ReadonlyMap<string, Float32Array>,
  fitting: Fitting = FITTING,
): PackedModel {
  const vectors = new Map([...wordVectors].map(([word, vector]) => [spellingFeature(hashText(word)), vector]));
  return fit(examples.flatMap(bagsOf), fitting, vectors);
}
