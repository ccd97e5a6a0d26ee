import type { Comparison } from '../candidates/comparison.ts';
import { relevanceOf } from './rank.ts';
import type { Ranked } from './ranked.ts';

/** The log of the odds. A line that is missed costs more than one too many. */
export const LEAST_RELEVANCE = -2;

/**
 * Leaves out the small talk that would fill a turn's block when nothing better matches. What was found by its category
 * or by an embedder need not meet the query's words.
 */
export function onlyRelevant(
  ranked: readonly Ranked[],
  comparison: Comparison,
  byEmbedder: readonly number[] = [],
): Ranked[] {
  const candidates = ranked.map(({ candidate }) => candidate);
  const relevance = relevanceOf(candidates, comparison);
  return ranked.filter(
    ({ candidate: { askedCategories, outline } }, at) =>
      (relevance[at] as number) >= LEAST_RELEVANCE || askedCategories !== 0 || byEmbedder.includes(outline.seq),
  );
}
