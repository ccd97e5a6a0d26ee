import { overlap, type Span } from '../base/spans.ts';
import { hashPair, hashText } from './characters/hash.ts';
import {
  DIRECTING_WORDS,
  IDLE_CLASSES,
  IDLE_WORDS,
  TELLING_CLASSES,
  TELLING_WORDS,
  VALUE_CLASSES,
} from './english/wording-cues.ts';
import { isNegated } from './mood.ts';
import { quantitiesIn } from './quantities.ts';
import { UNSPACED, type Word, wordsOf } from './words.ts';

/** Signs that neither words nor quantities hold. */
const SIGNS = /[+#<>]/g;

/**
 * The same number for two stretches that say the same. It leaves out what a restatement would vary, and keeps the
 * stems, the numbers and dates, a "not", and the order where that matters, as in "tabs over spaces".
 */
export function wordingOf(
  text: string,
  { start, end }: Span,
  words: readonly Word[] = wordsOf(text, start, end),
): number {
  const quantities = quantitiesIn(text, words);
  const values = quantities.map(({ measure, value }) => `${value}${measure}`);
  const isDirected = words.some(({ spelling }) => DIRECTING_WORDS.has(spelling.text));
  const stems = new Set<number>();
  for (const word of words) {
    const { text: plain, wordClass, isGrammar, stemHash } = word.spelling;
    if (wordClass === 'not' || plain === 'never' || quantities.some((each) => overlap(each, word))) continue;
    const isTelling = TELLING_CLASSES.has(wordClass) || TELLING_WORDS.has(plain);
    const isIdle = isGrammar || IDLE_CLASSES.has(wordClass) || IDLE_WORDS.has(plain);
    if (VALUE_CLASSES.has(wordClass)) values.push(plain);
    else if (word.spelling === UNSPACED) stems.add(word.terms[0] ?? 0);
    else if (isTelling || !isIdle) stems.add(stemHash);
  }
  const quote = text.slice(start, end);
  if (stems.size === 0 && values.length === 0) return hashText(quote.toLowerCase());
  let wording = hashText(`${values} ${quote.match(SIGNS)} ${isNegated(words)}`);
  for (const stem of isDirected ? stems : Int32Array.from(stems).sort()) wording = hashPair(wording, stem);
  return wording;
}
