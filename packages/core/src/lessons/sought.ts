import { isCommonWord, isEnglish, type Meaning, meaningOf } from '../text/meaning.ts';
import { type Quantity, quantitiesIn } from '../text/quantities.ts';
import { isTopical } from '../text/topical.ts';
import type { WordVectors } from '../text/word-vectors/word-vectors.ts';
import { type Word, wordsOf } from '../text/words.ts';

/** What a prompt is searched by. */
export interface Sought {
  words: readonly SoughtWord[];
  quantities: readonly Quantity[];
  meaning: Meaning | undefined;
  vectors: WordVectors | undefined;
}

export interface SoughtWord {
  /** The terms that stand for it, its stem first, and how much of a match each is. */
  shares: ReadonlyMap<number, number>;
  /** It is no common English word, so it names a tool, a file or an error. */
  isName: boolean;
}

/** In characters. Of a long prompt, the request comes first and a pasted error last. */
const END_LENGTH = 500;
/** How much of a match a word's part or looser form is, and a word of like meaning. */
const SHARE = { part: 0.6, related: 0.5 };
/** A prompt with more is a log or a table. */
const MOST_QUANTITIES = 4;

export function soughtBy(
  prompt: string,
  vectors: WordVectors | undefined,
  relatedTo: (words: readonly Word[], text: string) => ReadonlyMap<number, number[]>,
): Sought {
  const isLong = prompt.length > 2 * END_LENGTH;
  const text = isLong ? `${prompt.slice(0, END_LENGTH)}\n${prompt.slice(-END_LENGTH)}` : prompt;
  const all = wordsOf(text);
  const topical = all.filter(isTopical);
  const related = relatedTo(topical, text);
  const byStem = new Map<number, SoughtWord>();
  for (const { terms, spelling } of topical) {
    const [stem = 0, ...parts] = terms;
    const shares = new Map([[stem, 1]]);
    for (const term of related.get(stem) ?? []) shares.set(term, SHARE.related);
    for (const term of parts) if (term !== stem) shares.set(term, SHARE.part);
    byStem.set(stem, { shares, isName: vectors !== undefined && !isCommonWord(spelling, vectors) });
  }
  const quantities = amountsIn(text, all);
  return {
    words: [...byStem.values()],
    quantities: quantities.length <= MOST_QUANTITIES ? quantities : quantities.filter(hasUnit).slice(-MOST_QUANTITIES),
    meaning: vectors && isEnglish(all, vectors) ? meaningOf(all, vectors) : undefined,
    vectors,
  };
}

export const hasUnit = ({ measure }: Quantity): boolean => measure !== 'number';

/** The quantities that measure or count something. A version, "#89" and "main.go:84" only name something. */
export function amountsIn(text: string, words: readonly Word[]): Quantity[] {
  const isLabel = ({ measure, start }: Quantity): boolean =>
    measure === 'version' || /[#:]/.test(text.charAt(start - 1));
  return quantitiesIn(text, words).filter((quantity) => !isLabel(quantity));
}
