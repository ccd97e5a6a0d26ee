import type { Span } from '../base/spans.ts';
import { isSpace } from './characters/characters.ts';
import { hashTerm } from './characters/hash.ts';
import { scanWords } from './characters/scan.ts';
import { cachedBySpan } from './characters/word-cache.ts';
import { combineNumbers, type Unit, unitNamed } from './english/numbers.ts';
import type { WordClass } from './english/word-classes.ts';
import { scanUnspaced } from './scripts/unspaced.ts';
import { asPartOf, type Spelling, spellingOf, unitTerms } from './spelling.ts';

export interface Word extends Span {
  /**
   * What it is indexed and searched by. None for a stop word. The first is the word itself, stemmed; any others are
   * its parts and looser forms. The array is shared between calls: do not change it.
   */
  terms: number[];
  spelling: Spelling;
}

/** Stands for each piece of a script that is written without spaces, of which only the terms are known. */
export const UNSPACED: Spelling = spellingOf('');

const spellingAt = cachedBySpan(spellingOf);
const NO_TERMS: number[] = [];

/** Like `spellingOf`, and shared with the uses of this word in texts. */
export function sharedSpellingOf(word: string): Spelling {
  return spellingAt(word, 0, word.length);
}

/** What a text is indexed and searched by, in order, with repeats and without stop words. */
export function termsOf(text: string): number[] {
  return termsIn(wordsOf(text));
}

export function termsIn(words: readonly Word[]): number[] {
  const terms: number[] = [];
  for (const word of words) for (const term of word.terms) terms.push(term);
  return terms;
}

/** One term for each word, without its parts and looser forms. */
export function stemsOf(text: string): number[] {
  return wordsOf(text).flatMap(({ terms }) => terms[0] ?? []);
}

/**
 * The words of a text, or of a part of it. In Chinese, Japanese and Thai a word is a character or a short run.
 *
 * A word's stem never depends on the text around it, so a short query always meets it. The language only adds to that:
 * unless function words show the text to be English, Latin words also get their roots.
 */
export function wordsOf(text: string, from = 0, to: number = text.length): Word[] {
  const words: Word[] = [];
  let english = 0;
  let european = 0;
  scanWords(text, from, to, (start, end, isUnspaced) => {
    if (isUnspaced) {
      scanUnspaced(text.slice(start, end), (first, last, terms) => {
        words.push({ start: start + first, end: start + last, terms: terms.map(hashTerm), spelling: UNSPACED });
      });
      return;
    }
    const spelling = spellingAt(text, start, end);
    if (spelling.marks === 'english') english++;
    else if (spelling.marks === 'european') european++;
    const word = { start, end, terms: spelling.terms, spelling };
    const previous = words.at(-1);
    words.push(word);
    if (previous?.end !== start - 1 || previous.spelling === UNSPACED) return;
    const between = text.charAt(previous.end);
    if (between === '/' || between === ':' || between === '@') markAsJoined(previous, word, between);
    else if ((spelling.isSpelt || spelling.unit) && isSpace(between.charCodeAt(0))) {
      if (joinQuantity(text, previous, word)) words.pop();
    }
  });
  if (english <= 3 * european) addRoots(words, european > english);
  return words;
}

function addRoots(words: readonly Word[], isEuropean: boolean): void {
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    const { spelling } = word;
    if (word.terms !== spelling.terms) continue;
    const isName = spelling.isCapitalised && words[at - 1]?.end === word.start - 1;
    const isFunctionWord = isEuropean && spelling.marks === 'either' && !isName;
    word.terms = isFunctionWord ? NO_TERMS : spelling.withRoots;
  }
}

/** A clock time, a date, a path or an address is searched by its parts, which mean nothing else in the sentence. */
function markAsJoined(first: Word, second: Word, mark: string): void {
  const areNumbers = first.spelling.number !== undefined && second.spelling.number !== undefined;
  const wordClass: WordClass = !areNumbers ? 'code' : mark === ':' ? 'clock' : 'date';
  for (const word of [first, second]) word.spelling = asPartOf(word.spelling, wordClass);
}

/** Reads a word together with a number just before it: "2 hrs", "an hour". True if the two are one: "twenty four". */
function joinQuantity(text: string, first: Word, second: Word): boolean {
  const { number, unit } = second.spelling;
  const amount = first.spelling.number;
  if (amount === undefined) {
    if (unit?.name !== 'hour' || first.spelling.text !== 'an') return false;
    const isHalf = /half $/i.test(text.slice(Math.max(0, first.start - 5), first.start));
    const terms = isHalf ? ['30', ...unitTerms(30, unitNamed('minute') as Unit)] : ['1', ...unitTerms(1, unit)];
    second.terms = terms.map(hashTerm);
    return false;
  }
  if (first.spelling.unit) return false;
  if (number === undefined) {
    first.terms = [hashTerm(String(amount))];
    if (unit) second.terms = unitTerms(amount, unit).map(hashTerm);
    return false;
  }
  const canJoin = !unit && (first.spelling.isSpelt || number >= 100);
  const combined = canJoin ? combineNumbers(amount, number) : undefined;
  if (combined === undefined) return false;
  first.end = second.end;
  first.terms = [hashTerm(String(combined))];
  first.spelling = { ...second.spelling, number: combined };
  return true;
}

// The first time that a field of a word is changed, the engine discards all the code that it has compiled for words.
// Clock times and spelt numbers are rare, so that would come late, when there is most to lose.
wordsOf('9:30 twenty four');
