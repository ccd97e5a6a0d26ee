import type { Comparison } from '../candidates/comparison.ts';
import { relevanceOf } from './rank.ts';
import type { Ranked } from './ranked.ts';

/** The log of the least odds of relevance. Whoever searches would rather read a line too many than one too few. */
export const LEAST_RELEVANCE = { unasked: -2, search: -6 } as const;

/**
 * Leaves out the small talk, which would otherwise fill a block when nothing better matches. What was found by
 * its category or an embedder need not meet the query's words.
 */
export function onlyRelevant(
  ranked: readonly Ranked[],
  comparison: Comparison,
  least: number,
  byEmbedder: readonly number[] = [],
): Ranked[] {
  const candidates = ranked.map(({ candidate }) => candidate);
  const relevance = relevanceOf(candidates, comparison);
  return ranked.filter(
    ({ candidate: { askedCategories, outline } }, at) =>
      (relevance[at] as number) >= least || askedCategories !== 0 || byEmbedder.includes(outline.seq),
  );
}
