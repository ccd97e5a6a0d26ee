import type { Role } from '../../base/types/messages.ts';
import type { Clause } from './clauses.ts';
import { hashPair, hashText } from './hash.ts';

/** Who speaks. An `answer` is a question and its bare answer, read as one statement by the user. */
export type Voice = Role | 'answer';

/** Receives each feature of a clause with its value. */
export type FeatureSink = (feature: number, value: number) => void;

const VOICES: Record<Voice, number> = {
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
const KINDS = hashText('<kinds>');

/** Common words have a weight for this even if no example holds them: fitting infers it from words of like meaning. */
export function spellingFeature(textHash: number): number {
  return hashPair(EXACT, textHash);
}

/** The fitted weights hold only for these features: after any change here, fit them again. */
export function emitFeatures(clause: Clause, voice: Voice, emit: FeatureSink): void {
  const { words, joiner, opener } = clause;
  const speaker = VOICES[voice];
  emit(speaker, 1);
  emit(hashPair(LENGTH, Math.round(2 * Math.log2(words.length))), 0.5);
  if (joiner !== undefined) emit(hashPair(JOINER, joiner.textHash), 0.5);
  if (opener !== undefined) emit(hashPair(OPENER, opener.kindHash), 0.5);
  if (clause.endsInQuestionMark) emit(QUESTION, 1.5);
  if (clause.symbols > 0.02) emit(SYMBOLS, 1);

  // How a clause opens, past any "ok" or "hey", tells an order or a question from a statement.
  const headAt = Math.max(
    0,
    words.findIndex(({ kind }) => kind !== 'chatter' && kind !== 'joiner' && kind !== 'aside'),
  );
  const head = words[headAt];
  if (head === undefined) return;
  const second = words[headAt + 1]?.patternHash ?? END;
  emit(hashPair(START, head.textHash), 0.6);
  emit(hashPair(hashPair(START, KINDS), head.kindHash), 0.6);
  emit(hashPair(hashPair(START, head.patternHash), second), 0.6);
  emit(hashPair(hashPair(START, speaker), head.kindHash), 0.4);

  // Long clauses would otherwise be sure of themselves by sheer number of words.
  const value = (words.length + 2) ** -0.35;
  const headKind = hashPair(TOGETHER, head.kindHash);
  const kinds: number[] = [];
  let previous: (typeof words)[number] | undefined;
  for (const word of words) {
    emit(word.stemHash, value);
    if (!kinds.includes(word.kindHash)) kinds.push(word.kindHash);
    emit(word.kindHash, word.kind === 'other' ? value / 2 : value);
    if (!word.isGrammar) emit(spellingFeature(word.textHash), value * 0.7);
    if (!word.isGrammar) emit(hashPair(headKind, word.kindHash), value * 0.5);
    if (voice !== 'user') emit(hashPair(speaker, word.stemHash), value * 0.7);
    if (previous !== undefined) {
      emit(hashPair(previous.stemHash, word.stemHash), value * 0.8);
      if (!previous.isGrammar || !word.isGrammar) emit(hashPair(previous.patternHash, word.patternHash), value * 0.8);
    }
    previous = word;
  }
  if (previous !== undefined) emit(hashPair(previous.patternHash, END), 0.4);
  // One weekday tells as much in a long clause as in a short one.
  for (const kind of kinds) emit(hashPair(KINDS, kind), 0.35);
}
