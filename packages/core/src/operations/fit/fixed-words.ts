import { isDigit } from '../../language/text/characters.ts';
import { listOf } from '../../language/text/fold.ts';

/** The full stop lies between these two. */
const HYPHEN = 0x2d;
const SLASH = 0x2f;
const FIRST_IDEOGRAPH = 0x2e80;

function mix(hash: number, code: number): number {
  const mixed = Math.imul(hash ^ code, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

const CALENDAR_WORDS = new Set(
  listOf('Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec Mon Tue Wed Thu Fri Sat Sun AM PM').map((word) =>
    [...word].reduce((hash, letter) => mix(hash, letter.charCodeAt(0)), 1),
  ),
);

/**
 * Hashes of the words that stay the same each time a program prints this line: not those with a digit in them, and not
 * the names in a timestamp. A host, a path or a class name is one word, however many parts it has. This reads every
 * byte of the input, so it does no stemming and makes no strings.
 */
export function fixedWords(text: string, start: number, end: number): number[] {
  const words: number[] = [];
  let name = 0;
  let part = 1;
  let length = 0;
  let varies = false;
  let isHex = true;
  for (let at = start; at <= end; at++) {
    const code = at < end ? text.charCodeAt(at) : 0;
    const lower = code | 0x20;
    if (isDigit(code)) varies = true;
    else if ((lower >= 0x61 && lower <= 0x7a) || (code >= 0xc0 && code < 0x2000)) {
      part = mix(part, code);
      length++;
      if (lower > 0x66) isHex = false;
    } else {
      // One short group in fifty of a UUID happens to have no digit.
      if (isHex && length >= 4 && (code === HYPHEN || text.charCodeAt(at - length - 1) === HYPHEN)) varies = true;
      if (length > 0 && !varies && !(length <= 3 && CALENDAR_WORDS.has(part))) name = mix(name, part);
      if (name !== 0 && (code < HYPHEN || code > SLASH)) {
        words.push(name);
        name = 0;
      }
      // Ideographs, and signs such as ✓ and ✗, count as a word each. Progress bars and spinners do not.
      if (code >= FIRST_IDEOGRAPH || (code >= 0x2600 && code < 0x2800)) words.push(mix(1, code));
      part = 1;
      length = 0;
      varies = false;
      isHex = true;
    }
  }
  return words;
}

/** 52 bits, since among a million different lines 32 would confuse a hundred pairs. */
export function hashWords(words: readonly number[], seed: number): number {
  let low = mix(1, seed);
  let high = seed;
  for (const word of words) {
    low = mix(low, word);
    high = Math.imul(high + word, 0x85ebca6b) ^ (high >>> 13);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}
