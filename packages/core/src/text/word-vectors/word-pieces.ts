/** Starts a piece that continues a word, as in `schnauzer` + `#s`. */
export const CONTINUES = '#';

const LONGEST_WORD = 48;
const LONGEST_PIECE = 20;
/** A word that takes more pieces is junk. This also keeps the sum of its rows within 16 bits. */
const MOST_PIECES = 12;
const LATIN_WORD = /^[a-z0-9'’‑_.,+#-]+$/;
/** Letters and digits that keep taking turns, or a long number in base 10 or 16. */
const HASH = /\d[a-z]+\d+[a-z]+\d+[a-z]|^(?=.*\d)[\da-f-]{7,}$/;
/** A run of letters or of digits. The signs of `c++` and `c#` stay with their letter. */
const PART = /[a-z]+(?:'[a-z]+|\+\+|#)?|\d+/g;

/** The parts of a word that are cut into pieces: none for other scripts, hashes and junk. */
export function partsOf(word: string): string[] {
  const isReadable = word.length <= LONGEST_WORD && LATIN_WORD.test(word) && !HASH.test(word);
  return (isReadable && word.match(PART)) || [];
}

/** Cuts a word into the longest pieces that `find` knows, left to right, and gives what it found. */
export function findPieces<T>(word: string, find: (piece: string) => T | undefined): T[] {
  const whole = find(word);
  if (whole !== undefined) return [whole];
  const pieces = partsOf(word).flatMap((part) => cutPart(part, find));
  return pieces.length <= MOST_PIECES ? pieces : [];
}

function cutPart<T>(part: string, find: (piece: string) => T | undefined): T[] {
  const pieces: T[] = [];
  for (let start = 0; start < part.length; ) {
    const mark = start === 0 ? '' : CONTINUES;
    let end = Math.min(part.length, start + LONGEST_PIECE);
    let found = find(mark + part.slice(start, end));
    while (found === undefined && end > start + 1) {
      end--;
      found = find(mark + part.slice(start, end));
    }
    if (found !== undefined) pieces.push(found);
    start = end;
  }
  return pieces;
}
