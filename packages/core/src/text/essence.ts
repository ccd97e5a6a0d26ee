import type { Span } from '../base/spans.ts';
import { overlap } from '../base/spans.ts';
import { hashTerm } from './characters/hash.ts';
import {
  DIRECTING_WORDS,
  IDLE_CLASSES,
  IDLE_WORDS,
  TELLING_CLASSES,
  TELLING_WORDS,
  VALUE_CLASSES,
} from './english/essence-cues.ts';
import { isNegated } from './mood.ts';
import { quantitiesIn } from './quantities.ts';
import { type Word, wordsOf } from './words.ts';

/** What a statement says, without the words that a restatement would vary. */
export interface Essence {
  /** In order, each once. */
  stems: ReadonlySet<number>;
  /** Its numbers and dates, in order. */
  values: string;
  isNegated: boolean;
  /** Whether the order of its words matters, as in "tabs over spaces". */
  isDirected: boolean;
}

/** Signs that neither words nor quantities hold. */
const SIGNS = /[+#<>]/g;

/** Pass the span's `words` if they have been read already. */
export function essenceOf(
  text: string,
  { start, end }: Span,
  words: readonly Word[] = wordsOf(text, start, end),
): Essence {
  const quantities = quantitiesIn(text, words);
  const values = quantities.map(({ measure, value }) => `${value}${measure}`);
  const stems = new Set<number>();
  for (const word of words) {
    const { text: plain, wordClass, isGrammar, stemHash } = word.spelling;
    if (wordClass === 'not' || plain === 'never' || quantities.some((each) => overlap(each, word))) continue;
    const isTelling = TELLING_CLASSES.has(wordClass) || TELLING_WORDS.has(plain);
    const isIdle = isGrammar || IDLE_CLASSES.has(wordClass) || IDLE_WORDS.has(plain);
    if (VALUE_CLASSES.has(wordClass)) values.push(plain);
    else if (isTelling || !isIdle) stems.add(stemHash);
  }
  return {
    stems,
    values: [...values, ...(text.slice(start, end).match(SIGNS) ?? [])].join(' '),
    isNegated: isNegated(words),
    isDirected: words.some(({ spelling }) => DIRECTING_WORDS.has(spelling.text)),
  };
}

/** One other word ("peanuts", "shellfish") is usually another fact, however long the sentence: it scores 0.85. */
const SAME_AFTER_ONE_WORD = 0.15;

/** From 0, where the two say the same, to 1. */
export function difference(a: Essence, b: Essence): number {
  if (a.values !== b.values || a.isNegated !== b.isNegated) return 1;
  const shared = [...a.stems].filter((stem) => b.stems.has(stem));
  const longest = Math.max(a.stems.size, b.stems.size);
  if (longest === 0) return a.values === '' ? 1 : 0;
  if (a.isDirected && b.isDirected) {
    const inOtherOrder = [...b.stems].filter((stem) => a.stems.has(stem));
    if (shared.some((stem, i) => stem !== inOtherOrder[i])) return 1;
  }
  return Math.max(1 - shared.length / longest, 1 - SAME_AFTER_ONE_WORD ** (longest - shared.length));
}

/** The same number for statements that say the same. */
export function digestOf({ stems, values, isNegated, isDirected }: Essence): number {
  const ordered = isDirected ? [...stems] : [...stems].sort((a, b) => a - b);
  return hashTerm(`${ordered} ${values} ${isNegated}`);
}
