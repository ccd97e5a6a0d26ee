import type { Span } from '../base/spans.ts';
import { combineNumbers } from './english/numbers.ts';
import { loadStemmers } from './scripts/other-scripts.ts';
import { scanUnspaced } from './scripts/unspaced.ts';
import { type Analysis, analyseWord, unitTerms } from './spelling.ts';
import { hashTerm } from './text/hash.ts';
import { scanWords } from './text/scan.ts';
import { cachedBySpan } from './text/word-cache.ts';

export { hashTerm };

export interface Word extends Span {
  /**
   * None for a stop word. The first is the word itself, stemmed; any others are its parts and looser forms. The array
   * is shared between calls: do not change it.
   */
  terms: number[];
}

interface ReadWord extends Word {
  /** Absent when the terms do not depend on the text's language. */
  analysis: Analysis | undefined;
}

const analyse = cachedBySpan(analyseWord);
const NO_TERMS: number[] = [];

/** Loads the stemmers that these texts' scripts need. Await it before asking for their terms. */
export function loadTerms(texts: readonly string[]): Promise<void> {
  return loadStemmers(texts);
}

/** What a text is indexed and searched by, in order, with repeats and without stop words. */
export function termsOf(text: string): number[] {
  const terms: number[] = [];
  for (const word of readWords(text)) for (const term of word.terms) terms.push(term);
  return terms;
}

/** One term for each word, without its parts and looser forms. */
export function stemsOf(text: string): number[] {
  return readWords(text).flatMap(({ terms }) => terms[0] ?? []);
}

/** The words of a text with their terms. In Chinese, Japanese and Thai a word is a character or a short run. */
export function wordsOf(text: string): Word[] {
  return readWords(text).map(({ start, end, terms }) => ({ start, end, terms }));
}

/**
 * A word's stem never depends on the text around it, so a short query always meets it. The language only adds to that:
 * unless function words show the text to be English, Latin words also get their roots.
 */
function readWords(text: string): ReadWord[] {
  const words: ReadWord[] = [];
  let english = 0;
  let european = 0;
  scanWords(text, (start, end, unspaced) => {
    if (unspaced) {
      scanUnspaced(text.slice(start, end), (from, to, terms) => {
        words.push({ start: start + from, end: start + to, terms: terms.map(hashTerm), analysis: undefined });
      });
      return;
    }
    const analysis = analyse(text, start, end);
    if (analysis.marks === 'english') english++;
    else if (analysis.marks === 'european') european++;
    words.push({ start, end, terms: analysis.terms, analysis });
    if (analysis.spelt || analysis.unit) joinQuantity(text, words);
  });

  if (english > 3 * european) return words;
  for (const [at, word] of words.entries()) {
    if (!word.analysis || word.terms !== word.analysis.terms) continue;
    const isFunctionWord = word.analysis.marks === 'either' && european > english && !isName(text, word, words[at - 1]);
    word.terms = isFunctionWord ? NO_TERMS : word.analysis.withRoots;
  }
  return words;
}

/** A capital in the middle of a sentence. */
function isName(text: string, word: Word, previous: Word | undefined): boolean {
  return previous?.end === word.start - 1 && /[A-Z]/.test(text.charAt(word.start));
}

/** Reads the last word together with a number just before it: "twenty four", "2 hrs", "an hour". */
function joinQuantity(text: string, words: ReadWord[]): void {
  const [first, second] = [words[words.length - 2], words[words.length - 1]];
  if (!first?.analysis || !second?.analysis) return;
  if (second.start !== first.end + 1 || !/[ \u00a0\u202f]/.test(text.charAt(first.end))) return;
  const { number, unit } = second.analysis;
  if (first.analysis.number === undefined) {
    if (unit !== 'hour' || !/^an$/i.test(text.slice(first.start, first.end))) return;
    const isHalf = /half $/i.test(text.slice(Math.max(0, first.start - 5), first.start));
    second.terms = (isHalf ? ['30', ...unitTerms(30, 'minute')] : ['1', ...unitTerms(1, unit)]).map(hashTerm);
    return;
  }
  if (unit) {
    first.terms = [hashTerm(String(first.analysis.number))];
    second.terms = unitTerms(first.analysis.number, unit).map(hashTerm);
    return;
  }
  const canJoin = number !== undefined && (first.analysis.spelt || number >= 100);
  const combined = canJoin ? combineNumbers(first.analysis.number, number) : undefined;
  if (combined === undefined) return;
  words.pop();
  first.end = second.end;
  first.terms = [hashTerm(String(combined))];
  first.analysis = { ...second.analysis, number: combined };
}
