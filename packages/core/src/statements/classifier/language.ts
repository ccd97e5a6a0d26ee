import { isAscii } from '../../text/characters/fold.ts';
import { hashPair, hashText } from '../../text/characters/hash.ts';
import { readingOf } from '../../text/message-reading.ts';
import type { Sentence } from '../../text/reading.ts';
import { proseSentences } from '../../text/reading.ts';
import { type FeatureSink, spellingFeature } from './features.ts';
import type { LinearModel } from './linear-model.ts';

const BIAS = hashText('<language>');
const LISTED = hashText('<listed>');
const COMMON = hashText('<common>');
const ACCENTED = hashText('<accented>');
const LETTERS = hashText('<letters>');

const OTHER_SCRIPT = /[^\P{L}\p{Script=Latin}\p{Script=Common}]/gu;
const LATIN = /\p{Script=Latin}/gu;
const GUESSED_CLASSES = new Set(['other', 'name', '-s', '-ed', '-ing', '-ly']);
/** One Han character says as much as several letters, so a small share of another script is already its language. */
const OTHER_SCRIPT_SHARE = 0.15;
/** Among many sentences, one short odd one is more often a name or a command than another language. */
const FOREIGN_SHARE = 0.25;
const FOREIGN_SENTENCE = { characters: 25, logit: 2 };

/**
 * Whole words, their runs of letters, and whether the statement model, which has a weight for every common English
 * word, knows them. Numbers, paths and names of tools are the same in any language.
 */
export function emitLanguageFeatures(text: string, sentence: Sentence, english: LinearModel, emit: FeatureSink): void {
  const words = sentence.words
    .map(({ spelling }) => spelling)
    .filter(({ text, wordClass }) => wordClass !== 'code' && wordClass !== 'tool' && !/\d/.test(text));
  emit(BIAS, 1);
  if (!isAscii(text.slice(sentence.start, sentence.end).replace(/[^\p{L}]/gu, ''))) emit(ACCENTED, 0.5);
  const value = 1 / Math.sqrt(words.length);
  for (const { text, textHash, wordClass, isGrammar } of words) {
    const isCommon = isGrammar || english.knows(spellingFeature(textHash));
    const weight = wordClass === 'name' ? value * 0.6 : value;
    emit(textHash, weight);
    emit(hashPair(COMMON, isCommon ? Math.min(text.length, 6) : 0), weight);
    emit(hashPair(LISTED, GUESSED_CLASSES.has(wordClass) ? 0 : Math.min(text.length, 5)), weight);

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
export function createLanguageCheck(
  model: LinearModel,
  english: LinearModel,
): (message: { readonly content: string }) => boolean {
  const logitOf = (text: string, sentence: Sentence): number => {
    if (isInOtherScript(text.slice(sentence.start, sentence.end))) return Infinity;
    model.reset();
    emitLanguageFeatures(text, sentence, english, model.add);
    return model.output(0);
  };
  return (message) => {
    let [all, foreign] = [0, 0];
    for (const sentence of proseSentences(readingOf(message))) {
      const { start, end } = sentence;
      const logit = logitOf(message.content, sentence);
      if (logit === Infinity || (logit > FOREIGN_SENTENCE.logit && end - start >= FOREIGN_SENTENCE.characters))
        return true;
      all += end - start;
      if (logit > 0) foreign += end - start;
    }
    return foreign > FOREIGN_SHARE * all;
  };
}
