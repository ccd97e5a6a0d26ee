import { statementModel } from './classifier/built-in.ts';
import { createLanguageCheck } from './classifier/language.ts';
import { LANGUAGE_WEIGHTS } from './classifier/language-weights.generated.ts';
import { LinearModel } from './classifier/linear-model.ts';

export const isForeign: (message: { readonly content: string }) => boolean = createLanguageCheck(
  new LinearModel(LANGUAGE_WEIGHTS),
  statementModel,
);
