import { tokensOf, type WordClass } from '../statements/classifier/words.ts';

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

const VALUE_KINDS = new Set('digits year ordinal clock date version measure number weekday month'.split(' '));
const IDLE_KINDS = new Set<WordClass>(['chatter', 'aside']);
const IDLE_WORDS = new Set('use uses using really also too very always said mentioned told know way'.split(' '));
/** Grammar that changes what is said. */
const TELLING_KINDS = new Set<WordClass>(['they', 'theirs', 'was']);
const TELLING_WORDS = new Set('off up out under over like may right'.split(' '));
const DIRECTING_WORDS = new Set('over than not instead from to before after into'.split(' '));
/** Signs that the words leave out: -5, $5, 5%, C++, C#. */
const SIGNS = /(?<!\w)-(?=\d)|[$£€¥%+#<>]/g;

export function essenceOf(text: string): Essence {
  const stems = new Set<number>();
  const values: string[] = [];
  let isNegated = false;
  let isDirected = false;
  for (const { word, start, end } of tokensOf(text, 0, text.length)) {
    if (DIRECTING_WORDS.has(word.text)) isDirected = true;
    if (word.kind === 'not' || word.text === 'never') isNegated = true;
    else if (VALUE_KINDS.has(word.kind) || word.kind === 'code') values.push(text.slice(start, end).toLowerCase());
    else if (TELLING_KINDS.has(word.kind) || TELLING_WORDS.has(word.text)) stems.add(word.stemHash);
    else if (!word.isGrammar && !IDLE_KINDS.has(word.kind) && !IDLE_WORDS.has(word.text)) stems.add(word.stemHash);
  }
  return { stems, values: [...values, ...(text.match(SIGNS) ?? [])].join(' '), isNegated, isDirected };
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
