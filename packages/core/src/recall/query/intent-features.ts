import { hashPair, hashText } from '../../text/characters/hash.ts';
import { Trait } from '../../text/english/traits.ts';
import { meaningOf } from '../../text/meaning.ts';
import { headOf } from '../../text/mood.ts';
import type { Reading, Sentence } from '../../text/reading.ts';
import type { Spelling } from '../../text/spelling.ts';
import { patternOf } from '../../text/spelling.ts';
import type { WordVectors } from '../../text/word-vectors/word-vectors.ts';
import type { Word } from '../../text/words.ts';

type Emit = (feature: number, value: number) => void;

const BIAS = hashText('<turn>');
const LENGTH = hashText('<length>');
const BORROWED = hashText('<borrowed>');
const START = hashText('<start>');
const END = hashText('<end>');
const REQUEST = hashText('<request>');
const MEANING = hashText('<meaning>');
/** A meaning has a length of 256. This makes it count about as much as a few words. */
const MEANING_SCALE = 1 / 100;

/** The sentences that the speaker wrote, or all of them if none is theirs. */
export function ownSentences(reading: Reading): Reading {
  const own = reading.filter(({ traits }) => !(traits & Trait.borrowed));
  return own.length > 0 ? own : reading;
}

/** The fitted weights hold only for these features: after any change here, fit them again. */
export function emitIntentFeatures(reading: Reading, vectors: WordVectors, emit: Emit): void {
  const sentences = ownSentences(reading);
  const words = sentences.flatMap((sentence) => sentence.words);
  emit(BIAS, 1);
  emit(hashPair(LENGTH, Math.round(Math.log2(words.length + 1))), 0.7);
  if (reading.some(({ traits }) => traits & Trait.borrowed)) emit(BORROWED, 1);
  if (words.length === 0) return;

  // Long turns would otherwise be sure of themselves by sheer number of words.
  const value = 1.6 / Math.sqrt(words.length + 2);
  for (const sentence of sentences) emitWords(sentence.words, value, emit);
  emitOpening(START, words, emit);
  const request = requestIn(sentences);
  emitOpening(REQUEST, request.words, emit);
  emit(hashPair(REQUEST, hashText(request.mood)), 0.7);
  emit(hashPair(END, (words.at(-1) as Word).spelling.stemHash), 0.6);
  meaningOf(words, vectors)?.forEach((part, dimension) => {
    emit(hashPair(MEANING, dimension), part * MEANING_SCALE);
  });
}

function emitWords(words: readonly Word[], value: number, emit: Emit): void {
  let previous: Spelling | undefined;
  for (const { spelling } of words) {
    emit(spelling.stemHash, value);
    // The stem hides the tense, which tells "what do you suggest" from "what did you suggest" and "you suggested".
    emit(spelling.classHash, value / 2);
    if (previous) {
      emit(hashPair(previous.textHash, spelling.textHash), value);
      emit(hashPair(hashPair(START, patternOf(previous)), patternOf(spelling)), value / 2);
    }
    previous = spelling;
  }
}

function emitOpening(marker: number, words: readonly Word[], emit: Emit): void {
  const head = headOf(words);
  let opening = marker;
  for (const { spelling } of words.slice(head, head + 3)) {
    opening = hashPair(opening, opening === marker ? spelling.textHash : patternOf(spelling));
    emit(opening, 0.5);
  }
}

/** The last clause that asks or orders, failing that the last of all. */
function requestIn(sentences: readonly Sentence[]): { words: readonly Word[]; mood: string } {
  const clauses = sentences.flatMap((sentence) => sentence.clauses);
  const request = clauses.findLast(({ mood }) => mood === 'asked' || mood === 'ordered');
  return request ?? clauses.at(-1) ?? { words: [], mood: 'told' };
}
