import type { Role } from '../../base/types/messages.ts';
import { hashPair, hashText } from '../../text/characters/hash.ts';
import { cachedByWord } from '../../text/characters/word-cache.ts';
import type { Clause } from '../../text/clauses.ts';
import { headOf } from '../../text/mood.ts';
import type { Spelling } from '../../text/spelling.ts';
import { patternOf } from '../../text/spelling.ts';
import { UNSPACED, type Word } from '../../text/words.ts';
import { emitForeignFeatures, emitForeignWord, emitPieces, emitRuns, isAbroad } from './pieces.ts';
import { CUES } from './setting.ts';

/** Who speaks. An `answer` is a question and its bare answer, read as one statement by the user. */
export type Voice = Role | 'answer';

/** Receives each feature of a clause with its value. */
export type FeatureSink = (feature: number, value: number) => void;

export const VOICES: Record<Voice, number> = {
  user: hashText('<user>'),
  assistant: hashText('<assistant>'),
  answer: hashText('<answer>'),
};
const START = hashText('<start>');
const END = hashText('<end>');
const EXACT = hashText('<exact>');
const LENGTH = hashText('<length>');
const JOINER = hashText('<joiner>');
const OPENER = hashText('<opener>');
const QUESTION = hashText('<question>');
const SYMBOLS = hashText('<symbols>');
const TOGETHER = hashText('<together>');
const CLASSES = hashText('<kinds>');
const NEGATED = hashText('<negated>');
const REPORTED = hashText('<reported>');
const LED_IN = hashText('<led in>');

const SHORTEST_WITH_GRAMMAR = 6;

const named = cachedByWord((name) => hashText(`<is ${name}>`));

/** Common words have a weight for this even if no example holds them: fitting infers it from words of like meaning. */
export function spellingFeature(textHash: number): number {
  return hashPair(EXACT, textHash);
}

/** Long clauses would otherwise be sure of themselves by sheer number of words. */
const wordValue = (words: number): number => (words + 2) ** -0.35;

/** Emits what a word counts for wherever it stands, each feature in proportion to `value`. */
export type WordEmitter = (word: Spelling, value: number, emit: FeatureSink) => void;

function emitWordFeatures(word: Spelling, value: number, emit: FeatureSink): void {
  emit(word.stemHash, value);
  emit(word.classHash, word.wordClass === 'other' ? value / 2 : value);
  if (!word.isGrammar) emit(spellingFeature(word.textHash), value * 0.7);
}

/** Only a user's words are judged finely enough to be worth their pieces. */
export function emitUsersWord(word: Spelling, value: number, emit: FeatureSink): void {
  emitWordFeatures(word, value, emit);
  emitPieces(word, value, emit);
}

/** The fitted weights hold only for these features: after any change here, fit them again. */
export function emitFeatures(
  text: string,
  clause: Clause,
  voice: Voice,
  emit: FeatureSink,
  emitWord: WordEmitter = emitWordFeatures,
): void {
  const words = clause.words.map(({ spelling }) => spelling);
  const joiner = clause.joiner?.spelling;
  const opener = clause.opener?.spelling;
  const speaker = VOICES[voice];
  emit(speaker, 1);
  emit(hashPair(LENGTH, Math.round(2 * Math.log2(words.length))), 0.5);
  if (joiner !== undefined) emit(hashPair(JOINER, joiner.textHash), 0.5);
  if (opener !== undefined) emit(hashPair(OPENER, opener.classHash), 0.5);
  if (clause.endsInQuestionMark) emit(QUESTION, 1.5);
  if (isFullOfSymbols(text.slice(clause.start, clause.end))) emit(SYMBOLS, 1);

  if (isAbroad(words)) {
    emitForeignFeatures(text, clause, emit);
    return;
  }

  // How a clause opens, past any "ok" or "hey", tells an order or a question from a statement.
  const headAt = headOf(clause.words);
  const head = words[headAt];
  if (head === undefined) return;
  const second = headAt + 1 < words.length ? patternOf(words[headAt + 1] as Spelling) : END;
  emit(hashPair(START, head.textHash), 0.6);
  emit(hashPair(hashPair(START, CLASSES), head.classHash), 0.6);
  emit(hashPair(hashPair(START, patternOf(head)), second), 0.6);
  emit(hashPair(hashPair(START, speaker), head.classHash), 0.4);

  const value = wordValue(words.length);
  const headClass = hashPair(TOGETHER, head.classHash);
  const classes: number[] = [];
  let previous: Spelling | undefined;
  for (const word of words) {
    emitWord(word, value, emit);
    if (!classes.includes(word.classHash)) classes.push(word.classHash);

    if (!word.isGrammar) emit(hashPair(headClass, word.classHash), value * 0.5);
    if (voice !== 'user') emit(hashPair(speaker, word.stemHash), value * 0.7);
    if (previous !== undefined) {
      emit(hashPair(previous.stemHash, word.stemHash), value * 0.8);
      if (!previous.isGrammar || !word.isGrammar) emit(hashPair(patternOf(previous), patternOf(word)), value * 0.8);
    }
    previous = word;
  }
  if (previous !== undefined) emit(hashPair(patternOf(previous), END), 0.4);
  // One weekday tells as much in a long clause as in a short one.
  for (const wordClass of classes) emit(hashPair(CLASSES, wordClass), 0.35);
}

/** Those of a word's features that do not depend on its neighbours. A character stands with the next. */
export function emitWordAlone(text: string, word: Word, isForeign: boolean, emit: FeatureSink): void {
  const { start, end, spelling } = word;
  if (spelling === UNSPACED) emitRuns(text, { start, end: end + 1 }, 1, emit);
  else if (isForeign) emitForeignWord(spelling, 1, emit);
  else {
    emitPieces(spelling, 1, emit);
    emit(spelling.stemHash, 1);
    emit(spellingFeature(spelling.textHash), 0.7);
  }
}

/** More for a user's clause: what the reading says of it, its signs of lasting, and its setting. */
export function emitUserFeatures(clause: Clause, setting: readonly number[], emit: FeatureSink): void {
  const { words, mood, source, isNegated, leadIn } = clause;
  for (const feature of setting) emit(feature, 0.4);
  if (isAbroad(words.map(({ spelling }) => spelling))) return;

  const head = words[headOf(words)]?.spelling;
  const manner = named(mood);
  const opening = hashPair(manner, head?.isGrammar ? head.classHash : 0);
  emit(manner, 0.6);
  emit(opening, 0.5);
  if (isNegated) emit(hashPair(opening, NEGATED), 0.5);
  emit(named(hasGrammar(words) ? 'english' : 'without grammar'), 0.7);
  if (source === 'reported') emit(REPORTED, 1);
  if (leadIn) emit(hashPair(manner, LED_IN), 0.5);

  const cues = [...CUES.kindsIn(words)].sort().map(named);
  for (const [at, cue] of cues.entries()) {
    emit(cue, 0.7);
    emit(hashPair(cue, manner), 0.5);
    emit(hashPair(cue, opening), 0.4);
    for (const other of cues.slice(0, at)) emit(hashPair(cue, other), 0.3);
  }
}

/** A run of words with no grammar among them is a title, a list of keywords, or a language that is not known. */
function hasGrammar(words: Clause['words']): boolean {
  const english = words.filter(({ spelling }) => spelling.marks === 'english').length;
  return words.length < SHORTEST_WITH_GRAMMAR || english >= words.length / 8;
}

function isFullOfSymbols(quote: string): boolean {
  return (quote.match(/[{}[\]<>=|\\;$^]/g)?.length ?? 0) > 0.02 * quote.length;
}
