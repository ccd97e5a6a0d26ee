import { type FeatureSink, spellingFeature } from './features.ts';
import { hashPair, hashText } from './hash.ts';
import type { LinearModel } from './linear-model.ts';
import { proseSentences } from './prose.ts';
import { tokensOf } from './words.ts';

const BIAS = hashText('<language>');
const LISTED = hashText('<listed>');
const COMMON = hashText('<common>');
const ACCENTED = hashText('<accented>');
const LETTERS = hashText('<letters>');

const OTHER_SCRIPT = /[^\P{L}\p{Script=Latin}\p{Script=Common}]/gu;
const LATIN = /\p{Script=Latin}/gu;
const GUESSED_KINDS = new Set(['other', 'name', '-s', '-ed', '-ing', '-ly']);
/** One Han character says as much as several letters, so a small share of another script is already its language. */
const OTHER_SCRIPT_SHARE = 0.15;
/** Among many sentences, one short odd one is more often a name or a command than another language. */
const FOREIGN_SHARE = 0.25;
const FOREIGN_SENTENCE = { characters: 25, logit: 2 };

/**
 * Whole words, their runs of letters, and whether the statement model, which has a weight for every common English
 * word, knows them. Numbers, paths and names of tools are the same in any language.
 */
export function emitLanguageFeatures(sentence: string, english: LinearModel, emit: FeatureSink): void {
  const words = tokensOf(sentence, 0, sentence.length)
    .map(({ word }) => word)
    .filter(({ text, kind }) => kind !== 'code' && kind !== 'tool' && !/\d/.test(text));
  emit(BIAS, 1);
  const value = 1 / Math.sqrt(words.length);
  for (const { text, textHash, kind, isGrammar } of words) {
    const isCommon = isGrammar || english.knows(spellingFeature(textHash));
    const weight = kind === 'name' ? value * 0.6 : value;
    emit(textHash, weight);
    emit(hashPair(COMMON, isCommon ? Math.min(text.length, 6) : 0), weight);
    emit(hashPair(LISTED, GUESSED_KINDS.has(kind) ? 0 : Math.min(text.length, 5)), weight);
    if (/[^a-z]/.test(text)) emit(ACCENTED, weight);
    const padded = ` ${text} `;
    for (let i = 0; i + 3 <= padded.length; i++) {
      emit(hashPair(LETTERS, hashText(padded.slice(i, i + 3))), weight * 0.5);
      emit(hashPair(LETTERS, hashText(padded.slice(i, i + 2))), weight * 0.3);
    }
  }
}

function isInOtherScript(sentence: string): boolean {
  const other = sentence.match(OTHER_SCRIPT)?.length ?? 0;
  return other >= 1 && other > OTHER_SCRIPT_SHARE * (other + (sentence.match(LATIN)?.length ?? 0));
}

/** Tells whether a message says anything in a language other than English. */
export function createLanguageCheck(model: LinearModel, english: LinearModel): (text: string) => boolean {
  const logitOf = (sentence: string): number => {
    if (isInOtherScript(sentence)) return Infinity;
    model.reset();
    emitLanguageFeatures(sentence, english, model.add);
    return model.output(0);
  };
  return (text) => {
    let [all, foreign] = [0, 0];
    for (const { start, end } of proseSentences(text)) {
      const logit = logitOf(text.slice(start, end));
      if (logit === Infinity || (logit > FOREIGN_SENTENCE.logit && end - start >= FOREIGN_SENTENCE.characters))
        return true;
      all += end - start;
      if (logit > 0) foreign += end - start;
    }
    return foreign > FOREIGN_SHARE * all;
  };
}
