import { MEANING_LENGTH, type Meaning } from '../text/meaning.ts';
import { DIMENSIONS } from '../text/word-vectors/word-vectors.ts';

/*
 * A meaning as it is stored: a byte for its step, then four bits a dimension, which count steps from -7.5 to 7.5. The
 * step is the least that reaches the largest dimension. That halves its size, and moves a cosine by about 0.01.
 */
export const PACKED_MEANING_BYTES: number = 1 + DIMENSIONS / 2;
/** The step is kept in eighths. */
const EIGHTHS = 8;

export function packMeaning(meaning: Meaning, target: Uint8Array, at: number): void {
  let largest = 0;
  for (let i = 0; i < DIMENSIONS; i++) largest = Math.max(largest, Math.abs(meaning[i] as number));
  const step = largest + 1;
  target[at] = step;
  for (let i = 0; i < DIMENSIONS; i += 2) {
    const low = Math.floor((EIGHTHS * (meaning[i] as number)) / step) + 8;
    const high = Math.floor((EIGHTHS * (meaning[i + 1] as number)) / step) + 8;
    target[at + 1 + i / 2] = low | (high << 4);
  }
}

/** In half steps, so that it is a whole number. */
const levelOf = (nibble: number): number => 2 * nibble - 15;

export function unpackMeaning(bytes: Uint8Array, at: number): Meaning {
  const halfStep = (bytes[at] as number) / (2 * EIGHTHS);
  const meaning = new Int8Array(DIMENSIONS);
  for (let i = 0; i < DIMENSIONS; i += 2) {
    const byte = bytes[at + 1 + i / 2] as number;
    meaning[i] = Math.round(halfStep * levelOf(byte & 15));
    meaning[i + 1] = Math.round(halfStep * levelOf(byte >> 4));
  }
  return meaning;
}

/** In 32 bits, which halves the time of a loop that a recall runs a thousand times. */
export function packedCosine(bytes: Uint8Array, at: number, meaning: Meaning): number {
  let dot = 0;
  for (let i = 0, j = at + 1; i < DIMENSIONS; i += 2, j++) {
    const byte = bytes[j] as number;
    dot =
      (dot +
        Math.imul(levelOf(byte & 15), meaning[i] as number) +
        Math.imul(levelOf(byte >> 4), meaning[i + 1] as number)) |
      0;
  }
  return (dot * (bytes[at] as number)) / (2 * EIGHTHS * MEANING_LENGTH ** 2);
}

/** Sets one bit of `target`, from byte `to` on, for each dimension that is not negative. */
export function copySigns(bytes: Uint8Array, at: number, target: Uint8Array, to: number): void {
  for (let i = 0; i < DIMENSIONS / 2; i++) {
    const byte = bytes[at + 1 + i] as number;
    const signs = ((byte >> 3) & 1) | ((byte >> 6) & 2);
    target[to + (i >> 2)] = (target[to + (i >> 2)] as number) | (signs << (2 * (i & 3)));
  }
}
