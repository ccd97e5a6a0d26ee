import { isEnglish, meaningOf } from '../text/meaning.ts';
import { isTopical } from '../text/topical.ts';
import type { WordVectors } from '../text/word-vectors/word-vectors.ts';
import { type Word, wordsOf } from '../text/words.ts';
import type { Sought } from './candidates.ts';

/** In characters. Of a long prompt, the request comes first and a pasted error last. */
const END_LENGTH = 500;
/** How much of a match a word's part or looser form is, and a word of like meaning. */
const SHARE = { part: 0.6, related: 0.5 };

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
  const byStem = new Map<number, Map<number, number>>();
  for (const { terms } of topical) {
    const [stem = 0, ...parts] = terms;
    const shares = new Map([[stem, 1]]);
    for (const term of related.get(stem) ?? []) shares.set(term, SHARE.related);
    for (const term of parts) if (term !== stem) shares.set(term, SHARE.part);
    byStem.set(stem, shares);
  }
  return {
    words: [...byStem.values()],
    meaning: vectors && isEnglish(all, vectors) ? meaningOf(all, vectors) : undefined,
  };
}
