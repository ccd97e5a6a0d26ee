import type { Span } from '../../base/spans.ts';
import { hashPair, hashText } from '../../text/characters/hash.ts';
import { cachedByWord } from '../../text/characters/word-cache.ts';
import type { Clause } from '../../text/clauses.ts';
import type { Spelling } from '../../text/spelling.ts';
import { UNSPACED } from '../../text/words.ts';

/*
 * Features for the words that no example holds. A medicine is known by its ending, a compound by its parts, and a
 * misspelt word by what it shares with the right one. Other languages are read by such pieces alone, since the classes
 * of English words only add noise there.
 */

type Emit = (feature: number, value: number) => void;

const PIECE = hashText('<piece>');
const RUN = hashText('<run>');
const SPACED_ABROAD = hashText('<spaced, abroad>');
const UNSPACED_ABROAD = hashText('<unspaced>');
const [SHORTEST_WORD, LONGEST_WORD] = [5, 32];
const LONGEST_RUN = 3;
const LETTER = /\p{L}/u;

function piecesOfLength(word: string, length: number): number[] {
  const edged = word.length > LONGEST_WORD || /\d/.test(word) ? '' : `<${word}>`;
  return Array.from({ length: edged.length - length + 1 }, (_, at) =>
    hashPair(PIECE, hashText(edged.slice(at, at + length))),
  );
}

const foreignPieces = cachedByWord((word) => [3, 4, 5].flatMap((length) => piecesOfLength(word, length)));

export function isAbroad(words: readonly Spelling[]): boolean {
  let lead = 0;
  for (const word of words) {
    if (word === UNSPACED || word.marks === 'european') lead++;
    else if (word.marks === 'english') lead--;
  }
  return lead > 0;
}

export function emitPieces({ text, isGrammar }: Spelling, value: number, emit: Emit): void {
  if (!isGrammar && text.length >= SHORTEST_WORD) for (const piece of piecesOfLength(text, 4)) emit(piece, value * 0.4);
}

export function emitForeignWord({ text, textHash }: Spelling, value: number, emit: Emit): void {
  emit(hashPair(SPACED_ABROAD, textHash), value);
  for (const piece of foreignPieces(text)) emit(piece, value * 0.35);
}

export function emitForeignFeatures(text: string, clause: Clause, emit: Emit): void {
  const spaced = clause.words.map(({ spelling }) => spelling).filter((spelling) => spelling !== UNSPACED);
  const value = (clause.words.length + 2) ** -0.3;
  const isUnspaced = spaced.length < clause.words.length;
  emit(isUnspaced ? UNSPACED_ABROAD : SPACED_ABROAD, 1);
  if (isUnspaced) emitRuns(text, clause, value, emit);
  let previous = SPACED_ABROAD;
  for (const spelling of spaced) {
    emitForeignWord(spelling, spelling.marks ? value / 2 : value, emit);
    emit(hashPair(hashPair(SPACED_ABROAD, previous), spelling.textHash), value * 0.6);
    previous = spelling.textHash;
  }
}

/** Chinese and Japanese are read by their runs of characters. */
export function emitRuns(text: string, { start, end }: Span, value: number, emit: Emit): void {
  for (let from = start; from < end; from++) {
    let run = RUN;
    for (let at = from; at < Math.min(end, from + LONGEST_RUN) && isUnspacedLetter(text, at); at++) {
      run = hashPair(run, text.charCodeAt(at));
      // A syllable of Japanese grammar says little by itself.
      emit(run, at === from && isHiragana(text.charCodeAt(at)) ? value / 4 : value);
    }
  }
}

const isHiragana = (code: number): boolean => code >= 0x3041 && code <= 0x309f;
const isUnspacedLetter = (text: string, at: number): boolean =>
  text.charCodeAt(at) >= 0xe00 && LETTER.test(text.charAt(at));
