import { type Classifier, createClassifier } from './classify.ts';
import { LinearModel } from './linear-model.ts';
import { STATEMENT_WEIGHTS } from './statement-weights.generated.ts';

/** Import this module lazily: it unpacks the weights. */
export const statementModel: LinearModel = new LinearModel(STATEMENT_WEIGHTS);

export const classify: Classifier = createClassifier(statementModel);
