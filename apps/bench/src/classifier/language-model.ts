import { emitLanguageFeatures } from '../../../../packages/core/src/statements/classifier/language.ts';
import type { LinearModel, PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import { proseSentences, read } from '../../../../packages/core/src/text/reading.ts';
import { type Bag, type Fitting, fit, instanceOf } from './regression.ts';

const FITTING: Fitting = {
  outputs: 1,
  epochs: 12,
  minCount: 5,
  dropout: 0.3,
  rate: 0.15,
  decay: 0.2,
  smallestWeight: 0.05,
};
/** The other languages have fewer examples, and missing one of them loses a message. */
const FOREIGN_REPEATS = 4;

function bagsOf(text: string, isPositive: boolean, vocabulary: LinearModel): Bag[] {
  return proseSentences(read(text)).map((sentence) => ({
    instances: [instanceOf((emit) => emitLanguageFeatures(text, sentence, vocabulary, emit))],
    isPositive,
    classes: [],
  }));
}

export function fitLanguageModel(
  english: readonly string[],
  foreign: readonly string[],
  vocabulary: LinearModel,
): PackedModel {
  const positives = foreign.flatMap((text) => bagsOf(text, true, vocabulary));
  const repeated = Array.from({ length: FOREIGN_REPEATS }, () => positives).flat();
  return fit([...english.flatMap((text) => bagsOf(text, false, vocabulary)), ...repeated], FITTING);
}
