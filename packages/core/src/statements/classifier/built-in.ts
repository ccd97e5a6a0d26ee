import type { Word } from '../../text/words.ts';
import { type Classifier, createClassifier } from './classify.ts';
import { emitWordAlone } from './features.ts';
import { LinearModel } from './linear-model.ts';
import { type Likelihood, OUTPUT } from './outputs.ts';
import { isAbroad } from './pieces.ts';
import { STATEMENT_WEIGHTS } from './statement-weights.generated.ts';

/** Import this module lazily: it unpacks the weights. */
export const statementModel: LinearModel = new LinearModel(STATEMENT_WEIGHTS);

export const classify: Classifier = createClassifier(statementModel);

/** What each of these words of a text adds to the log of the odds of an output. */
export function pullsOf(text: string, words: readonly Word[], output: Likelihood): number[] {
  const isForeign = isAbroad(words.map(({ spelling }) => spelling));
  return words.map((word) => {
    statementModel.reset();
    emitWordAlone(text, word, isForeign, statementModel.add);
    return statementModel.output(OUTPUT[output]);
  });
}
