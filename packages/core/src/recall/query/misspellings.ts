import { hashTerm } from '../../text/characters/hash.ts';
import { stemEnglish } from '../../text/english/stems.ts';
import { isCommonWord } from '../../text/meaning.ts';
import type { WordVectors } from '../../text/word-vectors/word-vectors.ts';
import type { Word } from '../../text/words.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
/** One letter turns a shorter word into too many others. */
const PLAIN_WORD = /^[a-z]{5,20}$/;

/** A word that is not in the dictionary may be a slip of the finger. */
export function mayBeMisspelt({ spelling, terms }: Word, vectors: WordVectors): boolean {
  return terms.length > 0 && PLAIN_WORD.test(spelling.text) && !isCommonWord(spelling, vectors);
}

/** The terms of the words that lie one wrong, missing, extra or swapped letter away. People get the first one right. */
export function nearSpellings(word: string): number[] {
  const spellings = new Set<string>();
  for (let at = 1; at <= word.length; at++) {
    const before = word.slice(0, at);
    const after = word.slice(at + 1);
    spellings.add(before + after);
    spellings.add(before + after.charAt(0) + word.charAt(at) + after.slice(1));
    for (const letter of LETTERS) spellings.add(before + letter + after).add(before + letter + word.slice(at));
  }
  return [...new Set([...spellings].map((spelling) => hashTerm(stemEnglish(spelling))))];
}
