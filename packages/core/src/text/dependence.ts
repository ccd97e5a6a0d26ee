import type { Span } from '../base/spans.ts';
import { VERBS } from './english/clause-cues.ts';
import { DEPENDENT_OPENERS } from './english/lasting-cues.ts';
import { headOf } from './mood.ts';
import { Phrases } from './phrases.ts';
import type { Sentence } from './reading.ts';
import type { Word } from './words.ts';

/*
 * What ties a sentence to its neighbours, beyond the lead-ins of the reading. These are looser
 * ties: they matter where a sentence is shown alone, weeks later, with no question to explain it.
 */

const OPENERS = new Phrases(DEPENDENT_OPENERS);
const CLOSED = /[.!?…:;。！？]["'”’»)\]*_`]*$/;
const INTRODUCING = /[:：][*_]*$/;
const TYPESETTING = /\*\*|^[#|]|[—→•]|\p{Extended_Pictographic} \p{L}/u;
/** A shorter line was ended by its writer, and not by the edge of a page. */
const SHORTEST_WRAPPED_LINE = 55;
const LONGEST_FRAGMENT = 6;

const ending = (text: string, { start, end }: Span): string => text.slice(Math.max(start, end - 6), end);

/** It opens with "it" or "she", or with another word that stands for something said before. */
export function pointsBack(words: readonly Word[]): boolean {
  const head = headOf(words);
  const opener = OPENERS.at(words, head);
  if (opener?.kind !== 'pointsBack') return false;
  // The "that" of "note that…" and the "this" of "this is Ada" stand for nothing earlier.
  const opensClause = words[head - 1]?.spelling.wordClass === 'aside' && words[head]?.spelling.text === 'that';
  return !opensClause && words[head + opener.length]?.spelling.wordClass !== 'name';
}

/** It limits or takes back the sentence before: "Except on Fridays." */
export function qualifies(words: readonly Word[]): boolean {
  return [0, headOf(words)].some((at) => OPENERS.at(words, at)?.kind === 'qualifies');
}

/** A few words with no verb that only complete a question: "on weekends", "the second one". */
export function isFragment(words: readonly Word[]): boolean {
  if (words.length > LONGEST_FRAGMENT) return false;
  const rest = words.slice(headOf(words)).map(({ spelling }) => spelling);
  if (rest.every(({ isGrammar, wordClass }) => isGrammar || wordClass === 'habit' || wordClass === 'chatter'))
    return true;
  const opensPhrase = rest[0]?.wordClass === 'preposition' || rest[0]?.wordClass === 'if' || qualifies(words);
  return (
    opensPhrase && !rest.some(({ wordClass }) => VERBS.has(wordClass) || wordClass === 'self' || wordClass === 'us')
  );
}

/** It ends in a colon, so what it has to say comes next. */
export function introduces(text: string, sentence: Span): boolean {
  return INTRODUCING.test(ending(text, sentence));
}

/** It has marks that programs write and people seldom type: bold type, a table, a long dash, an arrow. */
export function isTypeset(text: string, { start, end }: Span): boolean {
  return TYPESETTING.test(text.slice(start, end));
}

export function isListItem(text: string, { start, clauses }: Sentence): boolean {
  const marker = text.slice(start, clauses[0]?.start ?? start);
  return /^(?:[-*+•–]|\w{1,3}[.)])[ \t]/.test(marker);
}

/** The two are one sentence, which was wrapped onto a new line or was too long to be read as one. */
export function runsOn(text: string, first: Span, second: Sentence): boolean {
  if (CLOSED.test(ending(text, first)) || isListItem(text, second)) return false;
  const lineEnds = text.slice(first.end, second.start).split('\n').length - 1;
  if (lineEnds === 0) return true;
  const lineLength = first.end - text.lastIndexOf('\n', first.end - 1);
  const opensInLowerCase = second.words[0]?.spelling.isCapitalised === false;
  return lineEnds === 1 && lineLength >= SHORTEST_WRAPPED_LINE && opensInLowerCase;
}
