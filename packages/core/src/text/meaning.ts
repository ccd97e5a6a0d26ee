import type { Spelling } from './spelling.ts';
import type { Entry } from './word-vectors/sense.ts';
import { DIMENSIONS, type WordVectors } from './word-vectors/word-vectors.ts';
import type { Word } from './words.ts';

/** What some words mean together: a direction, in whole numbers so that every machine gets the same bytes. */
export type Meaning = Int8Array;

/** The length of a meaning. The dimensions are of like size, so at this length hardly any outgrows a byte. */
export const MEANING_LENGTH = 256;
const LARGEST_BYTE = 127;

export function entryOf(spelling: Spelling, vectors: WordVectors): Entry {
  spelling.entry ??= { vector: vectors.vectorOf(spelling.folded), isWord: vectors.isWord(spelling.folded) };
  return spelling.entry;
}

/** Whether the word vectors hold this word whole, as they do any common English word. */
export function isCommonWord(spelling: Spelling, vectors: WordVectors): boolean {
  return entryOf(spelling, vectors).isWord;
}

/** The vectors know only English. Of other words they know pieces, whose sum means nothing. */
export function isEnglish(words: readonly Word[], vectors: WordVectors): boolean {
  let english = 0;
  let foreign = 0;
  let common = 0;
  for (const { spelling } of words) {
    if (spelling.marks === 'english') english++;
    else if (spelling.marks === 'european') foreign++;
    if (spelling.marks === 'english' || isCommonWord(spelling, vectors)) common++;
  }
  const needed = english > 0 ? words.length / 3 : words.length / 2;
  return foreign <= english && common > 0 && common >= needed;
}

/** Whole numbers. A typed array of this size lies outside the heap, and takes far longer to make. */
export type Sum = number[];

const ZEROS: Sum = Array.from({ length: DIMENSIONS }, () => 0);

export function emptySum(): Sum {
  return ZEROS.slice();
}

export function addWords(sum: Sum, words: readonly Word[], vectors: WordVectors): Sum {
  for (let at = 0; at < words.length; at++) {
    const { vector } = entryOf((words[at] as Word).spelling, vectors);
    if (vector) addVector(sum, vector);
  }
  return sum;
}

/** Four at a time and in 32 bits, as in `packedCosine`. */
function addVector(sum: Sum, vector: Int16Array): void {
  for (let i = 0; i < DIMENSIONS; i += 4) {
    sum[i] = ((sum[i] as number) + (vector[i] as number)) | 0;
    sum[i + 1] = ((sum[i + 1] as number) + (vector[i + 1] as number)) | 0;
    sum[i + 2] = ((sum[i + 2] as number) + (vector[i + 2] as number)) | 0;
    sum[i + 3] = ((sum[i + 3] as number) + (vector[i + 3] as number)) | 0;
  }
}

/** Adds the second to the first. */
export function addTo(sum: Sum, more: Sum): void {
  for (let i = 0; i < DIMENSIONS; i++) sum[i] = (sum[i] as number) + (more[i] as number);
}

/** `undefined` for a sum of nothing. */
export function toMeaning(sum: Sum): Meaning | undefined {
  let squares = 0;
  for (let i = 0; i < DIMENSIONS; i++) squares += (sum[i] as number) * (sum[i] as number);
  if (squares === 0) return undefined;
  const scale = MEANING_LENGTH / Math.sqrt(squares);
  const meaning = new Int8Array(DIMENSIONS);
  for (let i = 0; i < DIMENSIONS; i++) {
    meaning[i] = Math.max(-LARGEST_BYTE, Math.min(LARGEST_BYTE, Math.round((sum[i] as number) * scale)));
  }
  return meaning;
}

export function meaningOf(words: readonly Word[], vectors: WordVectors): Meaning | undefined {
  return toMeaning(addWords(emptySum(), words, vectors));
}

/** About 0 for unrelated texts, and 1 for the same. */
export function cosine(a: Meaning, b: Meaning): number {
  return a.reduce((dot, value, i) => dot + value * (b[i] as number), 0) / MEANING_LENGTH ** 2;
}
