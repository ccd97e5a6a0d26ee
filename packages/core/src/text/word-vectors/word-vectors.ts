import { cachedByWord } from '../characters/word-cache.ts';
import { findPieces } from './word-pieces.ts';

export const DIMENSIONS = 64;

/**
 * What English words mean, as whole numbers. The sum of all a sentence's words, stop words included,
 * points where a sentence model would put it, so compare two sums by their cosine.
 * A word is in lower case and without accents, as the scanner cuts it.
 */
export interface WordVectors {
  /** `undefined` for other scripts, hashes and junk. An unknown word is the sum of its pieces. */
  vectorOf(word: string): Int16Array | undefined;
  /** Whether the table holds the word whole. */
  isWord(word: string): boolean;
}

/**
 * The table is one string of entries, sorted by piece, so that it is searched where it lies.
 * An entry is the piece, a digit for its scale, a digit for each dimension, and a space.
 */
export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** The digit that stands for 0 in a dimension. */
export const ZERO = 32;
const ROW_LENGTH = 1 + DIMENSIONS;

let loading: Promise<WordVectors> | undefined;

/** Loads the table on first use. */
export function loadWordVectors(): Promise<WordVectors> {
  loading ??= import('./table.generated.ts').then(({ TABLE }) => readTable(TABLE));
  return loading;
}

export function readTable(table: string): WordVectors {
  const digitValues = new Uint8Array(128);
  for (let value = 0; value < DIGITS.length; value++) digitValues[DIGITS.charCodeAt(value)] = value;
  const digitAt = (at: number): number => digitValues[table.charCodeAt(at)] ?? 0;
  // Unknown words keep falling into the same pieces. No row starts at 0, so that stands for none.
  const rowOrZero = cachedByWord((piece) => findRow(table, piece) ?? 0);
  const rowOf = (piece: string): number | undefined => rowOrZero(piece) || undefined;

  return {
    isWord: (word) => rowOf(word) !== undefined,
    vectorOf(word) {
      const rows = findPieces(word, rowOf);
      if (rows.length === 0) return undefined;
      const vector = new Int16Array(DIMENSIONS);
      for (const row of rows) {
        const scale = digitAt(row);
        for (let i = 0; i < DIMENSIONS; i++) {
          vector[i] = (vector[i] ?? 0) + scale * (digitAt(row + 1 + i) - ZERO);
        }
      }
      return vector;
    },
  };
}

/** Where the piece's row starts. A binary search, whose bounds always lie between two entries. */
function findRow(table: string, piece: string): number | undefined {
  let low = 0;
  let high = table.length;
  while (low < high) {
    const end = table.indexOf(' ', (low + high) >>> 1);
    const row = end - ROW_LENGTH;
    const start = table.lastIndexOf(' ', row) + 1;
    const found = table.slice(start, row);
    if (found === piece) return row;
    if (found < piece) low = end + 1;
    else high = start;
  }
  return undefined;
}
