import { hashPair, hashText } from '../text/characters/hash.ts';
import { scanWords } from '../text/characters/scan.ts';
import { cachedBySpan } from '../text/characters/word-cache.ts';

/** Signs such as ✓ and ✗ count as a word each. Progress bars and spinners do not. */
const SIGNS = /[\u2600-\u27ff]/g;
const TIMESTAMP_WORD = /^(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun|AM|PM)$/;
/** One short group in fifty of a UUID happens to have no digit. */
const HEX_GROUPS = /^[\da-f]{4,}(?:-[\da-f]{4,})+$/i;
const VARYING = 0;

/** The hash of what a word keeps from one printing to the next: its parts that have no digit. */
const fixedPartOf = cachedBySpan((word): number => {
  if (TIMESTAMP_WORD.test(word) || HEX_GROUPS.test(word)) return VARYING;
  const parts = word.split(/[._-]/).filter((part) => part !== '' && !/\d/.test(part) && !TIMESTAMP_WORD.test(part));
  return parts.length === 0 ? VARYING : hashText(parts.join('.'));
});

/**
 * Hashes of the words that stay the same each time a program prints this line. A host, a path or a class name is one
 * word, however many parts it has. This runs on every line of the input, so it does no stemming.
 */
export function fixedWords(text: string, start: number, end: number): number[] {
  const words: number[] = [];
  let pathEnd = -1;
  scanWords(text, start, end, (from, to, isUnspaced) => {
    if (isUnspaced) {
      for (let at = from; at < to; at++) words.push(hashPair(1, text.charCodeAt(at)));
      return;
    }
    const continuesPath = from === pathEnd + 1 && text.charAt(pathEnd) === '/';
    const word = fixedPartOf(text, from, to);
    if (word !== VARYING) words.push(continuesPath ? hashPair(words.pop() ?? 0, word) : word);
    if (word !== VARYING || continuesPath) pathEnd = to;
  });
  for (const sign of text.slice(start, end).match(SIGNS) ?? []) words.push(hashPair(1, sign.charCodeAt(0)));
  return words;
}

/** 52 bits, since among a million different lines 32 would confuse a hundred pairs. */
export function hashWords(words: readonly number[], seed: number): number {
  let low = hashPair(1, seed);
  let high = seed;
  for (const word of words) {
    low = hashPair(low, word);
    high = Math.imul(high + word, 0x85ebca6b) ^ (high >>> 13);
  }
  return (high >>> 10) * 2 ** 30 + low;
}
